"""The pills and sentences that games share: scores, whose turn it is, and who has won."""

from typing import Any

from msgspec.structs import replace

from tablebreak.games.contract import Setup, Status
from tablebreak.scene.cue.hud.content import Pill, Score, counter
from tablebreak.scene.cue.moment import HudMoment, Phase
from tablebreak.scene.wording import seat_names


def seat_scores(moment: HudMoment[Any], over: bool) -> list[Score]:
    state = moment.state
    lit = moment.fade if moment.phase is Phase.WAITING else 1.0
    lit_seat = None if over else state.player
    seats = zip(seat_names(moment.setup), state.scores, strict=True)
    return [
        Score(name.text, str(score), lit=lit if seat == lit_seat else 0.0)
        for seat, (name, score) in enumerate(seats)
    ]


def seat_pills(moment: HudMoment[Any], over: bool, widest_score: str) -> list[Pill]:
    return [
        replace(counter(each.name, each.score, widest_score), lit=each.lit)
        for each in seat_scores(moment, over)
    ]


def turn(moment: HudMoment[Any]) -> str:
    if moment.human_to_play:
        seat: int = moment.state.player
        return seat_names(moment.setup)[seat].turn
    return "AI thinking…" if moment.phase is Phase.WAITING else "AI turn"


def turn_pill(moment: HudMoment[Any], over: bool) -> Pill:
    seats = zip(moment.setup.seats, seat_names(moment.setup), strict=True)
    turns = ["AI thinking…", *(name.turn for seat, name in seats if not seat.is_ai)]
    return Pill("Rack over" if over else turn(moment), room_for=tuple((each, "") for each in turns))


def result(setup: Setup, status: Status) -> str:
    score = "–".join(map(str, sorted(status.scores, reverse=True)))
    outcome = "A tie" if status.winner is None else seat_names(setup)[status.winner].wins
    return f"{outcome}, {score}"
