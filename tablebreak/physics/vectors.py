"""Array types, and plane vectors stored as two rows: shape (2, ...)."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]
Point = tuple[float, float]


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
