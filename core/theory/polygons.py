"""What rectangles, triangles and convex polygons can do to points in the plane.

A side with outward direction u can cut a negative point q away when u·q > u·p for every positive
p. The directions that can form an open arc, and a polygon needs a side in every negative's arc.
"""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from .half_planes import AXES, Direction, between, heights, length, turning_points
from .hypotheses import HalfPlane, Point, Polygon
from .labelings import Witnesses, margin

Integers = NDArray[np.int_]


class _Sides:
    """Candidate directions for sides, and which negatives each cuts away under each labeling."""

    def __init__(self, points: Sequence[Point], directions: Sequence[Direction]) -> None:
        self.directions, self.room = directions, margin(points)
        self.heights = [heights(points, u) for u in directions]
        self.order = [sorted(range(len(points)), key=row.__getitem__) for row in self.heights]
        blockers = np.zeros((len(directions), len(points)), np.int16)
        for k, (row, order) in enumerate(zip(self.heights, self.order, strict=True)):
            for rank, q in enumerate(order):  # The points that are at least as high as q.
                ties = [p for p in order[:rank] if row[p] == row[q]]
                blockers[k, q] = sum(1 << p for p in [*ties, *order[rank:]])

        masks = np.arange(1 << len(points), dtype=np.int16)
        self.negative = (masks[:, None] >> np.arange(len(points)) & 1) == 0
        self.cuts_away = (masks[:, None, None] & blockers) == 0
        """Indexed by labeling, direction and point."""
        self.possible = (self.cuts_away.any(axis=1) | ~self.negative).all(axis=1)

    def polygon(self, mask: int, chosen: Sequence[int]) -> Polygon:
        """Each side lies just beyond the positives, and short of the next point."""
        cuts = []
        for k in dict.fromkeys(chosen):
            row, order, room = (
                self.heights[k],
                self.order[k],
                self.room * length(self.directions[k]),
            )
            top = row[next(i for i in reversed(order) if mask >> i & 1)]
            beyond = next((row[i] for i in order if self.cuts_away[mask, k, i]), top + 2 * room)
            cuts.append(HalfPlane(*self.directions[k], top + min(room, (beyond - top) / 2)))
        return Polygon(tuple(cuts))

    def labelings(self) -> list[int]:
        """Those with some positive point in which every negative has an arc."""
        return [mask for mask in np.flatnonzero(self.possible).tolist() if mask]


def _elsewhere(points: Sequence[Point], directions: Sequence[Direction]) -> Polygon:
    """A small polygon beside all the points, for the labeling without positives."""
    room, (x, y) = margin(points), max(points, default=(Fraction(0), Fraction(0)))
    return Polygon(tuple(HalfPlane(a, b, a * (x + 3 * room) + b * y + room) for a, b in directions))


def rectangles(points: Sequence[Point]) -> Witnesses:
    """No negative may lie in the positives' bounding box."""
    sides = _Sides(points, AXES)
    found: Witnesses = {mask: sides.polygon(mask, range(4)) for mask in sides.labelings()}
    return found | {0: _elsewhere(points, AXES)}


def convex_polygons(points: Sequence[Point]) -> Witnesses:
    """No negative may lie in the positives' hull: box them in, and add a side for each negative."""
    sides = _Sides(points, [*AXES, *between(turning_points(points), (1, 1))])
    found: Witnesses = {0: _elsewhere(points, AXES)}
    for mask in sides.labelings():
        cuts_away = sides.cuts_away[mask]
        left = sides.negative[mask] & ~cuts_away[:4].any(axis=0)
        arcs = [np.flatnonzero(cuts_away[:, q]).tolist() for q in np.flatnonzero(left)]
        found[mask] = sides.polygon(mask, [*range(4), *(arc[len(arc) // 2] for arc in arcs)])
    return found


def triangles(points: Sequence[Point]) -> Witnesses:
    """Three sides must hit every arc, each less than half a turn on from the last.

    Without that last condition the region could be unbounded. From each first side, turn as far as
    is allowed without passing over an arc; a triangle exists if three such turns go all the way.
    """
    directions = between(turning_points(points), (2, 1), (1, 1), (1, 2))
    sides, count = _Sides(points, directions), len(directions)
    start = np.arange(count, dtype=np.int16)
    arc_ends = (sides.cuts_away & ~np.roll(sides.cuts_away, -1, axis=1)).argmax(axis=1)
    to_end = (arc_ends.astype(np.int16)[:, None, :] - start[:, None]) % count
    ahead = sides.negative[:, None, :] & ~sides.cuts_away
    free = to_end.min(axis=2, where=ahead, initial=count)

    found: Witnesses = {0: _elsewhere(points, [(0, -1), (1, 1), (-1, 1)])}
    # Opposite directions are count/2 places apart. The tighter limits only give nicer triangles.
    half_turn = np.full(count, count // 2 - 1)
    for limit in (_places_within(directions, 130), _places_within(directions, 155), half_turn):
        turn = np.minimum(free, np.minimum(limit, half_turn))
        second = start + turn
        third = second + np.take_along_axis(turn, second % count, axis=1)
        closes = third + np.take_along_axis(turn, third % count, axis=1) >= start + count
        for mask in sides.labelings():
            if mask not in found and closes[mask].any():
                k = int(closes[mask].argmax())
                found[mask] = sides.polygon(
                    mask, [k, second[mask, k] % count, third[mask, k] % count]
                )
    return found


def _places_within(directions: Sequence[Direction], degrees: float) -> Integers:
    """For each direction, about how many of the following ones are within this angle of it."""
    angles = np.sort(
        [math.atan2(u[1] / length(u), u[0] / length(u)) % math.tau for u in directions]
    )
    twice = np.append(angles, angles + math.tau)
    reached: Integers = np.searchsorted(twice, angles + math.radians(degrees))
    return reached - np.arange(len(angles)) - 1
