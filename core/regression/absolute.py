"""The line with the least Σ|r|, exactly, with all its ties.

Some best line passes through two of the points. So hold the line at one point that it meets, turn
it about that point to the best slope, and repeat until no turn helps. The loss is convex, so that
is the minimum. The points are scaled to whole numbers, which makes every comparison exact.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

import numpy as np

from ..inputs import Floats
from ..written import as_whole_numbers
from .line import Line

Point = tuple[int, int]


@dataclass(frozen=True)
class AbsoluteFit:
    loss: Fraction
    """The least Σ|r|."""
    corners: tuple[Line, ...]
    """The best line. Where there are several, every weighted mean of them is best too."""
    turns_freely: bool = False
    """All x are equal: the corners are flat, and any slope through them is as good."""

    @property
    def is_unique(self) -> bool:
        return len(self.corners) == 1 and not self.turns_freely


def least_absolute(x: Floats, y: Floats) -> AbsoluteFit:
    """For at least one point."""
    (xs, x_unit), (ys, y_unit) = as_whole_numbers(x), as_whole_numbers(y)
    points = sorted(zip(xs, ys, strict=True))
    if points[0][0] == points[-1][0]:
        medians = sorted({points[(len(ys) - 1) // 2][1], points[len(ys) // 2][1]})
        flat = tuple(Line(median * y_unit, Fraction(0)) for median in medians)
        return AbsoluteFit(sum(abs(v - medians[0]) for v in ys) * y_unit, flat, True)

    line = _best_through(points[len(points) // 2], points)
    while helps := [pivot for pivot, _, change in _turns(line, points) if change < 0]:
        line = _best_through(helps[len(helps) // 2], points)

    corners = [line]
    for corner in corners:  # Grows as turns that change nothing lead to further corners.
        for pivot, sign, change in _turns(corner, points):
            if change == 0 and (tie := _next_corner(corner, pivot, sign, points)) not in corners:
                corners.append(tie)
    misses, scale = _residuals(line, points)
    lines = tuple(Line(c.w0 * y_unit, c.w1 * y_unit / x_unit) for c in corners)
    return AbsoluteFit(Fraction(sum(map(abs, misses)), scale) * y_unit, lines)


def _through(pivot: Point, slope: Fraction) -> Line:
    return Line(pivot[1] - slope * pivot[0], slope)


def _best_through(pivot: Point, points: list[Point]) -> Line:
    """Σ|r| = Σ|Δx| · |Δy/Δx − slope|, so the best slope is the median of Δy/Δx weighted by |Δx|."""
    steps = [(x - pivot[0], y - pivot[1]) for x, y in points if x != pivot[0]]
    # Two different slopes differ by at least 1 / width², so this many bits tell them apart.
    bits = 2 * (points[-1][0] - points[0][0]).bit_length()
    steps.sort(key=lambda step: (step[1] << bits) // step[0])
    weights = list(accumulate(abs(dx) for dx, _ in steps))
    dx, dy = next(s for s, weight in zip(steps, weights, strict=True) if 2 * weight >= weights[-1])
    return _through(pivot, Fraction(dy, dx))


def _residuals(line: Line, points: list[Point]) -> tuple[list[int], int]:
    """The residuals times a common denominator, and that denominator."""
    scale = line.w1.denominator
    w0, w1 = int(line.w0 * scale), line.w1.numerator
    return [y * scale - w0 - w1 * x for x, y in points], scale


def _turns(line: Line, points: list[Point]) -> Iterator[tuple[Point, int, int]]:
    """For each point on the line and each way to turn about it, the derivative of Σ|r|."""
    misses = list(zip(_residuals(line, points)[0], points, strict=True))
    met = [point for miss, point in misses if miss == 0]
    balance = sum(1 if miss > 0 else -1 for miss, _ in misses if miss)
    moment = sum(x if miss > 0 else -x for miss, (x, _) in misses if miss)
    total, before = sum(x for x, _ in met), 0
    for k, (x, y) in enumerate(met):
        leaving = (2 * k - len(met)) * x + total - 2 * before  # Σ|xᵢ − x| over the points met.
        before += x
        for sign in (1, -1):
            yield (x, y), sign, leaving - sign * (moment - balance * x)


def _next_corner(line: Line, pivot: Point, sign: int, points: list[Point]) -> Line:
    """Turn the line about the pivot until it meets another point."""
    slopes = (Fraction(y - pivot[1], x - pivot[0]) for x, y in points if x != pivot[0])
    ahead = [slope for slope in slopes if sign * (slope - line.w1) > 0]
    return _through(pivot, min(ahead) if sign > 0 else max(ahead))


def distances_to_levels(residuals: Floats, moves: Floats, levels: Floats) -> Floats:
    """For each level and each move, the t ≥ 0 at which Σ|r − t · move| reaches that level.

    The residuals are a best line's. A move is a row of changes, one for each prediction. Along it
    the loss is piecewise linear, with a bend wherever a residual changes sign.
    """
    sizes = np.abs(moves)
    shrinks = residuals * moves > 0
    bends = np.divide(residuals, moves, out=np.zeros_like(moves), where=shrinks)
    order = np.argsort(bends, axis=1)
    bends, sizes = (np.take_along_axis(array, order, axis=1) for array in (bends, sizes))
    slopes = 2 * sizes.cumsum(axis=1) - sizes.sum(axis=1, keepdims=True)  # After each bend.
    before = np.column_stack([-sizes.sum(axis=1), slopes[:, :-1]])
    losses = np.abs(residuals).sum() + (before * np.diff(bends, prepend=0)).cumsum(axis=1)

    last = (losses[None] <= levels[:, None, None]).sum(axis=2) - 1
    rows = np.arange(len(moves))
    distances: Floats = (
        bends[rows, last] + (levels[:, None] - losses[rows, last]) / slopes[rows, last]
    )
    return distances
