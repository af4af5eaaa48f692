"""Choosing commands, with the game's own engine and referee. See docs/opponent.md.

The coach's questions are in `coach` and `diagnosis`.
"""

from tablebreak.ai.levels import LEVELS
from tablebreak.ai.player import choose

__all__ = ["LEVELS", "choose"]
