"""One drill being tried."""

import math
from random import Random
from typing import Any

from msgspec.structs import replace

from tablebreak.app import routes
from tablebreak.app.cue.screen import CueScreen
from tablebreak.app.shell import Shell
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Call
from tablebreak.games.cue.state import CUE_BALL, position_of
from tablebreak.match.match import Policy
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.playback.clips import CueClip
from tablebreak.scene.cue.playback.strike_clip import StrikeClip
from tablebreak.scene.cue_games.practice import Attempt, drill_hud
from tablebreak.scene.geometry import along
from tablebreak.scene.widgets import Button
from tablebreak.storage.drills import Drill, drills
from tablebreak.storage.positions import Position

_SHIFT = 0.01  # metres that the cue ball moves after a pass, so that no shot can be copied

_BUTTONS = Button(Action.RESTORE, "Retry"), Button("answer", "Show me")


class DrillScreen(CueScreen[Any]):
    # A hint would not show the shot that the drill teaches, and each retry would save a file.
    policy = Policy(hints=False, recorded=False)

    def __init__(self, shell: Shell, drill: Drill) -> None:
        self.drill, self._position = drill, drill.position()
        self.pot_to_make = drill.pot_in(self._position.game)
        self.run = 0  # passes in a row
        self.attempt: Attempt | None = None  # once the shot is over
        super().__init__(shell, Setup(self._position.game.name))
        self.lay_out(self._position.state)

    @property
    def explains_misses(self) -> bool:
        return self.pot_to_make is not None

    def hint(self) -> None:
        self.activate("answer")

    def with_extras(self, moment: Moment[Any]) -> Moment[Any]:
        best = int(self.shell.records.value.highest.get(self.drill.record, 0))
        practice = drill_hud(self.drill, moment.hud, self.attempt, self.run, best)
        call = Call(None, self.pot_to_make[1]) if self.pot_to_make else moment.aim.call
        return moment.with_hud(practice=practice).with_aim(call=call).with_controls(extras=_BUTTONS)

    def act(self, action: Action) -> None:
        if action is Action.RESTORE:
            self.restore()
        else:
            super().act(action)

    def pause_buttons(self) -> tuple[Button, ...]:
        return (Button("drills", "Drills"),)

    def shot_shown(self, clip: CueClip[Any]) -> None:
        assert isinstance(clip, StrikeClip)
        start = Position(self._position.game, self.replay.opening.state)
        fault, helped = self.drill.fault(start, clip.strike, clip.shot), self.replay.assisted
        self.attempt = Attempt(fault, helped)
        self.run = run = 0 if fault or helped else self.run + 1
        if run:
            self.shell.records.update(lambda records: records.with_high(self.drill.record, run))
        super().shot_shown(clip)

    def next_turn(self) -> None:
        if self.attempt:
            self.navigable = True
        else:
            super().next_turn()

    def restore(self) -> None:
        """After a miss the cue is as it was, to be put right. After a pass it is aimed anew."""
        attempt, self.attempt = self.attempt, None
        if self.shot:  # a shot that is abandoned ends the run
            self.run = 0
        if attempt and not attempt.fault:
            self.lay_out(self._shifted_state() if self.run else self._position.state)
        else:
            helped = self.replay.assisted
            super().restore()
            if helped:  # the cue may still be on the answer
                self.match.assist()

    restart = undo = restore

    def activate(self, control: str) -> None:
        if control == "answer":
            self.attempt, self.run = None, 0
            self.lay_out(self._position.state, self._position.strike)
            self.match.assist()
        elif control == "next-drill":
            following = drills()[(drills().index(self.drill) + 1) % len(drills())]
            self.shell.go(routes.PlayDrill(following))
        else:
            super().activate(control)

    def _shifted_state(self) -> Any:
        game, state, _ = self._position
        angle = math.tau * Random(self.run).random()
        place = along(
            position_of(state.balls, CUE_BALL), (math.cos(angle), math.sin(angle)), _SHIFT
        )
        return replace(state, balls=game.put_back(state.balls, CUE_BALL, place))
