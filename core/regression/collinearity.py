"""A feature and a noisy copy of it: two columns that are nearly dependent."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..data.points import normal
from ..inputs import LARGEST, Floats
from .inference import Analysis
from .linear import weights_with_each

TWINS = [1, -1]  # The places of the first feature and of its copy among the weights.


def noisy_copy(column: Floats, jitter: float) -> Floats:
    """x + jitter · std(x) · z, with the same standard normal z at every jitter."""
    copy: Floats = column + jitter * column.std() * normal(1, 0, len(column))
    return copy.clip(-LARGEST, LARGEST)


def with_noisy_copy(X: Floats, y: Floats, jitter: float) -> Analysis:
    """The fit with a noisy copy of the first feature as its last."""
    return Analysis(np.column_stack([X, noisy_copy(X[:, 0], jitter)]), y)


@dataclass(frozen=True, eq=False)
class TwinWeights:
    """The weights of the first feature and of its copy, at each of several jitters."""

    original: Floats
    copy: Floats

    @property
    def total(self) -> Floats:
        """Their sum, which the data pin down even where they cannot tell the two apart."""
        return self.original + self.copy


def twin_weights(X: Floats, y: Floats, jitters: Sequence[float]) -> TwinWeights:
    copies = np.column_stack([noisy_copy(X[:, 0], jitter) for jitter in jitters])
    pairs = weights_with_each(X, copies, y)[:, TWINS]
    return TwinWeights(original=pairs[:, 0].copy(), copy=pairs[:, 1].copy())
