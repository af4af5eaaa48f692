"""What the clip of any cue command offers to a game that plays it live."""

from abc import abstractmethod
from collections.abc import Callable

from tablebreak.games.cue.commands import CueCommand
from tablebreak.games.cue.state import S
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.presenter import Clip
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport


class CueClip(Clip[S]):
    command: CueCommand
    own_start: float  # where it begins for the person who gave the command
    _draw: Callable[[Moment[S], Viewport], Scene]

    @property
    @abstractmethod
    def ruled(self) -> S:
        """The state after the command."""

    @abstractmethod
    def moment(self, seconds: float) -> Moment[S]: ...

    def scene(self, seconds: float, viewport: Viewport) -> Scene:
        return self._draw(self.moment(seconds), viewport)
