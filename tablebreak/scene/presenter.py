"""The interface that turns a game into scenes and sounds, for the window and for capture."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from tablebreak.games.contract import Command, Setup, State
from tablebreak.scene.actions import HelpTopic
from tablebreak.scene.geometry import Size
from tablebreak.scene.rules_card import Rules
from tablebreak.scene.shapes import Baked, Scene
from tablebreak.scene.sounds import Sound
from tablebreak.scene.theme import CLUB_ROOM, Theme
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.wording import counted
from tablebreak.storage.display_settings import DisplaySettings
from tablebreak.storage.replay import Checkpoint, Replay


class Clip(ABC, Generic[State]):
    """One command being carried out. It can be sampled at any time, in any order."""

    @property
    @abstractmethod
    def duration(self) -> float: ...

    @property
    @abstractmethod
    def after(self) -> Checkpoint[State]: ...

    @property
    def fully_simulated(self) -> bool:
        """Whether `duration`, `after` and every frame are now cheap."""
        return True

    def work(self) -> None:
        """Simulate a little further, toward `fully_simulated`."""

    @property
    def pots(self) -> tuple[float, ...]:
        """When something is potted or collected."""
        return ()

    @abstractmethod
    def scene(self, seconds: float, viewport: Viewport) -> Scene: ...

    @abstractmethod
    def sounds(self, start: float, end: float) -> list[Sound]:
        """The sounds with start <= time < end."""


class Presenter(ABC, Generic[State, Command]):
    title: str
    blurb: str  # one line for the menu
    help_topic: HelpTopic
    theme: Theme = CLUB_ROOM
    replay_pause = 0.0  # seconds for which a replay rests after each shot

    @abstractmethod
    def rules(self, options: Any) -> Rules:
        """The rules in brief, as they stand with these options of the game's `options_type`."""

    @abstractmethod
    def poster(self, size: Size, settings: DisplaySettings) -> Baked:
        """The game's picture in the menu."""

    @abstractmethod
    def opening(self, setup: Setup) -> Checkpoint[State]:
        """The first checkpoint of a new game."""

    @abstractmethod
    def still(self, setup: Setup, at: Checkpoint[State], viewport: Viewport) -> Scene:
        """The game while it waits for a command."""

    def resting(self, setup: Setup, at: Checkpoint[State], viewport: Viewport) -> Scene:
        """Like `still`, but for a replay, where nobody is playing."""
        return self.still(setup, at, viewport)

    def thumbnail(
        self, setup: Setup, at: Checkpoint[State], size: Size, settings: DisplaySettings
    ) -> Baked:
        """The game's picture in the list of replays."""
        return Baked(size, self.resting(setup, at, Viewport(size, settings=settings)).drawables)

    def is_expensive(self, before: State, after: State) -> bool:
        """Whether the clip between two states is slow enough to simulate to delay a seek."""
        return False

    def details(self, replay: Replay[State, Command]) -> tuple[str, ...]:
        """Facts for the replay's card in the list. A small card shows only the first."""
        return (counted(len(replay.shots), "shot"),)

    def outcome(self, replay: Replay[State, Command]) -> str:
        """How it ended, or how it stands, in a few words."""
        return "Finished" if replay.status.over else "Unfinished"

    @abstractmethod
    def clip(self, setup: Setup, before: Checkpoint[State], command: Command) -> Clip[State]:
        """Raises IllegalCommandError if the rules refuse the command."""
