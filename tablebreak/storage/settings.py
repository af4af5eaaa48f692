"""The player's choices."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from tablebreak.games import GAMES
from tablebreak.games.options import menu_options
from tablebreak.games.seats import AiLevel
from tablebreak.storage.decoding import converted
from tablebreak.storage.display_settings import DisplaySettings
from tablebreak.storage.folders import settings_folder
from tablebreak.storage.json_store import Store
from tablebreak.storage.notice import Notify

Versus = Literal["ai", "human", "none"]
GuideLength = Literal["off", "short", "standard", "full"]
_Side = Annotated[int, Meta(ge=1, le=16384)]

FORMAT = 2


class Settings(DisplaySettings, frozen=True):
    opponent: AiLevel = "club"
    guide: GuideLength = "standard"
    real_stroke: bool = False
    volume: Annotated[float, Meta(ge=0.0, le=1.0)] = 0.8
    muted: bool = False
    window: tuple[_Side, _Side] = (1280, 720)  # in the desktop's points
    fullscreen: bool = False
    # By game: whom it was last played against, and the options that were chosen for it.
    versus: dict[str, Versus] = field(default_factory=dict)
    options: dict[str, dict[str, bool | int | str]] = field(default_factory=dict)
    keys: dict[str, str] = field(default_factory=dict)  # by action, those that were rebound

    @property
    def display(self) -> DisplaySettings:
        return DisplaySettings(
            self.cloth, self.interface_scale, self.reduced_motion, self.ball_values
        )


def settings_store(notify: Notify) -> Store[Settings]:
    return Store(settings_folder() / "settings.json", Settings, notify, FORMAT, _upgraded)


def _upgraded(fields: dict[str, Any]) -> dict[str, Any]:
    """An option at the top level, where format 1 kept them, goes to each game that has it."""
    fields = dict(fields)
    if "company" in fields:
        fields["versus"] = dict(converted(fields.pop("company"), list[tuple[str, str]], "company"))
    options = converted(fields.get("options", {}), dict[str, dict[str, Any]], "options")
    shared = set()
    for name, game in GAMES.items():
        for key in menu_options(game.options_type).keys() & fields.keys():
            options[name] = options.get(name, {}) | {key: fields[key]}
            shared.add(key)
        converted(options.get(name, {}), game.options_type, f"options.{name}")
    return {key: fields[key] for key in fields.keys() - shared} | {"options": options}
