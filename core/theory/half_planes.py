"""What a straight boundary can do to points in the plane.

Turn a direction u once round. The order of the points by u·p changes only when u is perpendicular
to the line through two of them, so one direction between each two such moments shows every order.
"""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cmp_to_key
from itertools import combinations, pairwise

from .hypotheses import HalfPlane, Point
from .labelings import Whole, Witnesses, magnified, margin

Direction = tuple[int, int]
AXES = ((1, 0), (0, 1), (-1, 0), (0, -1))


def cross(u: Direction, v: Direction) -> int:
    """Positive when v is less than half a turn anticlockwise from u."""
    return u[0] * v[1] - u[1] * v[0]


def critical_directions(vectors: Iterable[Whole]) -> list[Direction]:
    """The axes and both perpendiculars of each non-zero vector, anticlockwise from (1, 0)."""
    upper = {(1, 0), (0, 1)}
    for x, y in vectors:
        if x and y:
            common = math.gcd(x, y) * (1 if x > 0 else -1)
            upper.add((-y // common, x // common))
    ordered = sorted(upper, key=cmp_to_key(cross), reverse=True)
    return ordered + [(-x, -y) for x, y in ordered]


def between(directions: Sequence[Direction], *mixes: tuple[int, int]) -> list[Direction]:
    """For each two neighbours u and v, and each mix (s, t), a direction near su + tv."""
    found = []
    for u, v in zip(directions, [*directions[1:], directions[0]], strict=True):
        # Cross-multiplying by the sizes weighs the two about equally, in whole numbers.
        size_u, size_v = abs(u[0]) + abs(u[1]), abs(v[0]) + abs(v[1])
        for s, t in mixes:
            x, y = (s * size_v * u[k] + t * size_u * v[k] for k in (0, 1))
            found.append((x // math.gcd(x, y), y // math.gcd(x, y)))
    return found


def turning_points(points: Sequence[Point]) -> list[Direction]:
    """The directions at which the order of the points changes, and the axes."""
    pairs = combinations(magnified(points)[0], 2)
    return critical_directions((p[0] - q[0], p[1] - q[1]) for p, q in pairs)


def heights(points: Sequence[Point], u: Direction) -> list[Fraction]:
    return [u[0] * x + u[1] * y for x, y in points]


def length(u: Direction) -> int:
    """‖u‖, rounded down. It only measures room, and never decides a label."""
    return math.isqrt(u[0] ** 2 + u[1] ** 2)


def _widest_cuts(points: Sequence[Point], directions: Iterable[Direction]) -> Witnesses:
    """For each labeling, the cut across one of the directions that leaves the most room."""
    whole, scale = magnified(points)
    widest: dict[int, tuple[int, int, Direction, int]] = {}
    for u in directions:
        order = sorted((u[0] * x + u[1] * y, 1 << i) for i, (x, y) in enumerate(whole))
        mask, size = (1 << len(whole)) - 1, u[0] ** 2 + u[1] ** 2
        for (low, bit), (high, _) in pairwise(order):
            mask -= bit
            # The squared width of the gap is gap / size.
            gap, best = (high - low) ** 2, widest.get(mask)
            if gap and (best is None or gap * best[1] > best[0] * size):
                widest[mask] = gap, size, u, low + high
    found: Witnesses = {
        mask: HalfPlane(*u, Fraction(twice, 2 * scale)) for mask, (_, _, u, twice) in widest.items()
    }
    beyond = max((x for x, _ in points), default=Fraction(0)) + margin(points)
    return found | {(1 << len(whole)) - 1: HalfPlane(-1, 0, -beyond), 0: HalfPlane(1, 0, beyond)}


def half_planes(points: Sequence[Point]) -> Witnesses:
    """The widest cut is parallel or perpendicular to the line through some two points."""
    across = turning_points(points)
    return _widest_cuts(points, dict.fromkeys([*across, *((-y, x) for x, y in across)]))


def stumps(points: Sequence[Point]) -> Witnesses:
    return _widest_cuts(points, AXES)


def half_planes_through_origin(points: Sequence[Point]) -> Witnesses:
    """The boundary is negative, so one that runs through points gives labelings of its own."""
    critical, found = critical_directions(magnified(points)[0]), Witnesses()
    for u in [*between(critical, (1, 1)), *critical]:
        mask = sum(1 << i for i, height in enumerate(heights(points, u)) if height > 0)
        found.setdefault(mask, HalfPlane(*u, Fraction(0)))
    return found
