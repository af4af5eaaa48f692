"""A stretch of a replay as frames and sound. Both are made as they are asked for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from tablebreak.audio.mixer import Mixer
from tablebreak.audio.synthesis import RATE, Wave
from tablebreak.capture.offscreen import Pixels, offscreen
from tablebreak.scene.easing import smooth
from tablebreak.scene.shapes import Scene
from tablebreak.scene.timeline import AnyTimeline
from tablebreak.scene.viewport import Viewport

_DISSOLVE = 0.3  # seconds
_MAX_HOLD = 2  # seconds for which one unchanged picture is reused


@dataclass(frozen=True)
class Film:
    timeline: AnyTimeline
    start: float  # seconds
    end: float
    viewport: Viewport
    fps: int
    report: Callable[[float], None]  # called with the progress, from 0 to 1

    @property
    def length(self) -> int:
        """The number of frames."""
        return max(round((self.end - self.start) * self.fps), 1)

    def scene(self, frame: int) -> Scene:
        return self.timeline.scene(self.start + frame / self.fps, self.viewport)

    def pictures(self) -> Iterator[tuple[range, Pixels]]:
        """Each picture with the frames that show it. A table at rest is drawn only once."""

        def appearance(frame: int) -> tuple[int, Scene]:
            return frame // (_MAX_HOLD * self.fps), self.scene(frame)

        for (_, scene), held in groupby(range(self.length), appearance):
            frames = list(held)
            yield range(frames[0], frames[-1] + 1), offscreen().read_pixels(scene)
            self.report((frames[-1] + 1) / self.length)

    def looping_pictures(self) -> Iterator[tuple[range, Pixels]]:
        """Like `pictures`, but the last few frames dissolve into the first."""
        count = min(round(_DISSOLVE * self.fps), self.length // 4)
        dissolving, first = self.length - count, offscreen().read_pixels(self.scene(0))
        for frames, pixels in self.pictures():
            if frames.start < dissolving:
                yield range(frames.start, min(frames.stop, dissolving)), pixels
            for frame in range(max(frames.start, dissolving), frames.stop):
                share = smooth((frame + 1 - dissolving) / (count + 1))
                yield range(frame, frame + 1), _blend(pixels, first, share)

    def soundtrack(self) -> Iterator[Wave]:
        """The stereo samples of each frame."""
        mixer = Mixer()
        for frame in range(self.length):
            early, late = (self.start + each / self.fps for each in (frame, frame + 1))
            for sound in self.timeline.sounds(early, late):
                mixer.add(sound, sound.time - early, upright=self.viewport.upright)
            yield mixer.read((frame + 1) * RATE // self.fps - frame * RATE // self.fps)


def changes(before: Pixels, after: Pixels) -> np.ndarray[tuple[int, ...], np.dtype[np.bool]]:
    """(height, width): which pixels differ."""
    return np.not_equal(before.view(np.uint32)[..., 0], after.view(np.uint32)[..., 0])


def _blend(old: Pixels, new: Pixels, share: float) -> Pixels:
    """Pixels that are the same in both stay exact, so they add nothing to the file's size."""
    blend, where = old.copy(), changes(old, new)
    blend[where] = np.rint(old[where] * (1.0 - share) + new[where] * share)
    return blend
