"""Rulings, choices and results in plain words."""

from collections.abc import Mapping, Sequence
from typing import Generic

from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Occasion, Option
from tablebreak.games.cue.regulation import M, RegulationGame
from tablebreak.games.cue.rulings import Decision, Ending, FoulKind, Reason, Ruling
from tablebreak.games.cue.state import CUE_BALL
from tablebreak.scene.cue.hud.prompt import Prompt
from tablebreak.scene.widgets import Button
from tablebreak.scene.wording import ball_list, counted, seat_names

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
    "missed-call": "Who plays after the missed call?",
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
    "called-pot": "{who} potted {ball} as called.",
    "three-fouls": "{who} fouled three times in a row.",
}


class Commentary(Generic[M]):
    """The words for one state. A game overrides the parts that differ."""

    frame = "rack"
    mentions_spotting = True

    def __init__(self, game: RegulationGame[M], setup: Setup, state: M) -> None:
        self.game, self.state = game, state
        self._seats, self._names = setup.seats, seat_names(setup)

    def summary(self) -> list[str]:
        """Further lines for the result of a frame."""
        return []

    def choice_notes(self) -> list[str]:
        """What the player should know before they choose how play goes on."""
        return []

    def gain(self, ruling: Ruling) -> str:
        """What a fair pot earned, as the end of a sentence."""
        return f" for {counted(ruling.points, 'point')}" if ruling.points else ""

    def balls(self, balls: Sequence[int]) -> str:
        return ball_list(self.game, balls)

    def latest(self) -> str:
        """What the last command came to, and why."""
        last = self.state.last
        if isinstance(last, Decision):
            deed = _DECISIONS.get(last.option)
            return f"{self._names[last.seat].text} {deed}." if deed else ""
        if last is None:
            return ""
        return self._foul(last) if last.foul else self._fair(last)

    def fresh_foul(self) -> str:
        """The foul just committed, if any. The AI answers one faster than it can be read."""
        last = self.state.last
        if isinstance(last, Decision):
            unseen = self._seats[last.seat].is_ai and last.option != "next-frame"
            last = last.answers if unseen else None
        return self._foul(last) if last and last.foul else ""

    def result(self, ending: Ending) -> tuple[str, ...]:
        """The result of a frame or match, as a heading and its lines."""
        state, last = self.state, self.state.last
        seat = last.striker if isinstance(last, Ruling) else last.seat if last else state.player
        called = [last.call.ball] if isinstance(last, Ruling) and last.call.ball else []
        lines = [
            _REASONS[ending.reason].format(who=self._names[seat].text, ball=self.balls(called))
        ]
        if ending.reason == "points" and isinstance(last, Ruling) and last.foul:
            lines = [self._foul(last)]  # or a frame would be lost with no word of why
        lines += self.summary()
        if state.best_of > 1:
            lines.append(f"{self.frame.title()}s: {self.tally(state.frames)}.")
        if ending.winner is None:
            return f"The {self.frame} is over", *lines
        prize = "match" if state.best_of > 1 and not state.choice else self.frame
        return f"{self._names[ending.winner].wins} the {prize}", *lines

    def prompt(self) -> Prompt | None:
        state, choice = self.state, self.state.choice
        if choice is None:
            return None
        other = self._names[state.player - 1].mid_sentence
        buttons = tuple(
            Button(option, _ANSWERS[option].format(other=other, frame=self.frame), place == 0)
            for place, option in enumerate(choice.options)
        )
        if state.ending:
            heading, *lines = self.result(state.ending)
            return Prompt(heading, tuple(lines), buttons)
        chooser = self._names[state.player]
        lines = [self.latest(), *self.choice_notes()]
        if choice.occasion == "tie":
            lines.append(f"{chooser.text} won the draw.")
        elif not chooser.is_you:
            lines.append(f"{chooser.text} chooses.")
        return Prompt(_QUESTIONS[choice.occasion], tuple(lines), buttons)

    def tally(self, counts: Sequence[int]) -> str:
        return ", ".join(f"{name.text} {n}" for name, n in zip(self._names, counts, strict=True))

    def _foul(self, ruling: Ruling) -> str:
        foul = ruling.foul
        assert foul
        deed = _FOULS[foul.kind].format(ball=self.balls([foul.ball] if foul.ball else []))
        other = self._names[ruling.striker - 1].mid_sentence if len(self._names) > 1 else ""
        if not other or ruling.ending:
            cost = ""
        elif foul.penalty:
            cost = f", so {foul.penalty} points go to {other}"
        else:
            cost = f", so {other} can place the cue ball" if ruling.in_hand else ""
        verdict = "Foul and a miss" if ruling.miss else "Foul"
        who = self._names[ruling.striker].mid_sentence
        return f"{verdict}: {who} {deed}{cost}{self._spotting_note(ruling)}."

    def _fair(self, ruling: Ruling) -> str:
        who, call = self._names[ruling.striker].text, ruling.call
        potted = [ball for ball in ruling.potted if ball != CUE_BALL]
        if ruling.choice and ruling.choice.occasion == "illegal-break":
            return (
                f"Illegal break: {self._names[ruling.striker].mid_sentence} {_FOULS['weak-break']}."
            )
        if call.intent:
            deed = "pushed out" if call.intent == "push-out" else "played a safety"
            return f"{who} {deed}{self._spotting_note(ruling)}."
        if not potted:
            return f"{who} potted nothing."
        deed = f"{who} potted {self.balls(potted)}"
        if gain := self.gain(ruling):
            deed += gain
        elif call.ball is not None and not ruling.stays and not ruling.ending:
            missed = "another pocket" if call.ball in potted else self.balls([call.ball])
            deed += f" but had called {missed}"
            deed += ", so the turn ends" if len(self._seats) > 1 else ""
        return f"{deed}{self._spotting_note(ruling)}."

    def _spotting_note(self, ruling: Ruling) -> str:
        if ruling.choice and ruling.choice.occasion == "tie":
            return "; scores are level, so the black is re-spotted"
        if not (self.mentions_spotting and ruling.spotted):
            return ""
        on_break = (
            " from the break"
            if ruling.choice and ruling.choice.occasion == "eight-on-break"
            else ""
        )
        return f"; {self.balls(ruling.spotted)}{on_break} is spotted"
