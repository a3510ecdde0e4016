"""Learning curves: the median errors of one degree, for each number of training examples."""

from functools import lru_cache

import numpy as np

from ..data.points import Points
from . import validation
from .assessment import Errors
from .truth import Source


@lru_cache(maxsize=32)
def of_source(source: Source, degree: int, sizes: tuple[int, ...], seed: int, even: bool) -> Errors:
    """The training and the true error, over many new samples of each size."""
    pairs = [validation.learning_from_source(source, degree, n, seed, even) for n in sizes]
    training, true = np.reshape(pairs, (-1, 2)).T
    return Errors(training, true=true)


def of_points(points: Points, degree: int, sizes: tuple[int, ...], seed: int) -> Errors:
    """The errors on random subsets of each size, and on the points that they leave out."""
    pairs = validation.learning_from_points(points, degree, sizes, seed)
    training, test = np.reshape(pairs, (-1, 2)).T
    return Errors(training, test=test)
