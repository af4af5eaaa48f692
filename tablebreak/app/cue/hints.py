"""The coach beside a game in play: a hint on request and, in practice, the reason for a miss."""

import math
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from tablebreak.ai.coach.advice import Advice, Chance, chance_of
from tablebreak.app.coach.jobs import Hint, best_shot, why_missed
from tablebreak.app.worker import poll_job
from tablebreak.games.cue.commands import CueCommand, Place, Strike
from tablebreak.games.cue.state import CUE_BALL, CueState
from tablebreak.scene.actions import Action
from tablebreak.scene.coach.coaching import RETRY, Card, Coaching, Figure
from tablebreak.scene.coach.words import advice_card
from tablebreak.scene.cue.hud.toolbar import HINT
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.widgets import Button

if TYPE_CHECKING:
    from tablebreak.app.cue.screen import CueScreen

_SET_CUE, _DISMISS = Button("set-cue", "Set cue", primary=True), Button("dismiss", "×")
_SHOOT = Button(Action.CONFIRM, "Shoot", primary=True)

_Shot = tuple[CueState, Strike]


class Coach:
    def __init__(self, screen: "CueScreen[Any]") -> None:
        self._screen, self._worker = screen, screen.shell.worker
        self.hinting = False
        self._hint: Hint | None = None
        self._last_aimed: _Shot | None = None  # a frame ago
        self._rating: _Shot | None = None  # the aim that the worker is busy with
        self._rated: tuple[_Shot, Chance] | None = None
        self._unexplained: _Shot | None = None
        self._miss_reason = ""  # for the last miss

    def show(self, hint: Hint | None = None) -> None:
        """`hint` is the best shot, if that is already known."""
        self._screen.match.assist()
        self.hinting, self._hint, self._miss_reason = True, hint or self._hint, ""

    def step(self) -> None:
        """One key shows the hint, then sets the cue to it, and then puts it away."""
        if not self._screen.input.shooting:
            self._screen.shell.notices.say("A hint needs a shot of yours to play.")
        elif not self.hinting:
            self._ask()
        elif self._hint and _is_set(self._aimed, self._hint.advice):
            self.hinting = False
        elif self._hint:
            self._set_cue(self._hint.advice)

    def activate(self, control: str) -> None:
        if control == HINT and not self.hinting:
            self._ask()
        elif control in (HINT, _DISMISS.name):
            self.hinting, self._miss_reason = False, ""
        elif control == _SET_CUE.name and self._hint:
            self._set_cue(self._hint.advice)
        elif control == RETRY.name:
            self._screen.undo()
        self._screen.shell.controls.focus = None  # so that the next confirm plays the shot

    def on_command(self, state: CueState, command: CueCommand) -> None:
        """Clear the hint when a person plays. It outlasts placing the cue ball."""
        if isinstance(command, Place):
            return
        if self.hinting:
            self._worker.cancel()
        self.hinting, self._miss_reason = False, ""
        self._hint = self._rating = self._rated = self._unexplained = None
        screen = self._screen
        if isinstance(command, Strike) and screen.explains_misses:
            safety = command.call and command.call.intent
            if not (safety or screen.presenter.game.is_break(state)):
                self._unexplained = state, command

    def update(self) -> None:
        screen, worker = self._screen, self._worker
        if shot := self._unexplained:  # while the balls still roll
            reason = poll_job(worker, why_missed, screen.setup, *shot, screen.pot_to_make)
            if reason is not None:
                self._unexplained, self._miss_reason = None, reason
        elif self.hinting and self._hint is None:
            self._hint = poll_job(worker, best_shot, screen.setup, screen.state, brief=False)
        elif self.hinting:
            self._rate_aim()

    def add_to(self, moment: Moment[Any]) -> Moment[Any]:
        if self.hinting and self._hint:
            coaching = Coaching(self._card(self._hint.advice), self._hint.path)
        elif self.hinting:
            coaching = Coaching(Card("The coach is thinking…"))
        elif self._miss_reason:
            coaching = Coaching(Card("Missed", (self._miss_reason,), buttons=(RETRY, _DISMISS)))
        else:
            return moment
        return moment.with_hud(coaching=coaching)

    @property
    def _aimed(self) -> _Shot | None:
        strike = self._screen.lined_up
        return (self._screen.state, strike) if strike and strike.speed > 0.0 else None

    def _ask(self) -> None:
        if self._screen.match.policy.hints:
            self._screen.with_help(Action.HINT, self.show)
        else:
            self._screen.shell.notices.say("This game has no hints.")

    def _rate_aim(self) -> None:
        """Have the worker rate the player's own aim, once the cue has paused there."""
        aimed, before = self._aimed, self._last_aimed
        self._last_aimed = aimed
        if self._rating is None and aimed == before:
            self._rating = None if self._rated and self._rated[0] == aimed else aimed
        shot, setup = self._rating, self._screen.setup
        if shot and (chance := poll_job(self._worker, chance_of, setup, *shot)):
            self._rating, self._rated = None, (shot, chance)

    def _card(self, advice: Advice) -> Card:
        card, aimed = advice_card(self._screen.presenter.game, advice), self._aimed
        shell, own = self._screen.shell, Figure("Your aim", None, "muted")
        if aimed and self._rated:
            shot, chance = self._rated
            tone: Any = "text" if shot == aimed else "muted"
            own = replace(own, chance=advice.measure(chance), tone=tone)
        keys, is_set = map(shell.key_name, (Action.HINT, Action.CONFIRM)), _is_set(aimed, advice)
        hint, confirm = ("Right stick up", "A") if shell.on_gamepad else keys
        how = f"{confirm} plays it" if is_set else f"{hint} sets the cue"
        return replace(
            card,
            lines=(*card.lines, how) if shell.using_keys else card.lines,
            figures=(*card.figures, own),
            buttons=(_SHOOT if is_set else _SET_CUE,),
        )

    def _set_cue(self, advice: Advice) -> None:
        screen = self._screen
        screen.interrupt()
        if advice.place and advice.place != screen.state.balls[CUE_BALL]:
            screen.play(Place(advice.place))
        screen.line_up(advice.strike)


def _is_set(aimed: _Shot | None, advice: Advice) -> bool:
    if aimed is None or advice.place not in (None, aimed[0].balls[CUE_BALL]):
        return False
    return math.dist(_settings(aimed[1]), _settings(advice.strike)) < 1e-6


def _settings(strike: Strike) -> tuple[float, ...]:
    return *strike.aim, strike.speed, strike.top, strike.side, strike.elevation
