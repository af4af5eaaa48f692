"""Naming the players, and saying whose turn it is."""

from typing import Any

from tablebreak.games.contract import HUMAN, Setup, Status
from tablebreak.scene.cue.hud import Pill
from tablebreak.scene.cue.moment import Moment, Phase
from tablebreak.scene.easing import FADE, smooth
from tablebreak.scene.wording import wins


def seat_names(setup: Setup) -> tuple[str, ...]:
    players = setup.players
    if players.count(HUMAN) == 1:
        return tuple("You" if player == HUMAN else "AI" for player in players)
    noun = "Player" if HUMAN in players else "AI"
    return tuple(f"{noun} {seat}" for seat in range(1, len(players) + 1))


def seat_pills(moment: Moment[Any], over: bool, widest_score: str) -> list[Pill]:
    state = moment.state
    lit = smooth(moment.age / FADE) if moment.phase is Phase.WAITING else 1.0
    lit_seat = None if over else state.player
    seats = zip(seat_names(moment.setup), state.scores, strict=True)
    return [
        Pill(name, str(score), ((name, widest_score),), lit=lit if seat == lit_seat else 0.0)
        for seat, (name, score) in enumerate(seats)
    ]


def turn(moment: Moment[Any]) -> str:
    if moment.human_to_play:
        name = seat_names(moment.setup)[moment.state.player]
        return "Your turn" if name == "You" else f"{name}’s turn"
    return "AI thinking…" if moment.phase is Phase.WAITING else "AI turn"


def turn_pill(moment: Moment[Any], over: bool) -> Pill:
    widest = "Player 2’s turn" if moment.setup.players.count(HUMAN) > 1 else "AI thinking…"
    return Pill("Rack over" if over else turn(moment), room_for=((widest, ""),))


def result(setup: Setup, status: Status) -> str:
    score = "–".join(map(str, sorted(status.scores, reverse=True)))
    outcome = "A tie" if status.winner is None else wins(seat_names(setup)[status.winner])
    return f"{outcome}, {score}"
