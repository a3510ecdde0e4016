"""How far training errors mislead when labels are noisy, for the 81 conjunctions."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from ..data.points import uniform
from ..inputs import Floats
from .concepts import DAYS, PATTERNS
from .examples import RUNS, share_above, wrong_days
from .exhaustion import true_errors

M = len(DAYS)


def hoeffding_bound(n: int, epsilon: ArrayLike) -> Floats:
    """exp(−2Nε²) bounds the chance of a gap above ε, for a hypothesis fixed before the sample."""
    return np.asarray(np.exp(-2 * n * np.square(epsilon)))


def union_bound(n: int, epsilon: ArrayLike) -> Floats:
    """|H|·exp(−2Nε²) bounds the chance that any hypothesis has a gap above ε."""
    return len(PATTERNS) * hoeffding_bound(n, epsilon)


@lru_cache(maxsize=8)
def training_errors(target: str, n: int, noise: float, seed: int) -> Floats:
    """By run and hypothesis, on n ≥ 1 random days with noisy labels."""
    days, luck = (uniform(seed, purpose, n * RUNS).reshape(n, RUNS) for purpose in (2, 3))
    kinds = (M * days).astype(int) + M * (luck < noise) + 2 * M * np.arange(RUNS)
    counts = np.bincount(kinds.ravel(), minlength=2 * M * RUNS).reshape(RUNS, 2 * M)
    # On a flipped label, a hypothesis is wrong just where it agrees with the target.
    wrong = np.hstack([wrong_days(target), ~wrong_days(target)])
    errors: Floats = counts.astype(float) @ wrong.T.astype(float) / n
    return errors


class Chosen:
    """The errors, by run, of a hypothesis that is chosen in each. Its gap is true − training."""

    def __init__(self, training: Floats, true: Floats) -> None:
        self.training = training
        self.true = true
        # Rounding keeps a gap of exactly ε from counting as a larger one.
        self._gaps = np.sort((true - training).round(12))

    def share_misled(self, epsilon: ArrayLike) -> Floats:
        """For each ε, the share of the runs in which the gap exceeds it."""
        return share_above(self._gaps, epsilon)


class NoisyRuns:
    """Many samples of n ≥ 1 days, whose labels are each flipped with the chance `noise`."""

    def __init__(self, target: str, n: int, noise: float, seed: int) -> None:
        self.training = training_errors(target, n, noise, seed)
        """By run and hypothesis."""
        self.true = true_errors(target, noise)
        """By hypothesis."""
        self.fixed = self._chosen(np.full(RUNS, PATTERNS.index(target)))
        """The target, whatever the sample."""
        self.best = self._chosen(self.training.argmin(axis=1))
        """The first hypothesis with the least training error."""

    def _chosen(self, hypotheses: ArrayLike) -> Chosen:
        index = np.asarray(hypotheses)
        return Chosen(self.training[np.arange(RUNS), index], self.true[index])

    def consistent(self, run: int) -> int:
        """How many hypotheses make no mistake on this run's sample."""
        return int((self.training[run] == 0).sum())
