"""A place in a replay, and how fast it is moving."""

import time
from bisect import bisect_right

from tablebreak.scene.easing import clamp
from tablebreak.scene.sounds import Sound
from tablebreak.scene.timeline import AnyTimeline

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
FRAME = 1 / 60  # seconds
_JUST_BEGUN = 0.4  # real seconds, within which going back passes the start of this shot
_BUDGET_PLAYING, _BUDGET_PAUSED = 0.0004, 0.004  # seconds of each frame, for working ahead


class Playhead:
    def __init__(self, timeline: AnyTimeline) -> None:
        self.timeline = timeline
        self.seconds, self.speed, self.playing = 0.0, 1.0, True
        # A run is one long shot, so it is stepped through by its stars.
        self._stops = timeline.shots if timeline.replay.game.turn_based else timeline.pots
        self._expensive_clips = timeline.expensive_clips()
        self._expensive = next(self._expensive_clips, None)

    def advance(self, seconds: float) -> list[Sound]:
        """Returns what is heard meanwhile."""
        self.work_ahead(_BUDGET_PLAYING if self.playing else _BUDGET_PAUSED)
        if not self.playing:
            return []
        before = self.seconds
        self.seek(before + seconds * self.speed)
        self.playing = self.seconds < self.timeline.duration
        return self.timeline.sounds(before, self.seconds)

    def seek(self, seconds: float) -> None:
        self.seconds = clamp(seconds, 0.0, self.timeline.duration)

    def toggle(self) -> None:
        if not self.playing and self.seconds == self.timeline.duration:
            self.seconds = 0.0
        self.playing = not self.playing

    def step(self, frames: float) -> None:
        self.playing = False
        self.seek(self.seconds + frames * FRAME)

    def next_shot(self) -> None:
        self.seek((*self._stops, self.timeline.duration)[bisect_right(self._stops, self.seconds)])

    def previous_shot(self) -> None:
        grace = _JUST_BEGUN * self.speed if self.playing else FRAME / 2
        self.seek((0.0, *self._stops)[bisect_right(self._stops, self.seconds - grace)])

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[int(clamp(SPEEDS.index(self.speed) + steps, 0, len(SPEEDS) - 1))]

    def work_ahead(self, seconds: float) -> None:
        """Spend `seconds` simulating this shot, the next, and then any that are slow to seek to."""
        timeline, here = self.timeline, self.timeline.step_at(self.seconds)
        until = time.perf_counter() + seconds
        for index in range(here, min(here + 2, len(timeline.replay.steps))):
            while (
                time.perf_counter() < until and not (clip := timeline.clip(index)).fully_simulated
            ):
                clip.work()
        while self._expensive and time.perf_counter() < until:
            if self._expensive.fully_simulated:
                self._expensive = next(self._expensive_clips, None)
            else:
                self._expensive.work()
