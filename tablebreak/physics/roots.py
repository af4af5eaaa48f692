"""When a parabola first reaches a line or a circle. Callers silence numpy's float warnings."""

import numpy as np

from tablebreak.physics.vectors import Floats, Ints, dot, length, travel

_MAX_STEPS = 50  # only a near graze takes this many, and it counts as a touch


def time_to_close(gap: Floats, rate: Floats, acceleration: Floats) -> Floats:
    """The first t >= 0 at which gap + rate t + acceleration t²/2 falls through zero, or inf.

    Each branch is the form of that root which subtracts no like quantities, so a vanishing
    acceleration is harmless, and a gap of zero that is closing gives zero.
    """
    root = np.sqrt(rate * rate - 2.0 * acceleration * gap)
    time = np.where(rate < 0.0, 2.0 * gap / (root - rate), (root + rate) / -acceleration)
    return np.where(time >= 0.0, time, np.inf)


def time_to_touch(
    offset: Floats, velocity: Floats, acceleration: Floats, reach: Floats, limit: Floats
) -> Floats:
    """When points on parabolas first come within `reach` of the origin; inf if after `limit`.

    A point cannot enter the circle before it crosses a tangent that it lies outside, and that
    time is a quadratic's root. So stepping from tangent to tangent never passes the contact, and
    needs no quartic. Taking the tangent where the present heading meets the circle, or passes
    nearest to it, makes one step exact for a straight path.
    """
    result = np.full(reach.shape, np.inf)
    pending: Ints = np.arange(reach.size)
    elapsed: Floats = np.zeros(reach.shape)
    for _ in range(_MAX_STEPS):
        normal = _tangent_normal(offset, velocity, reach)
        gap = np.maximum(dot(normal, offset) - reach, 0.0)
        step = time_to_close(gap, dot(normal, velocity), dot(normal, acceleration))
        elapsed = elapsed + step
        in_time = (elapsed <= limit) & (step < np.inf)
        if not np.count_nonzero(in_time):
            return result
        offset = travel(offset, velocity, acceleration, step)
        touching = in_time & (dot(offset, offset) <= reach * reach * (1.0 + 1e-9))
        result[pending[touching]] = elapsed[touching]
        (unfinished,) = (in_time ^ touching).nonzero()
        if not unfinished.size:
            return result
        velocity = velocity + acceleration * step
        offset, velocity, acceleration = (
            v[:, unfinished] for v in (offset, velocity, acceleration)
        )
        elapsed, reach, limit = (v[unfinished] for v in (elapsed, reach, limit))
        pending = pending[unfinished]
    result[pending] = elapsed

    # A point that curves in from exactly on its tangent cannot step, however far off it is.
    (far,) = (length(offset) > reach * (1.0 + 1e-6)).nonzero()
    if far.size:
        offset, velocity, acceleration = (v[:, far] for v in (offset, velocity, acceleration))
        normal, reach = offset / length(offset), reach[far]
        step = time_to_close(
            length(offset) - reach, dot(normal, velocity), dot(normal, acceleration)
        )
        offset, velocity = (
            travel(offset, velocity, acceleration, step),
            velocity + acceleration * step,
        )
        time_left = limit[far] - elapsed[far] - step
        result[pending[far]] += step + time_to_touch(
            offset, velocity, acceleration, reach, time_left
        )
    return result


def _tangent_normal(offset: Floats, velocity: Floats, reach: Floats) -> Floats:
    approach = -dot(offset, velocity)
    speed2 = dot(velocity, velocity)
    discriminant = approach * approach - speed2 * (dot(offset, offset) - reach * reach)
    # fmax drops the NaN of a point at rest, which leaves the line of centres.
    ahead = np.fmax((approach - np.sqrt(np.maximum(discriminant, 0.0))) / speed2, 0.0)
    nearest = offset + velocity * ahead
    return nearest / length(nearest)
