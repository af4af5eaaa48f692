"""Plays and referees the shot in a position file."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from tablebreak.errors import BadInputError
from tablebreak.games.cue.commands import Option
from tablebreak.games.cue.rulings import FoulKind, Reason
from tablebreak.storage.documents import read_as
from tablebreak.storage.positions import Position, named_balls


class FoulReport(Struct):
    kind: FoulKind
    penalty: int
    ball: str | None
    miss: bool


class ShotReport(Struct):
    """Balls have the file's names, and players are numbered from 1."""

    call: str | None
    pocket: str | None  # called
    potted: list[str]
    foul: FoulReport | None
    spotted: list[str]
    scores: tuple[int, ...]
    player: int  # next at the table, if the balls are left as they lie
    on: str | None
    in_hand: bool
    free_ball: bool
    options: tuple[Option, ...]  # that player's, if they have a choice
    winner: int | None
    reason: Reason | None  # that the frame ended
    balls: dict[str, Any]


def report_shot(path: Path) -> ShotReport:
    game, before, strike = read_as(Position, path)
    if strike is None:
        raise BadInputError(f"{path}: shot: is missing")
    state = game.apply(before, strike)
    ruling, ending, names = state.last, state.ending, game.ball_names
    call, foul = ruling.call, ruling.foul

    def named(ball: int | None) -> str | None:
        return None if ball is None else names[ball]

    return ShotReport(
        call=call.intent or named(call.ball),
        pocket=None if call.pocket is None else game.table.pocket_names[call.pocket],
        potted=[names[ball] for ball in ruling.potted],
        foul=foul and FoulReport(foul.kind, foul.penalty, named(foul.ball), ruling.miss),
        spotted=[names[ball] for ball in ruling.spotted],
        scores=state.scores,
        player=state.player + 1,
        on=game.ball_on(state),
        in_hand=state.in_hand is not None,
        free_ball=getattr(state, "free_ball", False),
        options=state.choice.options if state.choice else (),
        winner=ending.winner + 1 if ending and ending.winner is not None else None,
        reason=ending and ending.reason,
        balls=named_balls(game, state.balls),
    )
