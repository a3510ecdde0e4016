"""Signed, absolute and squared loss, and the surfaces that the first two make over the weights.

Lifts and turns are distances along the axes of `surface.bowl_axes`.
"""

import math
from fractions import Fraction
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from ..inputs import Floats
from ..written import differences
from .absolute import AbsoluteFit, distances_along_rays
from .line import Line, Sums, residuals
from .surface import signed_error

Loss = Literal["squared", "absolute", "signed"]


def priced(loss: Loss, misses: ArrayLike) -> Floats:
    """r², |r| or r itself, for each residual."""
    r: Floats = np.asarray(misses, float)
    if loss == "squared":
        return r * r
    return np.abs(r) if loss == "absolute" else r


def absolute_error(misses: Floats) -> float:
    """Σ|r|."""
    return float(np.abs(misses).sum())


def resolved_signed_error(sums: Sums, line: Line) -> Fraction:
    """Σr, or 0 if the line is as near to the mean point as a float w₀ can bring it."""
    total = signed_error(sums, line)
    rounding = 1e-14 * sums.n * (abs(line.w0) + abs(sums.mean_y))
    return Fraction(0) if abs(total) < rounding else total


def signed_errors(n: int, lifts: Floats) -> Floats:
    """Σr = −ρ√N of the lines lifted by ρ from the mean point, however they are turned."""
    return -math.sqrt(n) * lifts


def absolute_rise(n: int, lift: float) -> float:
    """ρ√N: what lifting a line by ρ adds to Σ|r|, once it is above all the points."""
    return math.sqrt(n) * lift


def middle_line(fit: AbsoluteFit) -> Line:
    """The mean of the corners. It has the least Σ|r| too, and lies amid the lines that tie."""
    count = Fraction(len(fit.corners))
    w0 = sum(corner.w0 for corner in fit.corners) / count
    w1 = sum(corner.w1 for corner in fit.corners) / count
    return Line(w0, w1)


class AbsoluteContours:
    """Finds the contours of Σ|r| along rays from a line that has the least of it.

    A unit step along the ray at an angle θ lifts the line by cos θ and turns it by sin θ, and so
    moves its prediction at x by cos θ / √N + sin θ (x − x̄) / √Sxx.
    """

    def __init__(self, x: Floats, y: Floats, sums: Sums, centre: Line, angles: Floats) -> None:
        offsets = differences(x, x[0])
        offsets = (offsets - offsets.mean()) / (math.sqrt(sums.sxx) or 1)
        self._design = np.column_stack([np.full(sums.n, 1 / math.sqrt(sums.n)), offsets])
        self._rays = np.column_stack([np.cos(angles), np.sin(angles)])
        self._misses = residuals(x, y, centre)

    def at(self, levels: Floats) -> tuple[Floats, Floats]:
        """The lifts and turns at which Σ|r| has these values: a row a level, a column a ray."""
        distances = distances_along_rays(self._misses, self._design, self._rays, levels)
        cos, sin = self._rays.T
        return distances * cos, distances * sin
