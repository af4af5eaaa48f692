"""Choosing commands, with the game's own engine and referee."""

from tablebreak.ai.levels import LEVELS
from tablebreak.ai.player import choose

__all__ = ["LEVELS", "choose"]
