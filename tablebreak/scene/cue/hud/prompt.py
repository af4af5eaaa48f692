"""A question that holds up play."""

from msgspec import Struct

from tablebreak.scene.widgets import Button


class Prompt(Struct, frozen=True):
    heading: str
    lines: tuple[str, ...]
    buttons: tuple[Button, ...] = ()
