"""Whether a class can make the rows of P positive and those of Q negative. All is exact."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np


def whole(points: np.ndarray) -> np.ndarray:
    """The decimals as written, magnified to Python's unbounded integers."""
    exact = [Fraction(str(value)) for value in points.ravel()]
    scale = np.lcm.reduce(np.array([1, *(value.denominator for value in exact)], object))
    return np.array([int(value * scale) for value in exact], object).reshape(points.shape)


def count(points: np.ndarray, realises: Callable[..., bool]) -> dict[str, float]:
    points = whole(points)
    labelings = np.array(list(product([False, True], repeat=len(points))), bool)
    found = sum(realises(points[labels], points[~labels]) for labels in labelings)
    return {"count": found, "total": len(labelings)}


def sauer(n: int, most: int) -> dict[str, float]:
    """Sauer's bound counts the subsets of n points that have at most VC(H) members."""
    return {"sauer": sum(sum(members) <= most for members in product((0, 1), repeat=n))}


def feasible(rows: np.ndarray) -> bool:
    """Whether some w has rows @ w > 0. Fourier and Motzkin eliminate one unknown at a time."""
    while rows.shape[1] > 1:
        first = rows[:, 0]
        up, down = rows[first > 0][:, None], rows[first < 0]
        mixed = (up[..., :1] * down - down[:, :1] * up).reshape(-1, rows.shape[1])
        rows = np.vstack([rows[first == 0], mixed])[:, 1:]
    return bool((rows > 0).all() or (rows < 0).all())


def hyperplane(P: np.ndarray, Q: np.ndarray) -> bool:
    return feasible(np.vstack([np.insert(P, 0, 1, axis=1), -np.insert(Q, 0, 1, axis=1)]))


def through_origin(P: np.ndarray, Q: np.ndarray) -> bool:
    """The labels change only where θ is perpendicular to a point, so try those and their sums."""
    turned = [(-y, x) for x, y in (*P, *Q)] + [(1, 0), (0, 1)]
    normals = np.vstack([np.array(turned, object), -np.array(turned, object)])
    thetas = (normals[:, None] + normals).reshape(-1, 2)
    works = (thetas @ P.T > 0).all(axis=1) & (thetas @ Q.T <= 0).all(axis=1)
    return bool((works & (thetas != 0).any(axis=1)).any())


def centred_circle(P: np.ndarray, Q: np.ndarray) -> bool:
    return hyperplane((P * P).sum(axis=1, keepdims=True), (Q * Q).sum(axis=1, keepdims=True))


def disc(P: np.ndarray, Q: np.ndarray) -> bool:
    """Some centre z must be nearer to each p than to each q, which is linear in z."""
    rows = [(q @ q - p @ p, *(2 * (p - q))) for p, q in product(P, Q)]
    return feasible(np.array([(1, 0, 0), *rows], object))


def box(P: np.ndarray, Q: np.ndarray) -> bool:
    return not len(P) or not ((P.min(axis=0) <= Q) & (P.max(axis=0) >= Q)).all(axis=1).any()


def stump(P: np.ndarray, Q: np.ndarray) -> bool:
    return any(hyperplane(P[:, [axis]], Q[:, [axis]]) for axis in (0, 1))


def convex(P: np.ndarray, Q: np.ndarray) -> bool:
    return all(hyperplane(P, q[None]) for q in Q)


def triangle(P: np.ndarray, Q: np.ndarray) -> bool:
    """Three outward normals, each under 180° from the next, must cut off every q."""
    if not len(P) or not len(Q):
        return True
    turned = [(-y, x) for x, y in (P[:, None] - Q).reshape(-1, 2) if x or y] + [(1, 0), (0, 1)]
    ends = {(sign * x, sign * y) for x, y in turned for sign in (1, -1)}
    around = {(y < 0, Fraction(x if y < 0 else -x, abs(x) + abs(y))): (x, y) for x, y in ends}
    a = np.array([around[angle] for angle in sorted(around)], object)
    b = np.roll(a, 1, axis=0)
    normals = np.vstack([2 * a + b, a + b, a + 2 * b])
    cuts = (normals @ Q.T > (normals @ P.T).max(axis=1, keepdims=True)) @ 2 ** np.arange(len(Q))
    turns = (normals @ (normals[:, ::-1] * [1, -1]).T > 0).astype(float)
    alike = {int(cut): cuts == cut for cut in cuts}
    return any(
        (turns[alike[i]][:, alike[j]] @ turns[alike[j]] * turns.T[alike[i]])[:, alike[k]].any()
        for i, j, k in product(alike, repeat=3)
        if i | j | k == 2 ** len(Q) - 1
    )


def half_interval(P: np.ndarray, Q: np.ndarray) -> bool:
    return bool((P.max(initial=0) < Q).all())


def runs(P: np.ndarray, Q: np.ndarray) -> float:
    """How many intervals it takes: the gaps between negative points that hold a positive one."""
    return np.inf if (P == Q.T).any() else len(set((P > Q.T).sum(axis=1)))


def one_interval(P: np.ndarray, Q: np.ndarray) -> bool:
    return runs(P, Q) <= 1


def two_intervals(P: np.ndarray, Q: np.ndarray) -> bool:
    return runs(P, Q) <= 2


def three_intervals(P: np.ndarray, Q: np.ndarray) -> bool:
    return runs(P, Q) <= 3


def sine(numerators: np.ndarray) -> dict[str, float]:
    """sin(θx) > 0 with x magnified to whole numbers. Signs change only at multiples of π."""
    step = 2 * np.lcm.reduce(numerators)  # θ = πj / step misses no labeling.
    phases = np.outer(range(2 * step), numerators) % (2 * step)
    labelings = np.unique((phases > 0) & (phases < step), axis=0)
    return {"count": len(labelings), "total": 2 ** len(numerators)}


def sine_mistakes(x: np.ndarray, labels: np.ndarray, t: np.ndarray) -> dict[str, float]:
    """θ/π is t[0] / t[1]. The sine is positive in the first half of each period."""
    above, below = whole(t)
    positive = [0 < Fraction(above, below) * Fraction(place) % 2 < 1 for place in x]
    return {"wrong": (labels != positive).sum()}


def plane(points: np.ndarray, labels: np.ndarray, weights: np.ndarray) -> dict[str, float]:
    """The weights are (b, w₁, …), and hyperplanes shatter as many points as they have weights."""
    positive = weights[0] + points @ weights[1:] > 0
    return {"vc": len(weights), "wrong": (labels != positive).sum()}


def trees(points: np.ndarray, leaves: int, labels: np.ndarray) -> dict[str, float]:
    @cache
    def fewest(examples: tuple[tuple[float, float, int], ...]) -> float:
        """Leaves, for examples (x, y, label)."""
        if len({label for *_, label in examples}) < 2:
            return 1
        options = [
            fewest(tuple(e for e in examples if e[axis] < level))
            + fewest(tuple(e for e in examples if e[axis] >= level))
            for axis in (0, 1)
            for level in sorted({e[axis] for e in examples})[1:]
        ]
        return min(options, default=np.inf)

    labelings = product((0, 1), repeat=len(points))
    needs = [fewest(tuple(zip(*points.T, each, strict=True))) for each in labelings]
    return {
        "count": sum(need <= leaves for need in needs),
        "total": len(needs),
        "needed": fewest(tuple(zip(*points.T, labels, strict=True))),
        "enough": max(needs),
    }


def network(units: np.ndarray, relu: bool, labels: np.ndarray) -> dict[str, float]:
    """Whether an output unit can give the square's corners these labels.

    A hidden unit is active to the right of the way from (x, y) to (u, v).
    """
    *lines, a, b = whole(np.vstack([units, [0, 0, 1, 1], [0, 1, 0, 1]]))
    sums = np.array([(a - x) * (v - y) - (b - y) * (u - x) for x, y, u, v in lines]).T
    hidden = np.maximum(sums, 0) if relu else (sums > 0).astype(int)
    return {"works": hyperplane(hidden[labels == 1], hidden[labels == 0])}
