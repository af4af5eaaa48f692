"""A moment of light and sound for a big break or a long pot."""

import math
from typing import Any, NamedTuple

from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CUE_BALL, position_of
from tablebreak.physics import Table
from tablebreak.scene.colors import faded
from tablebreak.scene.cue.camera import Camera, project_circle
from tablebreak.scene.cue.playback.strike_clip import StrikeClip
from tablebreak.scene.easing import ease_out, smooth
from tablebreak.scene.geometry import Point
from tablebreak.scene.shapes import Drawable, Glow, Ring
from tablebreak.scene.sounds import Sound
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.storage.replay import AnyReplay
from tablebreak.storage.statistics import running_breaks

HIGHLIGHT_SECONDS = 1.4
_MILESTONES = {"point": (25, 50, 75, 100, 147), "ball": (5, 10, 15)}  # by the game's `break_unit`
_BIG_OPENING = 3  # balls potted by a break shot
# In table lengths: the least that the potted ball travels, and it and the cue ball together.
_LONG_RUN, _LONG_POT = 0.33, 0.7


class Highlight(NamedTuple):
    words: str
    begins: float  # seconds into the shot's clip
    pocket: Point | None = None  # the one that lights up; for a break, they all do

    @property
    def sounds(self) -> list[Sound]:
        if self.pocket:
            return [Sound(0.0, "star", 0.5, note=5), Sound(0.15, "applause", 0.25)]
        return [Sound(0.0, "win", 0.3), Sound(0.15, "applause", 0.8)]


def highlight_of(game: CueGame[Any], replay: AnyReplay, clip: StrikeClip[Any]) -> Highlight | None:
    """What is worth marking in the replay's last step, which `clip` shows."""
    states = replay.states
    before = states[-2]
    result = game.shot_result(before, states[-1])
    if not (result.scored and clip.pots):
        return None
    drops = [event for event in clip.shot.events if event.kind == "pocket"]
    *_, (_, size) = running_breaks(game, states)
    if game.is_break(before):
        big = len(drops) >= _BIG_OPENING
        return Highlight(f"{len(drops)} balls on the break!", clip.pots[-1]) if big else None
    if any(size - result.points < mark <= size for mark in _MILESTONES[game.break_unit]):
        words = f"A break of {size}!" if game.break_unit == "point" else f"{size} balls in a row!"
        return Highlight(words, clip.pots[-1])
    for drop, seconds in zip(drops, clip.pots, strict=True):
        if drop.balls[0] == clip.shot.rest.first_hit[0] and drop.pocket is not None:
            cue_ball, ball = (position_of(before.balls, each) for each in (CUE_BALL, drop.balls[0]))
            pocket, length = game.table.pockets[drop.pocket].centre, game.table.length
            run = math.dist(ball, pocket) / length
            if run >= _LONG_RUN and run + math.dist(cue_ball, ball) / length >= _LONG_POT:
                return Highlight("A long pot!", seconds, pocket)
    return None


def highlight_shapes(
    highlight: Highlight, seconds: float, table: Table, camera: Camera, *, reduced_motion: bool
) -> list[Drawable]:
    """The light, `seconds` after it began. It is drawn under the balls."""
    progress, gold = seconds / HIGHLIGHT_SECONDS, CLUB_ROOM.accent
    strength = smooth(progress / 0.12) * smooth((1.0 - progress) / 0.7)
    places = [highlight.pocket] if highlight.pocket else [each.centre for each in table.pockets]
    circles = [project_circle(camera, place, table.pockets[0].radius) for place in places]
    shapes: list[Drawable] = [Glow((x, y), 4.5 * r, faded(gold, strength)) for x, y, r in circles]
    for lag in () if reduced_motion else (0.0, 0.15):
        spread = ease_out(progress - lag)
        color = faded(gold, strength * (1.0 - spread) * (spread > 0))
        shapes += (
            Ring((x, y), (1 + 2.5 * spread) * r, 0.15 * r, color, softness=1.0)
            for x, y, r in circles
        )
    return shapes
