"""True functions on [−1, 1] that can be bent by a few handles."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from .truth import Function

Base = Literal["sine", "square", "line"]

KNOTS = np.linspace(-1, 1, 7)
BASES: dict[Base, Function] = {
    "sine": lambda x: np.sin(np.pi * x),
    "square": lambda x: x**2,
    "line": lambda x: 0.8 * x,
}


def resting_heights(base: Base) -> list[float]:
    heights: list[float] = (BASES[base](KNOTS).round(4) + 0.0).tolist()
    return heights


def reshaped(base: Base, heights: Sequence[float]) -> Function:
    """The base function, plus a natural cubic spline through how far each handle has moved.

    Handles in a straight line give just that line, with no ripple left of the base.
    """
    moves = np.subtract(heights, resting_heights(base))
    if not moves.any():
        return BASES[base]
    if np.allclose(np.diff(heights, 2), 0, atol=1e-12):
        return lambda x: (heights[-1] + heights[0]) / 2 + (heights[-1] - heights[0]) / 2 * x
    from scipy.interpolate import CubicSpline  # It is slow to load, and seldom needed.

    spline = CubicSpline(KNOTS, moves, bc_type="natural")
    return lambda x: BASES[base](x) + spline(x)
