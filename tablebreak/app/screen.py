"""One thing that the window can show. Screens know no window, so tests drive them directly."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, NamedTuple

from tablebreak.capture.clip_request import ClipRequest
from tablebreak.scene.actions import Action, HelpTopic
from tablebreak.scene.geometry import Point
from tablebreak.scene.shapes import Scene
from tablebreak.scene.theme import CLUB_ROOM, Theme
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.library import Recording

if TYPE_CHECKING:
    from tablebreak.app.shell import Shell

_LEFT_ARROW = 0.25  # of a picker's width


class GameUnderWay(NamedTuple):
    """All that is needed to come back to a game."""

    title: str
    recording: Recording
    lined_up: Any  # the command that a person was about to give, or None

    @property
    def notice(self) -> str:
        return f"You left a game of {self.title}. Undo brings it back."


class Screen(ABC):
    theme: Theme = CLUB_ROOM
    title = "Table Break"  # the window's
    navigable = True  # the arrows move the focus; in a game they belong to the game
    is_panel = False  # it is drawn over the screen beneath
    is_game = False
    typing = False  # letters are text, and not commands
    help_topic: HelpTopic | None = None  # the page of the controls card that F1 opens

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    @abstractmethod
    def scene(self, viewport: Viewport) -> Scene:
        """The whole window, with its `notice_area`."""

    def update(self, seconds: float) -> None:
        """Time passes, only for the screen on top."""

    def act(self, action: Action) -> None:
        if action in (Action.BACK, Action.PAUSE):
            self.shell.pop()

    def activate(self, control: str) -> None:
        """A control was clicked, or confirmed while it had the focus."""

    def adjust(self, control: str, steps: int) -> None:
        """Left or right on an adjustable control."""

    def slide(self, control: str, share: float, *, released: bool) -> None:
        """The pointer is down on an adjustable control, `share` of the way along it.

        By default that is a picker: its left arrow steps back, and anywhere else steps on.
        """
        if released:
            self.adjust(control, -1 if share < _LEFT_ARROW else 1)

    def write(self, text: str) -> None:
        """Something was typed."""

    def press(self, point: Point) -> None:
        """The pointer went down, and not on a control."""

    def move(self, point: Point) -> None:
        """The pointer moved, down or not."""

    def release(self, point: Point) -> None: ...

    def scroll(self, notches: float) -> None:
        """The wheel or a trackpad scrolled: positive away from the player, with fractions."""

    def interrupt(self) -> None:
        """Drop any gesture: a right click, or another screen has come on top."""

    def lose_focus(self) -> None:
        self.interrupt()

    @property
    def under_way(self) -> GameUnderWay | None:
        """The game on this screen, if the player would mind losing it."""
        return None

    def clip_request(self) -> ClipRequest | None:
        """What a clip would show: the last shot or run."""
        return None

    def settle(self) -> None:
        """Finish and save work that was spread over frames, since there may be no more of them."""

    def close(self) -> None:
        """The screen is gone for good."""
