"""w·x + b > 0 in any dimension: which labelings it can give, and the perceptron that seeks one."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import numpy as np

from ..inputs import Floats
from .bounds import sauer_bound
from .inequalities import satisfying
from .labelings import Whole, labels_of, mask_of, split
from .outlines import Outline, Shape, clipped


def boolean_cube(dimension: int) -> tuple[Whole, ...]:
    return tuple(product((0, 1), repeat=dimension))


def vc_dimension(dimension: int) -> int:
    """n + 1 in n dimensions: one for each weight, and one for b."""
    return dimension + 1


def plane_labeling(weights: Whole, points: Sequence[Whole]) -> int:
    """With the weights (b, w₁, …), the points where b + w·x > 0. The plane itself is negative."""
    bias, *normal = weights
    return mask_of((bias + np.dot(points, normal) > 0).tolist())


@cache
def separable(points: tuple[Whole, ...]) -> frozenset[int]:
    """Some w must put every positive p above every negative q: (q − p)·w < 0. Then a b exists."""

    def has_plane(mask: int) -> bool:
        pairs = product(*split(points, mask))
        rows = [(*(b - a for a, b in zip(p, q, strict=True)), 0) for p, q in pairs]
        return satisfying(rows, [Fraction(0)] * len(points[0]), Fraction(1)) is not None

    return frozenset(filter(has_plane, range(1 << len(points))))


def cover_count(dimension: int, n: int) -> int:
    """Cover's count of the separable labelings of n ≥ 1 points in general position."""
    return 2 * sauer_bound(dimension, n - 1)


def perceptron(points: Sequence[Whole], mask: int, most: int) -> tuple[list[Whole], bool]:
    """The weights (b, w₁, …) before and after each update, and whether the last ones are right.

    It visits the points in turn. One that is not strictly on its own side is added to the weights
    if it is positive, and subtracted if it is negative.
    """
    signs = 2 * np.array(labels_of(mask, len(points))) - 1
    pulls = signs[:, None] * np.array([(1, *point) for point in points])
    path, turn = [np.zeros(pulls.shape[1], int)], 0
    while (wrong := np.flatnonzero(pulls @ path[-1] <= 0)).size and len(path) <= most:
        turn = min(wrong.tolist(), key=lambda i: (i - turn) % len(points))
        path.append(path[-1] + pulls[turn])
        turn += 1
    return [tuple(weights.tolist()) for weights in path], not wrong.size


def positive_side(weights: Whole, seen: Shape) -> Outline:
    """The part of a window in which b + w₁x + w₂y > 0."""
    if not any(weights):
        return Outline([])
    bias, w1, w2 = weights
    return Outline([clipped(seen, [(-w1, -w2, bias)])])


def section(weights: Whole, low: float, high: float) -> Floats:
    """The corners, in order, of the polygon in which a plane meets the cube [low, high]³."""
    bias, normal = weights[0], np.array(weights[1:], float)
    crossings = []
    for p, q in combinations(map(np.array, product((low, high), repeat=3)), 2):
        a, b = normal @ p + bias, normal @ q + bias
        if (p != q).sum() == 1 and (a > 0) != (b > 0):
            crossings.append(p + a / (a - b) * (q - p))
    corners = np.array(crossings).reshape(-1, 3)
    if len(corners) < 3:
        return corners[:0]
    spokes = corners - corners.mean(axis=0)
    in_order: Floats = corners[
        np.argsort(np.arctan2(spokes @ np.cross(normal, spokes[0]), spokes @ spokes[0]))
    ]
    return in_order
