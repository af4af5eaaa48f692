"""How a game describes its options. Menus, flags and files are all made from the description."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, get_type_hints

from msgspec import Struct

ON_OFF = {True: "On", False: "Off"}


class GameOptions(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each game adds its own fields. Players choose those that are annotated with a MenuOption."""


@dataclass(frozen=True, eq=False)
class MenuOption:
    label: str
    help: str  # for the command line
    choices: Mapping[Any, str]  # the values that the menu offers, and the words for each


@cache
def menu_options(kind: type[GameOptions]) -> dict[str, MenuOption]:
    """By field name."""
    return {
        name: note
        for name, hint in get_type_hints(kind, include_extras=True).items()
        for note in getattr(hint, "__metadata__", ())
        if isinstance(note, MenuOption)
    }
