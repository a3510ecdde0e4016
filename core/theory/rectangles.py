"""Learning a rectangle in the unit square, under distributions whose probabilities are exact.

A box is (left, right, bottom, top). Each of the four may also be an array, for many boxes at once.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ..data.points import uniform
from ..inputs import Floats

Law = Literal["uniform", "low", "high"]

TARGET = np.array([0.2, 0.8, 0.25, 0.75])
EMPTY = np.array([1.0, 0.0, 1.0, 0.0])


@dataclass(frozen=True)
class Distribution:
    """x and y are independent and alike."""

    below: Callable[[Floats], Floats]
    """The chance that a coordinate is below this."""
    quantile: Callable[[Floats], Floats]
    """The inverse of that."""

    def sample(self, n: int, seed: int) -> tuple[Floats, Floats]:
        return self.quantile(uniform(seed, 0, n)), self.quantile(uniform(seed, 1, n))

    def tenths(self) -> Floats:
        """The nine coordinates whose lines cut the square into a hundred equally likely cells."""
        return self.quantile(np.arange(1, 10) / 10)

    def chance(self, box: Floats) -> Floats:
        left, right, bottom, top = self.below(box.clip(0, 1))
        return np.asarray(np.maximum(right - left, 0) * np.maximum(top - bottom, 0))

    def true_error(self, box: Floats) -> Floats:
        """The chance of lying in just one of the box and the target."""
        shared = np.stack([box[k].clip(*TARGET[k - k % 2 :][:2]) for k in range(4)])
        error: Floats = self.chance(box) + self.chance(TARGET) - 2 * self.chance(shared)
        return error


DISTRIBUTIONS: dict[Law, Distribution] = {
    "uniform": Distribution(lambda x: x, lambda p: p),
    "low": Distribution(lambda x: 1 - (1 - x) ** 3, lambda p: 1 - np.cbrt(1 - p)),
    "high": Distribution(lambda x: x**3, np.cbrt),
}


def holds(box: Floats, x: Floats, y: Floats) -> NDArray[np.bool_]:
    inside: NDArray[np.bool_] = (box[0] <= x) & (x <= box[1]) & (box[2] <= y) & (y <= box[3])
    return inside


def is_empty(box: Floats) -> bool:
    return bool(box[0] > box[1])


def mistakes(box: Floats, x: Floats, y: Floats) -> NDArray[np.bool_]:
    """For each point, whether it lies in just one of the box and the target."""
    wrong: NDArray[np.bool_] = holds(box, x, y) != holds(TARGET, x, y)
    return wrong


def training_error(box: Floats, x: Floats, y: Floats) -> float | None:
    """The share of mistakes among the examples; None if there are none."""
    return float(mistakes(box, x, y).mean()) if len(x) else None


def tightest_fits(x: Floats, y: Floats) -> Floats:
    """Column N is the smallest box around the positives among the first N examples."""
    boxes = np.where(holds(TARGET, x, y), np.array([x, x, y, y]), EMPTY[:, None])
    sides = np.column_stack([EMPTY, boxes])
    sides[::2], sides[1::2] = (
        np.minimum.accumulate(sides[::2], 1),
        np.maximum.accumulate(sides[1::2], 1),
    )
    return sides


def disagreement(box: Floats) -> list[Sequence[float]]:
    """Boxes that together are where it differs from the target."""
    across, up = (pairwise(sorted([*box[k : k + 2], *TARGET[k : k + 2]])) for k in (0, 2))
    cells = np.array([(*a, *b) for a, b in product(across, up)])
    x, y = cells[:, :2].mean(axis=1), cells[:, 2:].mean(axis=1)
    return list(cells[mistakes(box, x, y)].tolist())


@lru_cache(maxsize=2)
def many_samples(count: int, n: int, seed: int) -> tuple[Floats, Floats]:
    """x and y of so many uniform samples, a row for each."""
    x, y = DISTRIBUTIONS["uniform"].sample(count * n, seed)
    return x.reshape(count, n), y.reshape(count, n)


def tightest_of_each(x: Floats, y: Floats) -> Floats:
    """Column k is the smallest box around the positives in row k."""
    inside = holds(TARGET, x, y)
    left, bottom = (each.min(axis=1, where=inside, initial=1) for each in (x, y))
    right, top = (each.max(axis=1, where=inside, initial=0) for each in (x, y))
    return np.array([left, right, bottom, top])
