"""What every cue command's clip offers, and the clip of a placement or a choice."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Generic

from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Choose, CueCommand, Place
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import S
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.playback.keyframes import rack_pose
from tablebreak.scene.easing import smooth
from tablebreak.scene.geometry import between
from tablebreak.scene.presenter import Clip
from tablebreak.scene.shapes import Scene
from tablebreak.scene.sounds import Sound
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.replay import Checkpoint


class CueClip(Clip[S]):
    command: CueCommand
    own_start: float  # the second at which the clip begins for the person who gave the command
    _draw: Callable[[Moment[S], Viewport], Scene]

    @property
    @abstractmethod
    def ruled(self) -> S:
        """The state after the command."""

    @abstractmethod
    def moment(self, seconds: float) -> Moment[S]: ...

    def scene(self, seconds: float, viewport: Viewport) -> Scene:
        return self._draw(self.moment(seconds), viewport)


_READING_TIME = 2.8  # seconds for which an onlooker sees a question before its answer
_GLIDE = 0.45
_NEW_RACKS = ("next-frame", "re-rack", "break", "pass-break")


class ChangeClip(CueClip[S], Generic[S]):
    """A placement or a choice: the balls that it moves glide to their new places."""

    def __init__(
        self,
        game: CueGame[S],
        draw: Callable[[Moment[S], Viewport], Scene],
        setup: Setup,
        before: Checkpoint[S],
        command: Place | Choose,
    ) -> None:
        self.command, self._draw = command, draw
        self._ruled = game.apply(before.state, command)
        self._start = Moment.at(setup, before)
        chosen = isinstance(command, Choose)
        self._begins = _READING_TIME if chosen else 0.0
        self.own_start = _READING_TIME if chosen else _GLIDE  # a person has moved the ball already
        fresh = isinstance(command, Choose) and command.option in _NEW_RACKS
        self._pose = rack_pose(len(before.pose), setup.seed) if fresh else before.pose

    @property
    def ruled(self) -> S:
        return self._ruled

    @property
    def duration(self) -> float:
        return self._begins + _GLIDE * (self.ruled.balls != self._start.table.balls)

    @property
    def after(self) -> Checkpoint[S]:
        return Checkpoint(self.ruled, self._pose)

    def sounds(self, start: float, end: float) -> list[Sound]:
        return []

    def moment(self, seconds: float) -> Moment[S]:
        if seconds < self._begins:
            return self._start
        progress = min((seconds - self._begins) / _GLIDE, 1.0)
        pairs = list(zip(self._start.table.balls, self.ruled.balls, strict=True))
        return self._start.with_hud(state=self.ruled).with_table(
            balls=tuple(
                between(was, now, smooth(progress)) if was and now and progress < 1.0 else now
                for was, now in pairs
            ),
            pose=self._pose,
            returning=tuple(ball for ball, (was, now) in enumerate(pairs) if now and not was),
            returned=progress,
        )
