"""Why a pot was missed, found by playing it again with one thing changed at a time."""

import math
from typing import Any, Literal

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from tablebreak.ai.aiming import aim_to_send
from tablebreak.ai.geometry import turned
from tablebreak.ai.pockets import pocket_lines
from tablebreak.games import CUE_GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import Call, Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.infer_call import infer_pot
from tablebreak.games.cue.state import CUE_BALL, CueState, as_arrays
from tablebreak.physics import Rest, Trace, trace
from tablebreak.physics.vectors import Bools, Floats, cross, dot, length

Cause = Literal[
    "thin",  # by `aim_error`, as are the next three
    "thick",
    "left",  # the pot was straight, so neither thin nor thick: the aim was too far left
    "right",
    "soft",  # the same aim pots at `speed`
    "hard",  # likewise: the jaws spat it out, or the pace changed the throw
    "in-off",  # the ball dropped, but so did the cue ball
    "wrong-ball",  # the cue ball met `other` first
    "blocked",  # `other` was in the object ball's way
    "no-pot",  # the ball does not go in that pocket from here with this stroke
]

_OFFSETS = np.linspace(-1.0, 1.0, 241)  # of the sweep, around the aim that geometry gives
_STRAIGHT = 3.0  # degrees of cut
_BANKED = 45.0  # degrees between a ball's way and its pocket
_NEARBY = 5.0  # degrees either side of an indirect aim
_OTHER_SPEEDS: tuple[tuple[Cause, float], ...] = (("soft", 2.5), ("hard", 0.5))
_SPEED_FACTORS = np.array(
    [1.15, 0.87, 1.3, 0.75, 1.5, 0.6, 1.8, 0.45, 2.3, 3.0, 4.0]
)  # nearest first


class Diagnosis(Struct, frozen=True):
    """`ball` and `pocket` are the pot that the strike was taken to be for.

    Angles are in degrees, and positive to the player's left as the table is drawn.
    """

    cause: Cause
    ball: int
    pocket: int
    aim_error: float = 0.0  # from the middle of the aims that pot with this speed and spin
    squirt: float = 0.0  # how far side spin pushed the cue ball off the line of the cue
    swerve: float = 0.0  # how far its path then bent, seen from where it started
    throw: float = 0.0  # how far friction took the object ball off the line of centres
    speed: float | None = None  # one that would have potted it
    other: int | None = None


def diagnose(
    setup: Setup, state: CueState, strike: Strike, pot: tuple[int, int] | None = None
) -> Diagnosis | None:
    """None if no pot was missed: the strike scored, or was a break, a called safety or a push out.

    The ball and pocket meant are `pot`, or those called, or those that an onlooker would read. It
    takes about 0.05 s.
    """
    game = CUE_GAMES[setup.game]
    game.check(state, strike)
    targets, call = game.targets(state), Call(*pot) if pot else strike.call
    if (call and call.intent) or (game.has_safety_play and game.is_break(state)):
        return None
    if call is None or call.pocket is None:
        call = infer_pot(game.table, state.balls, strike.aim, targets)
    assert call.ball is not None
    assert call.pocket is not None
    attempt = _PotAttempt(game, state, strike, call.ball, call.pocket)
    rest = attempt.rest
    if attempt.pots(rest)[0]:
        return attempt.finding("in-off") if rest.potted[0, CUE_BALL] else None
    scored = game.shot_result(state, game.finish_shot(state, strike, rest)).scored
    return None if scored else attempt.fault()


class _PotAttempt:
    def __init__(
        self, game: CueGame[Any], state: CueState, strike: Strike, ball: int, pocket: int
    ) -> None:
        self._game, self._table, self._state = game, game.table, state
        self._strike, self._ball, self._pocket = strike, ball, pocket
        self._places = as_arrays(state.balls)[0].T
        self._aim = np.c_[[*strike.aim]]
        self._leftward = -1.0 if game.table.y_down else 1.0
        self.rest = self._play(self._aim, np.array([strike.speed]))

    def fault(self) -> Diagnosis:
        strike = self._strike
        speeds = np.minimum(strike.speed * _SPEED_FACTORS, self._game.speed(1.0))
        good_speeds = speeds[self.pots(self._play(self._aim.repeat(speeds.size, axis=1), speeds))]
        moved = set(self.rest.moved[0].nonzero()[0].tolist())
        fell_short = not self.rest.cushioned[0, self._ball] and moved <= {CUE_BALL, self._ball}
        if fell_short and (good_speeds > strike.speed).any():
            return self._wrong_speed("soft", good_speeds[good_speeds > strike.speed])

        aims = self._sweep()
        swept = self._play(aims, np.full(aims.shape[1], strike.speed))
        if (pots := self.pots(swept)).any():
            best = _middle_of_the_widest_run(pots)
            return self._wrong_aim(aims[:, best], self._cut(swept.contact[best]))
        if self._is_indirect() and (found := self._nearby()):
            return found
        if obstacle := self._obstacle(aims[:, aims.shape[1] // 2]):
            return obstacle
        if good_speeds.size:
            return self._wrong_speed(
                "soft" if good_speeds[0] > strike.speed else "hard", good_speeds
            )
        return self._wrong_aim_and_speed(aims) or self.finding("no-pot")

    def finding(self, cause: Cause, **details: Any) -> Diagnosis:
        squirt, swerve, throw = (self._leftward * each for each in self._deflections())
        return Diagnosis(
            cause, self._ball, self._pocket, squirt=squirt, swerve=swerve, throw=throw, **details
        )

    def _is_indirect(self) -> bool:
        """Whether it was played off a cushion or a ball, as a bank, a kick or a combination is."""
        place, table = self._places[:, self._ball], self._table
        way = np.subtract(table.pockets[self._pocket].centre, place)
        offset = place - self._places[:, CUE_BALL]
        sent = place - self.rest.contact[0]
        off_line = abs(cross(self._aim[:, 0], offset)) > 4.0 * table.ball_radius
        hit = self.rest.first_hit[0] == self._ball
        return bool(off_line or (hit and abs(_degrees(sent, way)) > _BANKED))

    def _nearby(self) -> Diagnosis | None:
        aims = turned(self._aim, _NEARBY * _OFFSETS)
        pots = self.pots(self._play(aims, np.full(aims.shape[1], self._strike.speed)))
        return (
            self._wrong_aim(aims[:, _middle_of_the_widest_run(pots)], 0.0) if pots.any() else None
        )

    def _wrong_aim_and_speed(self, aims: Floats) -> Diagnosis | None:
        """No aim pots at this speed, and no speed with this aim, but another of each may."""
        for cause, pace in _OTHER_SPEEDS:
            speed = min(self._strike.speed * pace, self._game.speed(1.0))
            pots = self.pots(self._play(aims, np.full(aims.shape[1], speed)))
            if pots.any():
                error = self._error_from(aims[:, _middle_of_the_widest_run(pots)])
                return self.finding(cause, aim_error=error, speed=speed)
        return None

    def _obstacle(self, aim: Floats) -> Diagnosis | None:
        """The ball that spoils the pot even with the right `aim`."""
        path = self._trace(replace(self._strike, aim=tuple(aim.tolist())))
        first_hit = int(path.rest.first_hit[0])
        if first_hit not in (self._ball, -1):
            return self.finding("wrong-ball", other=first_hit)
        meetings = (event for event in path.events if event.kind in ("ball", "cushion"))
        for event in meetings:
            if self._ball in event.balls and CUE_BALL not in event.balls:
                others = set(event.balls) - {self._ball}
                return self.finding("blocked", other=others.pop()) if others else None
        return None

    def _wrong_speed(self, cause: Cause, good_speeds: Floats) -> Diagnosis:
        return self.finding(cause, speed=float(good_speeds[:2][-1]))  # the nearest may only just do

    def _wrong_aim(self, aim: Floats, cut: float) -> Diagnosis:
        error = self._error_from(aim)
        cause: Cause = "left" if error > 0.0 else "right"
        if abs(cut) > _STRAIGHT:  # to cut a ball to the left is to aim to its right
            cause = "thick" if (error > 0.0) == (cut > 0.0) else "thin"
        return self.finding(cause, aim_error=error)

    def _cut(self, contact: Floats) -> float:
        """How far to the left the ball is sent from the cue ball's way, which ends at `contact`."""
        origin, ball = self._places[:, CUE_BALL], self._places[:, self._ball]
        return self._leftward * _degrees(contact - origin, ball - contact)

    def _error_from(self, aim: Floats) -> float:
        return self._leftward * _degrees(aim, self._aim[:, 0])

    def _sweep(self) -> Floats:
        """Aims (2, K) around the one that should pot."""
        strike, table = self._strike, self._table
        origin, ball = self._places[:, [CUE_BALL]], self._places[:, [self._ball]]
        way = pocket_lines(table, ball[..., None]).way[:, self._pocket, 0]
        cue = np.array([strike.speed]), np.array([strike.top]), np.array([strike.side])
        ideal = aim_to_send(table, origin, ball, way, cue)
        swerve = self._deflections()[1]
        reach = math.degrees(table.ball_radius / length(ball - origin).item()) + 0.3 * abs(swerve)
        return turned(ideal, reach * _OFFSETS - swerve)

    def _deflections(self) -> tuple[float, float, float]:
        """Squirt, swerve and throw, toward +y from +x."""
        strike, contact = self._strike, self.rest.contact[0]
        if not self._table.has_spin:
            return 0.0, 0.0, 0.0
        velocity, _ = self._game.motion(strike)
        squirt = _degrees(self._aim[:, 0], velocity)
        path = self._trace(strike)
        met = next((event for event in path.events if event.kind != "roll"), None)
        if met is None:
            return squirt, 0.0, 0.0
        after = path.at(met.time + 1e-6)
        swerve = _degrees(velocity, after.positions[CUE_BALL] - self._places[:, CUE_BALL])
        if met.kind != "ball" or self._ball not in met.balls:
            return squirt, swerve, 0.0
        centres = self._places[:, self._ball] - contact
        return squirt, swerve, _degrees(centres, after.velocities[self._ball])

    def _play(self, aims: Floats, speeds: Floats) -> Rest:
        strike = self._strike
        spin = strike.top, strike.side, strike.elevation
        return self._game.try_strikes(self._state, aims.T, speeds, *spin)

    def _trace(self, strike: Strike) -> Trace:
        positions, present = as_arrays(self._state.balls)
        return trace(self._table, positions, *self._game.motion(strike), on_table=present)

    def pots(self, rest: Rest) -> Bools:
        pots: Bools = (rest.pockets[:, self._ball] == self._pocket) & (rest.first_hit == self._ball)
        return pots


def _middle_of_the_widest_run(marks: Bools) -> int:
    starts, stops = np.diff(np.r_[0, marks, 0]).nonzero()[0].reshape(-1, 2).T
    widest = (stops - starts).argmax()
    return int(starts[widest] + stops[widest] - 1) // 2


def _degrees(start: Floats, end: Floats) -> float:
    return math.degrees(math.atan2(cross(start, end), dot(start, end)))
