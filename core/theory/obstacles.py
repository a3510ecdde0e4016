"""Why a labeling has no hypothesis, and which labeling an opponent should ask for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from .hypotheses import Point
from .labelings import split
from .steered import hull


@dataclass(frozen=True)
class Obstacle:
    reason: str
    culprits: list[int]
    """The indices of as few points as are impossible all by themselves."""
    positive: list[Point]
    negative: list[Point]


def obstacle(
    class_id: str, points: Sequence[Point], possible: Collection[int], mask: int
) -> Obstacle:
    """For a mask that is not among the possible ones.

    Some of the points are to blame if every possible labeling differs from it on one of them.
    """
    differences = np.array(list(possible), np.int16) ^ mask
    subsets = np.arange(1 << len(points), dtype=np.int16)
    to_blame = subsets[(subsets[:, None] & differences).all(axis=1)]
    chosen = min(to_blame.tolist(), key=int.bit_count)
    positive, negative = split(points, chosen & mask)[0], split(points, chosen & ~mask)[0]
    culprits = split(range(len(points)), chosen)[0]
    return Obstacle(_reason(class_id, positive, negative), culprits, positive, negative)


def _reason(class_id: str, positive: list[Point], negative: list[Point]) -> str:
    if set(positive) & set(negative):
        return "coincident"
    match class_id:
        case "half-interval":
            return "order" if positive else "zero"
        case "halfplane-origin":
            if not positive:
                return "surrounded"
            return "directions" if all(map(any, positive)) else "origin"
        case "circle-origin":
            return "radius" if len(positive) + len(negative) == 2 else "ring"
        case "disc" | "triangle" | "convex":
            if any(hull(positive).holds(*point) for point in negative):
                return "inside"
            return "bulge" if class_id == "disc" else "sides"
    return {"halfplane": "hulls", "rectangle": "box", "stump": "axes"}.get(class_id, "runs")


def hardest(
    points: Sequence[Point], possible: Collection[int], spared: int | None, fair: bool = False
) -> int:
    """An impossible labeling or, if there is none, one that changes often from left to right.

    A `fair` choice is always possible. Of the possible ones, `spared` is asked for last.
    """
    order = sorted(range(len(points)), key=points.__getitem__)

    def difficulty(mask: int) -> tuple[bool, bool, int, int]:
        changes = sum((mask >> i ^ mask >> j) & 1 for i, j in pairwise(order))
        return mask not in possible, mask != spared, changes, mask

    return max(possible if fair else range(1 << len(points)), key=difficulty)
