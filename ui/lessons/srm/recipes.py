"""Errors, and bounds on them."""

import numpy as np


def blumer(vc: int, epsilon: float, delta: float) -> dict[str, float]:
    return {"needed": np.ceil((4 * np.log2(2 / delta) + 8 * vc * np.log2(13 / epsilon)) / epsilon)}


def confidence_terms(vcs: np.ndarray, n: int, eta: float) -> np.ndarray:
    """Vapnik's. It applies only where 1 ≤ VC(H) ≤ N."""
    terms = np.sqrt((vcs * (np.log(2 * n / vcs) + 1) - np.log(eta / 4)) / n)
    return np.where((vcs >= 1) & (vcs <= n), terms, np.nan)


def least_bound(errors: np.ndarray, vcs: np.ndarray, n: int, eta: float) -> dict[str, float]:
    terms = confidence_terms(vcs, n, eta)
    best = np.nan_to_num(errors + terms, nan=np.inf).argmin()
    return {"term": terms[best], "bound": errors[best] + terms[best]}


def interval_unions(x: np.ndarray, labels: np.ndarray, eta: float, k: int) -> dict[str, float]:
    """SRM's choice among unions of 1 to 10 intervals, and the numbers for k of them."""
    vcs = np.arange(2, 21, 2)
    cost = np.zeros(21)  # The fewest mistakes, by the ends passed.
    for place in np.unique(x):
        cost = np.minimum.accumulate(cost) + (np.arange(21) % 2 != labels[x == place, None]).sum(0)
    errors = np.minimum.accumulate(cost)[vcs] / len(x)
    bounds = errors + confidence_terms(vcs, len(x), eta)
    chosen = int(np.nanargmin(bounds)) + 1 if len(x) > 1 else np.nan
    found = {"chosen": chosen, "k-srm": chosen, "k-training": int(errors.argmin()) + 1}
    return found | {"training": errors[k - 1], "bound": bounds[k - 1]}


def true_error(target: np.ndarray, fitted: np.ndarray, noise: float) -> dict[str, float]:
    """Two unions differ between every other pair of all their ends."""
    ends = np.sort(np.append(target, fitted).clip(0, 1))
    return {"true": noise + (1 - 2 * noise) * (ends[1::2] - ends[::2]).sum()}
