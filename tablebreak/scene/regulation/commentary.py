"""Rulings, choices and results in plain words."""

from collections.abc import Mapping, Sequence

from tablebreak.games.contract import HUMAN
from tablebreak.games.cue.commands import Occasion, Option
from tablebreak.games.cue.regulation import MatchState
from tablebreak.games.cue.rulings import Decision, Ending, FoulKind, Reason, Ruling
from tablebreak.games.cue.state import CUE_BALL
from tablebreak.games.pool.eight_ball import EIGHT, SOLIDS
from tablebreak.games.snooker.state import SnookerState
from tablebreak.scene.cue.prompt import Prompt
from tablebreak.scene.widgets import Button
from tablebreak.scene.wording import counted, listed, snooker_balls, wins

_FOULS: Mapping[FoulKind, str] = {
    "no-hit": "hit no ball",
    "wrong-ball": "hit {ball} first",
    "in-off": "potted the cue ball",
    "wrong-pot": "potted {ball}, which was not on",
    "push": "played into {ball}, a touching ball",
    "no-color": "nominated no color",
    "free-ball-snooker": "laid a snooker behind the free ball",
    "no-rail": "sent no ball to a rail or a pocket after the hit",
    "weak-break": "potted nothing and sent fewer than four balls to rails",
    "kitchen": "hit {ball} without leaving the kitchen",
}
_DECISIONS: Mapping[Option, str] = {
    "play": "chose to play from here",
    "pass": "handed the shot over",
    "put-back": "had the balls put back",
    "in-hand": "took ball in hand behind the head string",
    "break": "chose to break a new rack",
    "pass-break": "asked for the break to be played again",
    "claim": "claimed the frame",
    "spot-nearest": "had the ball nearest the head string spotted",
    "re-rack": "had the balls racked again",
    "concede": "conceded",
}
_ANSWERS: Mapping[Option, str] = {
    "play": "Play from here",
    "pass": "Make {other} play",
    "put-back": "Put the balls back",
    "in-hand": "Take ball in hand",
    "break": "Re-rack and break",
    "pass-break": "Make {other} break again",
    "next-frame": "Next {frame}",
}
_QUESTIONS: Mapping[Occasion, str] = {
    "foul": "Who plays after the foul?",
    "miss": "Who plays after the miss?",
    "tie": "Who starts on the black?",
    "illegal-break": "Accept the break?",
    "eight-on-break": "Play on, or break again?",
    "push-out": "Who plays after the push out?",
}
_REASONS: Mapping[Reason, str] = {
    "conceded": "{who} conceded.",
    "cleared": "No ball is left to play.",
    "points": "The last black has decided it.",
    "claimed": "The black alone could not change the result.",
    "three-misses": "{who} missed three times with a full ball to hit.",
    "eight": "{who} potted the 8 as called.",
    "early-eight": "{who} potted the 8 too early.",
    "foul-on-eight": "{who} fouled while potting the 8.",
    "uncalled-eight": "{who} potted the 8, but not as called.",
    "nine": "{who} potted the 9.",
    "three-fouls": "{who} fouled three times in a row.",
}


class Commentary:
    """The words for one state. `names` are the seats'."""

    def __init__(self, state: MatchState, names: Sequence[str]) -> None:
        self._state, self._names = state, names
        self._snooker = isinstance(state, SnookerState)
        self.frame = "frame" if self._snooker else "rack"

    def balls(self, balls: Sequence[int]) -> str:
        if self._snooker:
            return snooker_balls(balls)
        return f"the {listed([str(ball) for ball in balls])}"

    def latest(self) -> str:
        """What the last command came to, and why."""
        last = self._state.last
        if isinstance(last, Decision):
            deed = _DECISIONS.get(last.option)
            return f"{self._names[last.seat]} {deed}." if deed else ""
        if last is None:
            return ""
        return self._foul(last) if last.foul else self._fair(last)

    def fresh_foul(self, players: Sequence[str]) -> str:
        """The foul just committed, if any. The AI answers one faster than it can be read."""
        last = self._state.last
        if isinstance(last, Decision):
            unseen = players[last.seat] != HUMAN and last.option != "next-frame"
            last = last.answers if unseen else None
        return self._foul(last) if last and last.foul else ""

    def result(self, ending: Ending) -> tuple[str, ...]:
        """A heading and its lines."""
        state, last = self._state, self._state.last
        seat = last.striker if isinstance(last, Ruling) else last.seat if last else state.player
        lines = [_REASONS[ending.reason].format(who=self._names[seat])]
        if isinstance(state, SnookerState):
            best = max(state.highest_breaks)
            lines.append(f"Points: {self._tally(state.scores)}. Highest break: {best}.")
        if state.best_of > 1:
            lines.append(f"{self.frame.title()}s: {self._tally(state.frames)}.")
        if ending.winner is None:
            return f"The {self.frame} is over", *lines
        prize = "match" if state.best_of > 1 and not state.choice else self.frame
        return f"{wins(self._names[ending.winner])} the {prize}", *lines

    def prompt(self) -> Prompt | None:
        state, choice = self._state, self._state.choice
        if choice is None:
            return None
        other = self._names[state.player - 1]
        buttons = tuple(
            Button(option, _ANSWERS[option].format(other=other, frame=self.frame), place == 0)
            for place, option in enumerate(choice.options)
        )
        if state.ending:
            heading, *lines = self.result(state.ending)
            return Prompt(heading, tuple(lines), buttons)
        chooser = self._names[state.player]
        lines = [self.latest()]
        if isinstance(state, SnookerState) and state.free_ball:
            lines.append("It is a snooker, so playing from here gives a free ball.")
        if choice.occasion == "tie":
            lines.append(f"{chooser} won the draw.")
        elif chooser != "You":
            lines.append(f"{chooser} chooses.")
        return Prompt(_QUESTIONS[choice.occasion], tuple(lines), buttons)

    def _tally(self, counts: Sequence[int]) -> str:
        return ", ".join(f"{name} {n}" for name, n in zip(self._names, counts, strict=True))

    def _subject(self, seat: int) -> str:
        """A name in the middle of a sentence."""
        return self._names[seat].replace("You", "you")

    def _foul(self, ruling: Ruling) -> str:
        foul = ruling.foul
        assert foul
        deed = _FOULS[foul.kind].format(ball=self.balls([foul.ball] if foul.ball else []))
        other = self._subject(ruling.striker - 1) if len(self._names) > 1 else ""
        if not other or ruling.ending:
            cost = ""
        elif foul.penalty:
            cost = f", so {foul.penalty} points go to {other}"
        else:
            cost = f", so {other} can place the cue ball" if ruling.in_hand else ""
        verdict = "Foul and a miss" if ruling.miss else "Foul"
        return f"{verdict}: {self._subject(ruling.striker)} {deed}{cost}{self._sequel(ruling)}."

    def _fair(self, ruling: Ruling) -> str:
        who, call = self._names[ruling.striker], ruling.call
        potted = [ball for ball in ruling.potted if ball != CUE_BALL]
        if ruling.choice and ruling.choice.occasion == "illegal-break":
            return f"Illegal break: {self._subject(ruling.striker)} {_FOULS['weak-break']}."
        if call.intent:
            deed = "pushed out" if call.intent == "push-out" else "played a safety"
            return f"{who} {deed}{self._sequel(ruling)}."
        if not potted:
            return f"{who} potted nothing."
        deed = f"{who} potted {self.balls(potted)}"
        if ruling.points:
            deed += f" for {counted(ruling.points, 'point')}"
        elif ruling.claims_group:
            deed += f" and took the {'solids' if call.ball in SOLIDS else 'stripes'}"
        elif call.ball is not None and not ruling.stays and not ruling.ending:
            missed = "another pocket" if call.ball in potted else self.balls([call.ball])
            deed += f" but had called {missed}, so the turn ends"
        return f"{deed}{self._sequel(ruling)}."

    def _sequel(self, ruling: Ruling) -> str:
        if ruling.choice and ruling.choice.occasion == "tie":
            return "; scores are level, so the black is re-spotted"
        if self._snooker or not ruling.spotted:  # colors come back too often to be worth saying
            return ""
        on_break = " from the break" * (EIGHT in ruling.spotted)
        return f"; {self.balls(ruling.spotted)}{on_break} is spotted"
