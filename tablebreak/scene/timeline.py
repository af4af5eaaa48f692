"""A whole replay against one clock. Only the clips that are looked at are worked out."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any, Generic

from msgspec.structs import replace

from tablebreak.games.contract import Command, Setup, State
from tablebreak.scene.presenter import Clip, Presenter
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Scene
from tablebreak.scene.sounds import Sound
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.replay import AnyReplay, Replay, step_of

_CLOSING = 1.0  # seconds for which the last position is held
_RECENT_KEPT, _EXPENSIVE_KEPT = 8, 32  # clips


def record_commands(setup: Setup, commands: Iterable[Any]) -> AnyReplay:
    """The replay of a new game in which these commands are given."""
    presenter = PRESENTERS[setup.game]
    replay: AnyReplay = Replay(setup, presenter.opening(setup))
    for command in commands:
        replay = replay.then(step_of(command, presenter.clip(setup, replay.last, command)))
    return replay


class Timeline(Generic[State, Command]):
    """Each step starts from its checkpoint, so tuning the physics cannot derail an old replay."""

    def __init__(self, replay: Replay[State, Command]) -> None:
        self.replay = replay
        self.presenter: Presenter[State, Command] = PRESENTERS[replay.setup.game]
        self._recent = lru_cache(_RECENT_KEPT)(self._clip)
        self._expensive: dict[int, Clip[State]] = {}
        self._shot_steps = replay.shots
        rests = dict.fromkeys(self._shot_steps, self.presenter.replay_pause)
        lengths = (step.seconds + rests.get(index, 0.0) for index, step in enumerate(replay.steps))
        # All in seconds from the start. `starts` has one more entry than there are steps.
        self.starts = tuple(accumulate(lengths, initial=0.0))
        self.duration = self.starts[-1] + _CLOSING
        self.shots = tuple(self.starts[index] for index in self._shot_steps)
        self.pots = tuple(
            start + at
            for start, step in zip(self.starts, replay.steps, strict=False)
            for at in step.pots
        )

    def step_at(self, seconds: float) -> int:
        """The index of the step on show. Past the last, it is the number of steps."""
        return max(bisect_right(self.starts, seconds) - 1, 0)

    def shot_at(self, seconds: float) -> int:
        """How many shots have begun, which is the number, from 1, of the one on show."""
        return bisect_right(self.shots, seconds)

    def span(self, first: int, last: int) -> tuple[float, float]:
        """When shot `first` starts, and when shot `last` and its rest end. Both count from 1."""
        after = self._shot_steps[last - 1] + 1
        end = self.duration if after == len(self.replay.steps) else self.starts[after]
        return self.shots[first - 1], end

    def clip(self, index: int) -> Clip[State]:
        return self._expensive.get(index) or self._recent(index)

    def expensive_clips(self) -> Iterator[Clip[State]]:
        """Yield slow clips, such as breaks, and keep them, so a viewer can simulate ahead."""
        replay = self.replay
        for index in self._shot_steps:
            before, after = replay.checkpoint(index).state, replay.steps[index].after.state
            if len(self._expensive) < _EXPENSIVE_KEPT and self.presenter.is_expensive(
                before, after
            ):
                self._expensive[index] = self.clip(index)
                yield self._expensive[index]

    def clip_at(self, seconds: float) -> tuple[Clip[State], float] | None:
        """The clip on show and the time within it, or None while the game rests."""
        index, steps = self.step_at(seconds), self.replay.steps
        within = max(seconds - self.starts[index], 0.0)
        if index < len(steps) and within < steps[index].seconds:
            return self.clip(index), within
        return None

    def scene(self, seconds: float, viewport: Viewport) -> Scene:
        if showing := self.clip_at(seconds):
            return showing[0].scene(showing[1], viewport)
        done = min(self.step_at(seconds) + 1, len(self.replay.steps))
        return self.presenter.resting(self.replay.setup, self.replay.checkpoint(done), viewport)

    def sounds(self, start: float, end: float) -> list[Sound]:
        """The sounds with start <= time < end, timed from the start of the replay."""
        steps, sounds = self.replay.steps, list[Sound]()
        for index in range(self.step_at(start), min(bisect_left(self.starts, end), len(steps))):
            began = self.starts[index]
            early, late = max(start - began, 0.0), min(end - began, steps[index].seconds)
            if early < late:
                heard = self.clip(index).sounds(early, late)
                sounds += [replace(sound, time=began + sound.time) for sound in heard]
        return sounds

    def _clip(self, index: int) -> Clip[State]:
        replay = self.replay
        command = replay.steps[index].command
        return self.presenter.clip(replay.setup, replay.checkpoint(index), command)


AnyTimeline = Timeline[Any, Any]
