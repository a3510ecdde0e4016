"""Any one of N, ε and δ from the other two, by the bounds for a finite class."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from . import pac

Setting = Literal["consistent", "agnostic", "two-sided"]
"""δ is |H|·exp(−εN), |H|·exp(−2Nε²) or 2|H|·exp(−2Nε²)."""

LARGEST_LN = 700  # Not far beyond it, floats overflow and underflow.


@dataclass(frozen=True)
class Guarantee:
    """What n examples promise. δ is kept as its logarithm, since no float may hold it."""

    ln_size: float
    setting: Setting
    n: int
    epsilon: float | None
    """None if there are no examples to work it out from."""
    ln_delta: float

    @property
    def delta(self) -> float | None:
        return math.exp(self.ln_delta) if abs(self.ln_delta) < LARGEST_LN else None

    @property
    def is_vacuous(self) -> bool:
        """Whether it promises nothing, as it does once ε or δ reaches 1."""
        return self.epsilon is None or self.epsilon >= 1 or self.ln_delta >= 0


def solve_for_n(ln_size: float, setting: Setting, *, epsilon: float, delta: float) -> Guarantee:
    """N = ln(|H|/δ) / ε; agnostic, over 2ε². It is rounded up."""
    n = _sample_size(ln_size, setting, epsilon, delta)
    return Guarantee(ln_size, setting, n, epsilon, math.log(delta))


def solve_for_epsilon(ln_size: float, setting: Setting, *, n: int, delta: float) -> Guarantee:
    """ε = ln(|H|/δ) / N; agnostic, the root of half of that."""
    epsilon = pac.accuracy(ln_size, n, delta, setting != "consistent", setting == "two-sided")
    return Guarantee(ln_size, setting, n, epsilon, math.log(delta))


def solve_for_delta(ln_size: float, setting: Setting, *, n: int, epsilon: float) -> Guarantee:
    """ln δ = ln|H| − εN; agnostic, with 2ε² for ε."""
    ln_delta = pac.ln_failure(ln_size, n, epsilon, setting != "consistent", setting == "two-sided")
    return Guarantee(ln_size, setting, n, epsilon, ln_delta)


def sample_sizes(
    ln_size: float, setting: Setting, epsilons: Iterable[float], ln_delta: float
) -> list[float]:
    """N for each ε, as in `solve_for_n`, but for any δ up to 1, however small."""
    # Only |H|/δ matters, so the same N follow from a |H| and a δ that `pac` accepts.
    ln_ratio = ln_size - ln_delta
    if ln_ratio > math.log(2):
        ln_size, delta = ln_ratio - math.log(2), 0.5
    else:
        ln_size, delta = 0, math.exp(-max(ln_ratio, 1e-9))
    return [float(_sample_size(ln_size, setting, epsilon, delta)) for epsilon in epsilons]


def _sample_size(ln_size: float, setting: Setting, epsilon: float, delta: float) -> int:
    if setting == "consistent":
        return pac.sample_size(ln_size, epsilon, delta)
    return pac.agnostic_sample_size(ln_size, epsilon, delta, two_sided=setting == "two-sided")
