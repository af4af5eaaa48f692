"""What a level is made of. Lengths are the field's pixels from its top left corner."""

import hashlib
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from tablebreak.games.seats import is_one_line

Point = tuple[float, float]
Palette = Literal["midnight", "lagoon", "violet", "ember"]
Device = Literal["pointer", "gamepad", "keyboard"]
Grade = Literal["bronze", "silver", "gold"]

DEVICES: tuple[Device, ...] = ("pointer", "gamepad", "keyboard")  # the most precise first
GRADES: tuple[Grade, ...] = ("bronze", "silver", "gold")
FIELD = (1280.0, 720.0)  # of every level but the open round
SHORT_SIDE, LONGEST_SIDE = 720.0, 7680.0
ORB_RADIUS, STAR_RADIUS, CORE_RADIUS = 15.0, 8.0, 16.0
STAR_REACH = ORB_RADIUS + STAR_RADIUS + 3.0
THICKNESS = 18.0
MOST = {"stars": 200, "walls": 120, "movers": 16, "gates": 12, "wells": 8}
LONGEST_NAME, LONGEST_IDEA = 24, 80
MAX_TICKS = 36_000  # five minutes


_Coordinate = Annotated[float, Meta(ge=0, le=LONGEST_SIDE)]
_Length = Annotated[float, Meta(ge=4, le=LONGEST_SIDE)]
_Offset = Annotated[float, Meta(ge=-FIELD[0], le=FIELD[0])]
Side = Annotated[float, Meta(ge=SHORT_SIDE, le=LONGEST_SIDE)]
# A turn of gravity: the first tick that it applies to, and its direction in degrees from +x to +y.
Steer = tuple[Annotated[int, Meta(ge=0, lt=MAX_TICKS)], Annotated[float, Meta(ge=-360, le=360)]]


class _LevelStruct(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Wall(_LevelStruct, frozen=True):
    x: _Coordinate
    y: _Coordinate
    width: _Length
    height: _Length


class Mover(Wall, frozen=True):
    travel: tuple[_Offset, _Offset]
    period: Annotated[float, Meta(ge=1, le=60)]  # seconds, there and back
    phase: Annotated[float, Meta(ge=0, lt=1)] = 0.0


class Gate(Wall, frozen=True):
    star: Annotated[int, Meta(ge=0, lt=MOST["stars"])]  # the one that opens it, counting from 0


class Well(_LevelStruct, frozen=True):
    x: _Coordinate
    y: _Coordinate
    radius: Annotated[float, Meta(ge=40, le=400)]
    pull: Annotated[float, Meta(ge=-2000, le=2000)]  # px/s² at the centre; below zero it pushes


class Medal(_LevelStruct, frozen=True):
    time: Annotated[float, Meta(gt=0, le=300)]  # seconds
    steers: tuple[Steer, ...] = ()  # a run that earns it

    def __post_init__(self) -> None:
        if self.steers and (fault := steering_fault(self.steers)):
            raise ValueError(fault)


class Level(_LevelStruct, frozen=True, cache_hash=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = "Untitled"
    idea: Annotated[str, Meta(max_length=LONGEST_IDEA)] = ""
    palette: Palette = "midnight"
    start: tuple[_Coordinate, _Coordinate] = (FIELD[0] / 2, FIELD[1] / 2)
    stars: Annotated[
        tuple[tuple[_Coordinate, _Coordinate], ...], Meta(max_length=MOST["stars"])
    ] = ()
    walls: Annotated[tuple[Wall, ...], Meta(max_length=MOST["walls"])] = ()
    movers: Annotated[tuple[Mover, ...], Meta(max_length=MOST["movers"])] = ()
    gates: Annotated[tuple[Gate, ...], Meta(max_length=MOST["gates"])] = ()
    wells: Annotated[tuple[Well, ...], Meta(max_length=MOST["wells"])] = ()
    bronze: Medal | None = None
    silver: Medal | None = None
    gold: Medal | None = None
    size: tuple[Side, Side] = FIELD

    def __post_init__(self) -> None:
        for number, gate in enumerate(self.gates):
            if gate.star >= len(self.stars):
                raise ValueError(f"gates[{number}].star: there is no star {gate.star}")
        for (easier, slow), (harder, fast) in pairwise(self.medals.items()):
            if slow.time < fast.time:
                raise ValueError(f"{easier}.time: is less than that of {harder}, {fast.time:g} s")
        for key in ("name", "idea"):
            if not is_one_line(getattr(self, key)):
                raise ValueError(f"{key}: must be one line of text")

    @property
    def medals(self) -> dict[Grade, Medal]:
        """The medals that the level has, the easiest first."""
        return {grade: medal for grade in GRADES if (medal := getattr(self, grade))}

    def without_medals(self) -> "Level":
        return replace(self, bronze=None, silver=None, gold=None)

    def grade(self, time: float | None) -> Grade | None:
        """The best medal that a winning time earns."""
        earned = (g for g, medal in self.medals.items() if time is not None and time <= medal.time)
        return max(earned, key=GRADES.index, default=None)

    def next_grade(self, time: float | None) -> Grade | None:
        missed = (g for g, medal in self.medals.items() if time is None or time > medal.time)
        return next(missed, None)

    def fingerprint(self) -> str:
        """Equal for levels that play alike, whatever they are called and however they look."""
        return _fingerprint(self)


@lru_cache(maxsize=64)  # a win looks up the records of the whole campaign
def _fingerprint(level: Level) -> str:
    pieces = level.size, level.start, *(getattr(level, kind) for kind in MOST)
    return hashlib.sha256(repr(_numbers(pieces)).encode()).hexdigest()[:16]


def _numbers(value: Any) -> object:
    """As nested lists of floats, in which 18 and 18.0 are alike, and so are 0.0 and -0.0."""
    value = astuple(value) if isinstance(value, Struct) else value
    return [_numbers(each) for each in value] if isinstance(value, tuple) else value + 0.0


def steering_fault(steers: tuple[Steer, ...]) -> str | None:
    if not steers or steers[0][0] != 0:
        return "a run starts with a steer at tick 0"
    if any(early[0] >= late[0] for early, late in pairwise(steers)):
        return "each steer must come after the one before"
    if not all(tick < MAX_TICKS and abs(degrees) <= 360 for tick, degrees in steers):
        return f"a steer must come before tick {MAX_TICKS}, and be within 360 degrees"
    return None
