"""Best times, and the runs behind them. They belong to a level's content and to a device."""

from datetime import date, timedelta
from itertools import count

from msgspec import Struct

from tablebreak.games.fall.level import DEVICES, Device, Level, Steer, steering_fault
from tablebreak.storage.folders import data_folder
from tablebreak.storage.json_store import Store
from tablebreak.storage.notice import Notify
from tablebreak.storage.records import Records


class BestRun(Struct, frozen=True, forbid_unknown_fields=True):
    time: float | None = None
    steers: tuple[Steer, ...] = ()

    def __post_init__(self) -> None:
        if self.steers and (fault := steering_fault(self.steers)):
            raise ValueError(fault)

    def or_better(self, other: "BestRun") -> "BestRun":
        """The faster of the two. `self` must have a time."""
        return other if other.time and self.time and other.time <= self.time else self


def record_name(level: Level, device: Device) -> str:
    return f"level-{level.fingerprint()}-{device}"


def best_time(records: Records, level: Level, device: Device) -> float | None:
    return records.lowest.get(record_name(level, device))


def is_won(records: Records, level: Level) -> bool:
    return any(best_time(records, level, device) is not None for device in DEVICES)


def has_a_win(records: Records) -> bool:
    return any(name.startswith("level-") for name in records.lowest)


def best_run_store(level: Level, device: Device, notify: Notify) -> Store[BestRun]:
    return Store(data_folder() / "ghosts" / f"{record_name(level, device)}.json", BestRun, notify)


def daily_record_name(day: date) -> str:
    """A daily level's time is also kept by date, so that a streak needs no level built."""
    return f"daily-{day.isoformat()}"


def daily_streak(records: Records, last: date) -> int:
    """How many days in a row, ending with `last`, had their level won."""
    names = (daily_record_name(last - timedelta(days)) for days in count())
    return next(days for days, name in enumerate(names) if name not in records.lowest)
