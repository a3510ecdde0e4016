"""One run of structural risk minimisation on unions of intervals, and other ways to choose k."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..inputs import Floats
from . import srm
from .srm import Candidate, Labels

HELD_SHARE = 0.3


@dataclass(frozen=True)
class Fit:
    """A union of at most k intervals with the fewest training mistakes."""

    k: int
    ends: list[float]
    candidate: Candidate
    """Its training error, which is 0 without examples, and the bound on its class."""
    true_error: float


@dataclass(frozen=True)
class Run:
    x: Floats
    labels: Labels
    fits: list[Fit]
    """For k = 1, 2, …"""
    chosen: Fit | None
    """The one with the lowest bound; None if no class has a bound."""


@dataclass(frozen=True)
class Choice:
    """The fit that some score prefers, and its score."""

    fit: Fit
    score: float


@dataclass(frozen=True)
class Rivals:
    """What each way of choosing k chooses; None where it has nothing to go by."""

    by_training_error: Choice | None
    by_bound: Choice | None
    by_held_out_error: Choice | None
    by_true_error: Choice | None
    held: int
    """How many examples were held out."""
    held_out_errors: list[float]
    """For k = 1, 2, …; empty if no example was held out."""


def union_vc(k: int) -> int:
    """Unions of k intervals have VC(H) = 2k."""
    return 2 * k


def run_srm(
    target: Sequence[float], *, n: int, noise: float, seed: int, most: int, eta: float, shared: bool
) -> Run:
    """Draw n examples, fit k = 1 to `most` intervals, and rank the fits by e_T + Vapnik's term.

    The target is given by its ends, in any order. If η is `shared`, each class gets η / most.
    """
    target = sorted(target)
    x, labels = srm.noisy_sample(target, n, noise, seed)
    ks = range(1, most + 1)
    unions = srm.best_unions(x, labels, most)[1:]
    errors = [mistakes / max(1, n) for mistakes, _ in unions]
    candidates = srm.ranked(errors, [union_vc(k) for k in ks], n, eta, shared)
    fits = [
        Fit(k, ends, candidate, srm.true_error(target, ends, noise))
        for k, (_, ends), candidate in zip(ks, unions, candidates, strict=True)
    ]
    winner = srm.winner(candidates)
    return Run(x, labels, fits, chosen=None if winner is None else fits[winner])


def rivals(run: Run) -> Rivals:
    """Each takes the smallest k at which its score is lowest.

    The last ⌊0.3N⌋ examples are held out to score fits to the rest. The fit that is then taken is
    the one to all N.
    """
    fits, n = run.fits, len(run.x)
    held = int(HELD_SHARE * n)
    held_out = srm.held_out_errors(run.x, run.labels, len(fits), held) if held else []
    return Rivals(
        by_training_error=_lowest(fits, [fit.candidate.error for fit in fits]) if n else None,
        by_bound=_lowest(fits, [fit.candidate.bound for fit in fits]),
        by_held_out_error=_lowest(fits, held_out) if held else None,
        by_true_error=_lowest(fits, [fit.true_error for fit in fits]),
        held=held,
        held_out_errors=held_out,
    )


def _lowest(fits: Sequence[Fit], scores: Sequence[float | None]) -> Choice | None:
    known = [(score, i) for i, score in enumerate(scores) if score is not None]
    if not known:
        return None
    score, index = min(known)
    return Choice(fits[index], score)
