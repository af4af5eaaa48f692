"""One strike from start to finish: line up, hit, roll, and put back what must return."""

import math
from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Generic

import numpy as np
from msgspec.structs import replace

from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CUE_BALL, S
from tablebreak.physics import Trace
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.moment import CueStick, Moment, Phase, Pot, Spin, TableMoment, fade_in
from tablebreak.scene.cue.playback.clips import CueClip
from tablebreak.scene.cue.playback.keyframes import Playback, as_tuples
from tablebreak.scene.cue.playback.trails import Trails
from tablebreak.scene.easing import clamp, ease_out, smooth
from tablebreak.scene.shapes import Scene
from tablebreak.scene.sounds import Sound, SoundKind
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.replay import Checkpoint

# Seconds. A person's own shot starts at RELEASE, since they have lined it up themselves.
RELEASE = 0.6
IMPACT = RELEASE + 0.07
_FOLLOW_THROUGH = 0.35
_POT_SHOWN = 0.5  # after a ball drops, before anything is put back
_PUTTING_BACK = 0.25


class StrikeClip(CueClip[S], Generic[S]):
    own_start = RELEASE

    def __init__(
        self,
        game: CueGame[S],
        look: TableLook,
        draw: Callable[[Moment[S], Viewport], Scene],
        setup: Setup,
        before: Checkpoint[S],
        strike: Strike,
    ) -> None:
        game.check(before.state, strike)
        self.strike = self.command = strike
        self._game, self._look, self._draw = game, look, draw
        spin = Spin(strike.top, strike.side, strike.elevation)
        call = game.call_of(before.state, strike)
        self._start = Moment.at(setup, before).with_aim(spin=spin, call=call)
        self._power = game.power(strike.speed)
        self._shot = game.trace(before.state, strike)
        self._playback = Playback(self._shot, look, np.array(before.pose))
        self._numbered = any(ball.number for ball in look.balls)

    @property
    def shot(self) -> Trace:
        return self._shot

    @property
    def fully_simulated(self) -> bool:
        return self._playback.complete

    def work(self) -> None:
        self._playback.work()

    @cached_property
    def ruled(self) -> S:
        return self._game.finish_shot(self._start.hud.state, self.strike, self._shot.rest)

    @cached_property
    def after(self) -> Checkpoint[S]:
        _, _, pose = self._playback.sample(self._settle_time - IMPACT)
        return Checkpoint(self.ruled, as_tuples(pose.round(3)))

    @cached_property
    def duration(self) -> float:
        return self._settle_time + _PUTTING_BACK * bool(self._shot.rest.potted.any())

    @cached_property
    def pots(self) -> tuple[float, ...]:
        self._shot.at(math.inf)
        return tuple(self._screen_time(e.time) for e in self._shot.events if e.kind == "pocket")

    def scene(self, seconds: float, viewport: Viewport) -> Scene:
        moment = self.moment(seconds)
        if viewport.trails:
            legs = self._trails.until(self._playback.time(seconds - IMPACT))
            moment = moment.with_table(trails=legs)
        return self._draw(moment, viewport)

    def moment(self, seconds: float) -> Moment[S]:
        start, cue = self._start, self._cue(seconds)
        if seconds < RELEASE:
            return start.with_aim(cue=cue, power=self._power * _drawn_back(seconds))
        call = start.aim.call and replace(start.aim.call, ball=None)  # its pocket stays marked
        return Moment(
            self._table(seconds),
            replace(start.aim, cue=cue, power=self._power, call=call),
            replace(start.hud, phase=Phase.SHOOTING, fade=fade_in(seconds - RELEASE)),
        )

    def _table(self, seconds: float) -> TableMoment:
        time, balls, pose = self._playback.sample(seconds - IMPACT)
        pots = tuple(
            Pot(ball, e.pocket, tuple(balls.positions[ball]), seconds - self._screen_time(e.time))
            for e in self._shot.events
            if e.pocket is not None and e.time <= time
            for ball in e.balls
        )
        if pots and self._stopped(seconds) and seconds > self._settle_time:
            returning = tuple(pot.ball for pot in pots if self.ruled.balls[pot.ball])
            returned = clamp((seconds - self._settle_time) / _PUTTING_BACK)
            return TableMoment(self.ruled.balls, as_tuples(pose), pots, returning, returned)
        places = tuple(
            None if place is None or potted else (x, y)
            for place, potted, (x, y) in zip(
                self._start.table.balls,
                balls.potted.tolist(),
                balls.positions.tolist(),
                strict=True,
            )
        )
        turns = as_tuples(self._playback.turns(seconds - IMPACT, balls)) if self._numbered else ()
        return TableMoment(places, as_tuples(pose), pots, turns=turns)

    def sounds(self, start: float, end: float) -> list[Sound]:
        if end <= IMPACT:
            return []
        early, late = (self._playback.time(at - IMPACT) for at in (start, end))
        events = self._shot.events
        first, last = (bisect_left(events, time, key=attrgetter("time")) for time in (early, late))
        sounds = []
        if start <= IMPACT:
            sounds.append(self._sound("strike", 0.0, CUE_BALL, self.strike.speed))
        for time, together in groupby(events[first:last], attrgetter("time")):
            heard: set[int] = set()
            for event in together:
                if event.kind != "roll" and event.kind != "stop":
                    sounds.append(self._sound(event.kind, time, event.balls[0], event.speed))
                    heard.update(event.balls)
            if len(heard) > 1:
                sounds += self._pack_sounds(time, heard)
        return sounds

    def _pack_sounds(self, time: float, heard: set[int]) -> list[Sound]:
        """A blow to a pack is one event, but every ball that it jolts is heard."""
        before, after = (self._shot.at(at).velocities for at in (time - 1e-9, time))
        jolts, least = np.hypot(*(after - before).T).tolist(), 0.01 * self._game.speed(1.0)
        return [
            self._sound("ball", time, ball, jolt)
            for ball, jolt in enumerate(jolts)
            if jolt > least and ball not in heard
        ]

    def _sound(self, kind: SoundKind, time: float, ball: int, speed: float) -> Sound:
        table = self._shot.table
        x, y = self._shot.at(time).positions[ball].tolist()
        along, across = (
            (2 * place - low - high) / table.length
            for place, low, high in zip((x, y), table.low, table.high, strict=True)
        )
        return Sound(
            self._screen_time(time),
            kind,
            min(speed / self._game.speed(1.0), 1.0),
            pan=along,
            upright_pan=across if self._look.table.y_down else -across,
        )

    @cached_property
    def _trails(self) -> Trails:
        return Trails(self._shot)

    @cached_property
    def _settle_time(self) -> float:
        """When the balls have stopped and the last pot has been seen."""
        stopped = self._screen_time(self._shot.duration) + 1e-6  # safe from rounding
        return max(stopped, IMPACT + _FOLLOW_THROUGH, *(at + _POT_SHOWN for at in self.pots))

    def _stopped(self, seconds: float) -> bool:
        time = self._playback.time(seconds - IMPACT)
        return self._shot.finished and time >= self._shot.duration

    def _screen_time(self, time: float) -> float:
        return IMPACT + self._playback.screen_time(time)

    def _cue(self, seconds: float) -> CueStick | None:
        ball, aim = self._start.table.balls[CUE_BALL], self.strike.aim
        if ball is None or seconds > IMPACT + _FOLLOW_THROUGH:
            return None
        if seconds < RELEASE:
            angle = math.atan2(aim[1], aim[0]) + 0.3 * (1.0 - ease_out(seconds / (0.6 * RELEASE)))
            swung = math.cos(angle), math.sin(angle)
            return CueStick(ball, swung, self._power * _drawn_back(seconds), smooth(seconds / 0.15))
        if seconds < IMPACT:
            thrust = ((seconds - RELEASE) / (IMPACT - RELEASE)) ** 2
            return CueStick(ball, aim, self._power * (1.0 - thrust))
        return CueStick(ball, aim, 0.0, 1.0 - smooth((seconds - IMPACT) / _FOLLOW_THROUGH))


def _drawn_back(seconds: float) -> float:
    return smooth((seconds / RELEASE - 0.4) / 0.55)
