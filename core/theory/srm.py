"""Structural risk minimisation, and exact learning of unions of intervals to try it on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..data.points import uniform
from ..inputs import Floats
from .bounds import vapnik_bound, vapnik_term

Labels = NDArray[np.bool_]
TIE = 1e-12


@dataclass(frozen=True)
class Candidate:
    """One row of the lecture's table. Its last three are None where the bound does not apply."""

    error: float
    vc: int
    term: float | None
    bound: float | None
    rank: int | None


def eta_per_class(eta: float, classes: int, shared: bool) -> float:
    """η/K if K classes share the chance of failure, and otherwise η."""
    return eta / classes if shared else eta


def ranked(
    errors: Sequence[float], vcs: Sequence[int], n: int, eta: float, shared: bool = True
) -> list[Candidate]:
    """Rank K classes by e_T plus Vapnik's term. With η/K each, all their bounds hold at once."""
    terms = [vapnik_term(vc, n, eta_per_class(eta, len(vcs), shared)) for vc in vcs]
    bounds = [vapnik_bound(error, term) for error, term in zip(errors, terms, strict=True)]
    known = [bound for bound in bounds if bound is not None]
    ranks = [None if b is None else 1 + sum(other < b - TIE for other in known) for b in bounds]
    return list(map(Candidate, errors, vcs, terms, bounds, ranks))


def winner(candidates: Sequence[Candidate]) -> int | None:
    """The index of the first in rank; of several, the simplest."""
    firsts = [(each.vc, i) for i, each in enumerate(candidates) if each.rank == 1]
    return min(firsts)[1] if firsts else None


def is_tied(candidates: Sequence[Candidate]) -> bool:
    """Whether several classes share the first rank."""
    return sum(each.rank == 1 for each in candidates) > 1


def covered(ends: ArrayLike, x: ArrayLike) -> Labels:
    """Whether each x lies in a union of intervals, given as sorted ends: after an odd number."""
    inside: Labels = np.searchsorted(np.asarray(ends), np.asarray(x)) % 2 == 1
    return inside


def noisy_sample(target: ArrayLike, n: int, noise: float, seed: int) -> tuple[Floats, Labels]:
    """x uniform on [0, 1], each label flipped with this probability. A larger n keeps the rest."""
    x, luck = uniform(seed, 0, n), uniform(seed, 1, n)
    return x, covered(target, x) ^ (luck < noise)


def best_unions(x: Floats, labels: Labels, most: int) -> list[tuple[int, list[float]]]:
    """For k = 0 to `most`: the fewest mistakes of at most k intervals, and ends that make so few.

    Walk along x. In state s, s ends have been passed, so odd states predict positive. `cost[s][i]`
    is the fewest mistakes on the first i distinct x for a walk that is then in state s.
    """
    places, index = np.unique(x, return_inverse=True)
    wrong = [
        np.append(0, np.bincount(index[labels != odd], minlength=len(places)).cumsum())
        for odd in (False, True)
    ]
    cost, entering = [wrong[0]], [wrong[0]]
    for s in range(1, 2 * most + 1):
        # Entering state s after j places costs cost[s−1][j], then wrong[i] − wrong[j] up to i.
        entering.append(cost[-1] - wrong[s % 2])
        cost.append(wrong[s % 2] + np.minimum.accumulate(entering[-1]))

    low, high = places.min(initial=0), places.max(initial=1)
    gaps = np.concatenate([[low], (places[:-1] + places[1:]) / 2, [high]]).tolist()
    found: list[tuple[int, list[float]]] = [(int(cost[0][-1]), [])]
    for k in range(1, most + 1):
        mistakes, i, ends = int(cost[2 * k][-1]), len(places), []
        if mistakes == found[-1][0]:  # One more interval is of no use.
            found.append(found[-1])
            continue
        for s in range(2 * k, 0, -1):
            i = int(entering[s][: i + 1].argmin())
            ends.append(gaps[i])
        found.append((mistakes, ends[::-1]))
    return found


def true_error(target: Sequence[float], ends: Sequence[float], noise: float) -> float:
    """ρ + (1 − 2ρ)λ, where λ is the length on which the two unions differ.

    They start or stop differing at every end of either.
    """
    changes = sorted([*target, *ends])
    return noise + (1 - 2 * noise) * (sum(changes[1::2]) - sum(changes[::2]))


def held_out_errors(x: Floats, labels: Labels, most: int, held: int) -> list[float]:
    """For k = 1 to `most`: learn without the last `held` examples, and count mistakes on those."""
    fits = best_unions(x[:-held], labels[:-held], most)[1:]
    return [float((covered(ends, x[-held:]) != labels[-held:]).mean()) for _, ends in fits]
