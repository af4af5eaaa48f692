"""The options of every command that opens a window."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tablebreak.cli.options import parse_size

if TYPE_CHECKING:
    from tablebreak.app.system.launch import WindowOptions

Callback = TypeVar("Callback", bound=Callable[..., None])


def opens_a_window(command: Callback) -> Callback:
    """Adds the options. They may stand before the command's name or after it."""
    options: dict[str, dict[str, Any]] = {
        "--mute": {"is_flag": True, "help": "Start with the sound off."},
        "--fps": {
            "type": click.IntRange(0, 1000),
            "metavar": "N",
            "help": "Frames a second; 0 is uncapped. The monitor's by default.",
        },
        "--fullscreen": {"is_flag": True, "help": "Fill the screen."},
        "--size": {"metavar": "WxH", "help": "The window's size, in points."},
    }
    for name, details in options.items():
        command = click.option(name, expose_value=False, callback=_remember, **details)(command)
    return command


def window_options() -> "WindowOptions":
    from tablebreak.app.system.launch import WindowOptions

    given = click.get_current_context().meta
    size = parse_size(given["size"]) if "size" in given else None
    return WindowOptions(size, "fullscreen" in given, given.get("fps"), "mute" in given)


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value is not None and value is not False:
        context.meta[str(option.name)] = value
