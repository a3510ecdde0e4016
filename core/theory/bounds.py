"""What the VC dimension d promises about N examples, under 0/1 loss."""

import math

from ..errors import InputError
from ..inputs import as_share, as_whole

HUGE = 10**15


def blumer_sample_size(vc: int, epsilon: float, delta: float) -> int:
    """N = (4 log₂(2/δ) + 8d log₂(13/ε)) / ε examples, which are enough though seldom needed.

    With probability at least 1 − δ, every hypothesis that fits them has a true error below ε.
    """
    d = as_whole(vc, "VC(H)", 0, HUGE)
    epsilon, delta = as_share(epsilon, "ε"), as_share(delta, "δ")
    size = (4 * math.log2(2 / delta) + 8 * d * math.log2(13 / epsilon)) / epsilon
    if math.isinf(size):
        raise InputError("overflow")
    return math.ceil(size)


def sauer_terms(vc: int | None, n: int) -> list[int]:
    """C(n, 0), …, C(n, d), but no further than C(n, n). A `vc` of None is infinite."""
    last = n if vc is None else min(vc, n)
    return [math.comb(n, i) for i in range(last + 1)]


def sauer_bound(vc: int | None, n: int) -> int:
    """No class of this VC dimension gives n points more labelings than C(n, 0) + … + C(n, d)."""
    return sum(sauer_terms(vc, n))


def vapnik_term(vc: int, n: int, eta: float) -> float | None:
    """√((d(ln(2N/d) + 1) − ln(η/4)) / N); None unless 1 ≤ d ≤ N.

    With probability at least 1 − η, no true error exceeds its training error by more. From 1 up
    it says nothing, and it is not clipped.
    """
    d, n, eta = as_whole(vc, "VC(H)", 0, HUGE), as_whole(n, "N", 0, HUGE), as_share(eta, "η")
    if not 1 <= d <= n:
        return None
    return math.sqrt((d * (math.log(2 * n / d) + 1) - math.log(eta) + math.log(4)) / n)


def vapnik_bound(training_error: float, term: float | None) -> float | None:
    """e_T plus Vapnik's term; None where that term does not apply."""
    return None if term is None else training_error + term


def is_vacuous(bound: float | None) -> bool:
    """Whether there is a bound, and it is at least 1, which no share of mistakes exceeds."""
    return bound is not None and bound >= 1
