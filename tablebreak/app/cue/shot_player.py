"""Plays a shot on the screen, keeping the engine a little ahead of the picture."""

import time
from typing import Generic

from tablebreak.games.cue.state import S
from tablebreak.scene.cue.cue_clip import CueClip
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.sounds import Sound

# Seconds of engine work in one frame: when it is well ahead, and when the picture is at its heels.
_EASY_SHARE, _URGENT_SHARE = 0.0003, 0.002
_SAFE_LEAD = 0.3  # seconds of the shot


class ShotPlayer(Generic[S]):
    def __init__(self, clip: CueClip[S], playhead: float) -> None:
        self.clip = clip
        self._playhead = playhead
        self._settled = False

    @property
    def moment(self) -> Moment[S]:
        return self.clip.moment(self._playhead)

    @property
    def over(self) -> bool:
        return self.clip.over(self._playhead)

    def advance(self, seconds: float, *, skip: bool = False) -> list[Sound]:
        """Returns what is heard meanwhile. If the engine falls behind, the balls wait a frame."""
        clip, wanted, began = self.clip, self._playhead + seconds, time.perf_counter()
        # The first frame has the HUD to bake, and the cue has yet to reach the ball.
        settled, self._settled = self._settled, True
        while settled and not clip.worked_out:
            clip.work()
            urgent = skip or clip.lead(wanted) < _SAFE_LEAD
            if time.perf_counter() - began > (_URGENT_SHARE if urgent else _EASY_SHARE):
                break
        if skip and clip.worked_out:
            self._playhead = clip.duration
        elif clip.lead(wanted) > 0:
            heard, self._playhead = self._playhead, wanted
            return [] if skip else clip.sounds(heard, wanted)
        return []
