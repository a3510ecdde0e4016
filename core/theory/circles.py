"""What circles can do to points in the plane."""

from collections.abc import Sequence
from fractions import Fraction

from .hypotheses import CentredCircle, Disc, Point, squared_distance
from .labelings import Witnesses, margin, split, thresholds

Constraint = tuple[Fraction, Fraction, Fraction]
"""(a, b, c) stands for ax + by < c."""


def centred_circles(points: Sequence[Point]) -> Witnesses:
    """Only the distance from the origin matters: a threshold on it, with either side positive."""
    squares, room = [x * x + y * y for x, y in points], margin(points) ** 2
    return {
        mask: CentredCircle(sign, level)
        for sign in (1, -1)
        for mask, level, _ in thresholds([sign * square for square in squares], room)
    }


def discs(points: Sequence[Point]) -> Witnesses:
    """Add the points one at a time: only a labeling that has a disc can extend to one."""
    room = margin(points)
    masks, found = [0], {0: _disc([], [], room)}
    for count in range(1, len(points) + 1):
        tried = [*masks, *(mask | 1 << (count - 1) for mask in masks)]
        found = {mask: _disc(*split(points[:count], mask), room) for mask in tried}
        masks = [mask for mask in tried if found[mask]]
    return {mask: disc for mask, disc in found.items() if disc}


def _disc(positive: list[Point], negative: list[Point], room: Fraction) -> Disc | None:
    """A centre z must be nearer to every positive p than to every negative q.

    Multiplied out, ‖p − z‖² < ‖q − z‖² is 2(q − p)·z < ‖q‖² − ‖p‖², which is linear in z.
    """
    if not positive:
        x, y = max(negative, default=(Fraction(0), Fraction(0)))
        return Disc((x + 2 * room, y), room**2)
    constraints = [
        (2 * (qx - px), 2 * (qy - py), qx * qx + qy * qy - px * px - py * py)
        for px, py in positive
        for qx, qy in negative
    ]
    middle = tuple(
        sum(values, Fraction(0)) / len(positive) for values in zip(*positive, strict=True)
    )
    centre = _satisfying(constraints, middle, room)
    if centre is None:
        return None
    inner = max(squared_distance(p, centre) for p in positive)
    outer = min((squared_distance(q, centre) for q in negative), default=2 * inner + room**2)
    return Disc(centre, (inner + outer) / 2)


def _satisfying(constraints: list[Constraint], near: Point, room: Fraction) -> Point | None:
    """Fourier–Motzkin: some y fits just where every lower bound on it is below every upper one."""
    lower = [(a / -b, c / -b) for a, b, c in constraints if b < 0]
    upper = [(a / b, c / b) for a, b, c in constraints if b > 0]
    on_x = [(a, c) for a, b, c in constraints if b == 0]
    on_x += [(a1 + a2, c1 + c2) for a1, c1 in lower for a2, c2 in upper]
    x = _solving(on_x, near[0], room)
    if x is None:
        return None
    y = _solving([(b, c - a * x) for a, b, c in constraints], near[1], room)
    return None if y is None else (x, y)


def _solving(
    bounds: list[tuple[Fraction, Fraction]], near: Fraction, room: Fraction
) -> Fraction | None:
    """A t with at < c for every (a, c): as close to `near` as leaves some room at the bounds."""
    if any(a == 0 and c <= 0 for a, c in bounds):
        return None
    low = max((c / a for a, c in bounds if a < 0), default=None)
    high = min((c / a for a, c in bounds if a > 0), default=None)
    if low is not None and high is not None:
        if low >= high:
            return None
        room = min(room, (high - low) / 2)
    t = near if low is None else max(near, low + room)
    return t if high is None else min(t, high - room)
