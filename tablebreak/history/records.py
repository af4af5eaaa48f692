"""The player's best results."""

from msgspec import Struct
from msgspec.structs import replace


class Records(Struct, frozen=True, forbid_unknown_fields=True):
    """By a name in lower case: usually the game's."""

    highest: dict[str, float] = {}
    lowest: dict[str, float] = {}

    def with_high(self, name: str, result: float) -> "Records":
        best = max(result, self.highest.get(name, result))
        return replace(self, highest=self.highest | {name: best})

    def with_low(self, name: str, result: float) -> "Records":
        best = min(result, self.lowest.get(name, result))
        return replace(self, lowest=self.lowest | {name: best})
