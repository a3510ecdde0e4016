"""How likely it is that a bad conjunction survives N random days: exactly, and over many runs."""

import math
from fractions import Fraction
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from ..data.points import uniform
from ..inputs import Floats
from .concepts import DAYS, PATTERNS, extension
from .examples import RUNS, deaths, first_seen, wrong_days

M = len(DAYS)
LONGEST = 1000


def true_errors(target: str, noise: float = 0) -> Floats:
    """Of each conjunction, when all days are equally likely and labels flip with this chance."""
    errors: Floats = noise + (1 - 2 * noise) * wrong_days(target).mean(axis=1)
    return errors


def is_bad(target: str, epsilon: float) -> NDArray[np.bool_]:
    """A true error of exactly ε counts as bad."""
    bad: NDArray[np.bool_] = wrong_days(target).sum(axis=1) >= _wrong_enough(epsilon)
    return bad


def _wrong_enough(epsilon: float) -> int:
    return math.ceil(Fraction(repr(epsilon)) * M)


def failure_chances(target: str, epsilon: float) -> Floats:
    """For N = 0 to LONGEST, the exact chance that some bad hypothesis is still consistent.

    It depends only on which days were seen, and all sets of s days are equally likely. So it is
    Σₛ P(s different days) · (the share of such sets that spare a bad one). No term is negative.
    """
    return _different_days() @ _sparing_shares(target, _wrong_enough(epsilon))


@cache
def _different_days() -> Floats:
    """By N and s. A draw repeats one of s days seen with chance s/M."""
    table, repeat = np.zeros((LONGEST + 1, M + 1)), np.arange(M + 1) / M
    table[0, 0] = 1
    for n in range(LONGEST):
        table[n + 1] = table[n] * repeat
        table[n + 1, 1:] += (table[n] * (1 - repeat))[:-1]
    return table


@lru_cache(maxsize=64)
def _sparing_shares(target: str, wrong_enough: int) -> Floats:
    sets = np.arange(1 << M, dtype=np.uint16)
    spares = np.zeros(len(sets), bool)
    for h in PATTERNS:
        if (wrong := extension(h) ^ extension(target)).bit_count() >= wrong_enough:
            spares |= sets & wrong == 0
    sizes = np.bitwise_count(sets)
    return np.bincount(sizes, spares) / np.bincount(sizes)


@lru_cache(maxsize=8)
def lifetimes(target: str, seed: int) -> Floats:
    """By run and hypothesis: the number of the example that refutes it."""
    return deaths(target, first_seen(seed))


def exhaustion_times(target: str, epsilon: float, seed: int) -> Floats:
    """For each run, the number of examples after which no bad hypothesis is left."""
    times: Floats = lifetimes(target, seed).max(axis=1, where=is_bad(target, epsilon), initial=0)
    return times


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
