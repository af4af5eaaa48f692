"""The set-up of a new game, from the player's settings."""

import msgspec

from tablebreak.games import GAMES
from tablebreak.games.contract import Setup, fresh_seed
from tablebreak.games.options import GameOptions
from tablebreak.games.seats import PERSON, Seat
from tablebreak.storage.settings import Settings, Versus


def versus(game: str, settings: Settings) -> Versus:
    """Whom a game is played against: as last chosen, or else as is usual for it."""
    if GAMES[game].max_players == 1:
        return "none"
    return settings.versus.get(game, "none" if GAMES[game].solo_by_default else "ai")


def chosen_options(game: str, settings: Settings) -> GameOptions:
    return msgspec.convert(settings.options.get(game, {}), GAMES[game].options_type)


def new_setup(
    game: str, settings: Settings, opponent: str | None = None, seed: int | None = None
) -> Setup:
    """`opponent` is a level, "human" or "none". What is not given comes from the settings."""
    opponent = opponent or versus(game, settings)
    others = {"none": (), "ai": (settings.opponent,)}.get(opponent, (opponent,))
    seats, seed = (PERSON, *map(Seat.of, others)), fresh_seed() if seed is None else seed
    return Setup(game, seats, seed, chosen_options(game, settings))
