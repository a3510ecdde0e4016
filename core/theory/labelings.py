"""Labelings as bit masks: bit i is set when point i is positive."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from .hypotheses import Hypothesis, Point

Witnesses = dict[int, Hypothesis]
"""A hypothesis for each labeling that has one."""


def split(points: Sequence[Point], mask: int) -> tuple[list[Point], list[Point]]:
    """The positive points and the negative ones."""
    positive = [point for i, point in enumerate(points) if mask >> i & 1]
    return positive, [point for i, point in enumerate(points) if not mask >> i & 1]


def margin(points: Sequence[Point]) -> Fraction:
    """Some room to leave beyond the points: a tenth of their extent."""
    extents = (max(values) - min(values) for values in zip(*points, strict=True))
    return max(extents, default=Fraction(0)) / 10 or Fraction(1)


def thresholds(
    values: Sequence[Fraction], room: Fraction
) -> Iterator[tuple[int, Fraction, Fraction]]:
    """Every way to call the values above a threshold positive.

    Each is the labeling, the threshold (midway between two values, or `room` beyond them all),
    and the threshold's distance from the nearest value.
    """
    levels = sorted(set(values)) or [Fraction(0)]
    for low, high in pairwise([levels[0] - 2 * room, *levels, levels[-1] + 2 * room]):
        mask = sum(1 << i for i, value in enumerate(values) if value >= high)
        yield mask, (low + high) / 2, (high - low) / 2
