"""Labelings as bit masks: bit i is set when point i is positive."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import TypeVar

from .hypotheses import Hypothesis, Point

Witnesses = dict[int, Hypothesis]
"""A hypothesis for each labeling that has one."""
Whole = tuple[int, ...]
T = TypeVar("T")


def mask_of(labels: Sequence[float]) -> int:
    return sum(1 << i for i, label in enumerate(labels) if label)


def labels_of(mask: int, count: int) -> list[int]:
    return [mask >> i & 1 for i in range(count)]


def labeling_by(hypothesis: Hypothesis, points: Sequence[Point]) -> int:
    return mask_of([hypothesis.holds(*point) for point in points])


def mistakes(given: int, wanted: int) -> list[int]:
    """The indices of the points on which two labelings differ."""
    differing = given ^ wanted
    return [i for i in range(differing.bit_length()) if differing >> i & 1]


def flipped(mask: int, index: int) -> int:
    """The labeling with one point's label changed."""
    return mask ^ (1 << index)


def magnified(points: Sequence[Point]) -> tuple[list[Whole], int]:
    """The points times the least factor that makes them whole, and that factor.

    Whole numbers are as exact as fractions, and far quicker.
    """
    scale = math.lcm(*(value.denominator for point in points for value in point))
    return [tuple(v.numerator * (scale // v.denominator) for v in p) for p in points], scale


def split(points: Sequence[T], mask: int) -> tuple[list[T], list[T]]:
    """The positive points and the negative ones."""
    positive = [point for i, point in enumerate(points) if mask >> i & 1]
    return positive, [point for i, point in enumerate(points) if not mask >> i & 1]


def margin(points: Sequence[Point]) -> Fraction:
    """Some room to leave beyond the points: a fifth of their extent."""
    extents = (max(values) - min(values) for values in zip(*points, strict=True))
    return max(extents, default=Fraction(0)) / 5 or Fraction(1)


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
