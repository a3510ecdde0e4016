"""How likely it is that a bad conjunction survives N random days: exactly, and over many runs."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..inputs import Floats
from ..written import as_fraction
from .concepts import DAYS, PATTERNS, Example, accepts, extension
from .examples import DRAWS, deaths, drawn_days, first_seen, share_above, wrong_days
from .pac import sample_size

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
    return math.ceil(as_fraction(epsilon) * M)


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


def examples_needed(epsilon: float, delta: float) -> int:
    """N = (ln 81 + ln(1/δ)) / ε, rounded up."""
    return sample_size(math.log(len(PATTERNS)), epsilon, delta)


class Run:
    """The first run of a seed, in which one random day after another refutes conjunctions."""

    def __init__(self, target: str, epsilon: float, seed: int) -> None:
        self.target = target
        self.seed = seed
        self.errors = true_errors(target)
        self.is_bad = is_bad(target, epsilon)
        self.lifetimes = lifetimes(target, seed)[0]
        self.exhausted_at = int(min(DRAWS, self.lifetimes.max(where=self.is_bad, initial=0)))
        """The number of examples after which no bad hypothesis is left."""

    def example(self, n: int) -> Example:
        """The n-th, counted from 1."""
        day = DAYS[drawn_days(self.seed)[0, n - 1]]
        return day, accepts(self.target, day)

    def refuted_by(self, n: int) -> int:
        """How many hypotheses the n-th example is the first to refute."""
        return int((self.lifetimes == n).sum())

    def is_alive(self, n: int) -> NDArray[np.bool_]:
        """For each hypothesis, whether it agrees with the first n examples."""
        alive: NDArray[np.bool_] = self.lifetimes > n
        return alive

    def survivors(self, n: int) -> int:
        return int(self.is_alive(n).sum())

    def bad_survivors(self, n: int) -> NDArray[np.int_]:
        """Their number after 0, 1, …, n examples."""
        counts: NDArray[np.int_] = (self.lifetimes[self.is_bad, None] > np.arange(n + 1)).sum(0)
        return counts


@dataclass(frozen=True)
class FailureBounds:
    """The three lines of the proof, for several N."""

    one: Floats
    """(1 − ε)ᴺ bounds the chance that one given bad hypothesis survives."""
    union: Floats
    """|H|(1 − ε)ᴺ bounds the chance that any does."""
    exponential: Floats
    """So does |H|·exp(−εN), since 1 − ε ≤ exp(−ε)."""


class FailureChances:
    """The chance that some bad hypothesis survives N examples: bounded, exact and simulated."""

    def __init__(self, target: str, epsilon: float, delta: float, seed: int) -> None:
        self.epsilon = epsilon
        self.exact = failure_chances(target, epsilon)
        """By N, up to LONGEST."""
        self.needed = examples_needed(epsilon, delta)
        """The N at which the last bound is at most δ."""
        self.exact_at_needed = float(self.exact[self.needed]) if self.needed <= LONGEST else None
        within_delta = np.flatnonzero(self.exact <= delta)
        self.enough = int(within_delta[0]) if len(within_delta) else None
        """The least N at which the exact chance is at most δ; None if that is beyond LONGEST."""
        self._times = np.sort(exhaustion_times(target, epsilon, seed))

    def bounds(self, sizes: NDArray[np.int_]) -> FailureBounds:
        one: Floats = np.power(1 - self.epsilon, sizes)
        return FailureBounds(
            one=one,
            union=len(PATTERNS) * one,
            exponential=len(PATTERNS) * np.exp(-self.epsilon * sizes),
        )

    def share_of_runs(self, sizes: ArrayLike) -> Floats:
        """For each N, the share of the runs in which a bad hypothesis survived."""
        return share_above(self._times, sizes)
