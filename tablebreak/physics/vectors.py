"""Array types, and plane vectors stored as two rows: shape (2, ...)."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]
Point = tuple[float, float]
Quaternion = tuple[float, float, float, float]  # x, y, z, w


def dot(a: Floats, b: Floats) -> Floats:
    """Spelled out because matrix products differ in the last bit between batch sizes."""
    products = a * b
    total: Floats = products[0] + products[1]
    return total


def length(vector: Floats) -> Floats:
    return np.sqrt(dot(vector, vector))


def travel(position: Floats, velocity: Floats, acceleration: Floats, time: Floats) -> Floats:
    """The point reached along a parabola."""
    return position + (velocity + acceleration * (0.5 * time)) * time


def cross(a: Floats, b: Floats) -> Floats:
    """How far `b` points to the left of `a`, with z up."""
    total: Floats = a[0] * b[1] - a[1] * b[0]
    return total


def left_of(vector: Floats) -> Floats:
    """A quarter turn from +x toward +y."""
    return np.array([-vector[1], vector[0]])


def heading(degrees: ArrayLike) -> Floats:
    """The unit vector (cos, sin) by Taylor's series, since libraries differ in the last bit."""
    angle = np.asarray(degrees, dtype=np.float64)
    quarters = np.rint(angle / 90.0)
    x = (angle - 90.0 * quarters) * (np.pi / 180.0)
    cos = sin = np.ones_like(x)
    for n in range(18, 0, -2):
        cos, sin = 1.0 - cos * x * x / (n * (n - 1)), 1.0 - sin * x * x / (n * (n + 1))
    sin = sin * x
    vector = np.where(quarters % 2 == 0, [cos, sin], [-sin, cos])
    return np.where(quarters % 4 < 2, vector, -vector) + 0.0  # adding zero turns -0.0 into 0.0
