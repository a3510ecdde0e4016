"""The smallest decision tree for every labeling of some points, with one threshold in each node."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .hypotheses import Point
from .labelings import split
from .outlines import Outline, Shape, rectangle

NEVER = 99  # More leaves than any tree has: for one place with two labels.


class Split(NamedTuple):
    axis: int
    level: Fraction
    below: int
    above: int
    """Like `below`, a subset of the points, as a mask."""


class Trees:
    """Tries every split of every subset that a node can hold, for all labelings at once."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points, self.everything = points, (1 << len(points)) - 1
        self._masks = np.arange(self.everything + 1)
        self._leaves: dict[int, NDArray[np.int_]] = {}
        self._best: dict[int, tuple[list[Split], list[int]]] = {}
        self.fewest_leaves: list[int] = self._solve(self.everything).tolist()
        """By the labeling's mask; NEVER if no tree gives it."""

    def possible_with(self, leaves: int) -> set[int]:
        """The labelings that some tree with at most so many leaves gives."""
        return {mask for mask, fewest in enumerate(self.fewest_leaves) if fewest <= leaves}

    def leaves_for(self, mask: int) -> int | None:
        """The fewest that give this labeling; None if no tree does."""
        return None if self.fewest_leaves[mask] == NEVER else self.fewest_leaves[mask]

    def leaves_to_shatter(self) -> int | None:
        """The fewest that give every labeling; None if two points are in one place."""
        most = max(self.fewest_leaves)
        return None if most == NEVER else most

    def _solve(self, subset: int) -> NDArray[np.int_]:
        if subset not in self._leaves:
            splits = list(self._splits(subset))
            sums = [self._solve(each.below) + self._solve(each.above) for each in splits]
            options = np.array([*sums, np.full(len(self._masks), NEVER)])
            pure = (self._masks & subset == 0) | (self._masks & subset == subset)
            self._leaves[subset] = np.where(pure, 1, options.min(axis=0))
            self._best[subset] = splits, options.argmin(axis=0).tolist()
        return self._leaves[subset]

    def _splits(self, subset: int) -> Iterator[Split]:
        members = split(range(len(self.points)), subset)[0]
        for axis in (0, 1):
            below = 0
            for (low, i), (high, _) in pairwise(sorted((self.points[i][axis], i) for i in members)):
                below |= 1 << i
                if low < high:
                    yield Split(axis, (low + high) / 2, below, subset - below)

    def outline(self, mask: int, seen: Shape) -> Outline:
        """The positive leaves of a smallest tree, and its cuts."""
        areas, cuts = [], []
        nodes = [(self.everything, seen[0], seen[2])]
        for subset, (left, bottom), (right, top) in nodes:
            if mask & subset == 0:
                continue
            if mask & subset == subset:
                areas.append(rectangle(left, right, bottom, top))
                continue
            splits, choices = self._best[subset]
            axis, level, below, above = splits[choices[mask]]
            at = float(level)
            start, end = ((left, at), (right, at)) if axis else ((at, bottom), (at, top))
            cuts.append([start, end])
            nodes += [(below, (left, bottom), end), (above, start, (right, top))]
        return Outline(areas, cuts)
