"""Errors, and bounds on them."""

import numpy as np


def rectangle(
    x: np.ndarray, y: np.ndarray, box: np.ndarray, target: np.ndarray, law: int
) -> dict[str, float]:
    """A box is (left, right, bottom, top). The laws are uniform, leaning low and leaning high."""

    def inside(box: np.ndarray) -> np.ndarray:
        return np.asarray((box[0] <= x) & (x <= box[1]) & (box[2] <= y) & (y <= box[3]))

    def chance(box: np.ndarray) -> float:
        left, right, bottom, top = (box, 1 - (1 - box) ** 3, box**3)[law]
        return float(max(right - left, 0) * max(top - bottom, 0))

    both = np.where([1, 0, 1, 0], np.maximum(box, target), np.minimum(box, target))
    true = chance(box) + chance(target) - 2 * chance(both)
    return {"training": (inside(box) != inside(target)).sum() / len(x), "true": true}


def needed(epsilon: float, delta: float) -> dict[str, float]:
    """The examples that suffice for 81 hypotheses."""
    return {"needed": np.ceil((np.log(81) - np.log(delta)) / epsilon)}


def calculator(
    ln_size: float, n: float, epsilon: float, delta: float, agnostic: bool, sides: int, unknown: int
) -> dict[str, float]:
    """N, ε or δ from the other two, by δ = sides · |H| · exp(−Nε), or exp(−2Nε²) if agnostic."""
    rate, ln_union = 2 * epsilon**2 if agnostic else epsilon, ln_size + np.log(sides)
    total = ln_union - np.log(delta)
    accuracy = np.sqrt(total / (2 * n)) if agnostic else total / n
    return {"answer": (np.ceil(total / rate), accuracy, np.exp(ln_union - n * rate))[unknown]}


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
    cost, vcs = np.zeros(21), np.arange(2, 21, 2)  # The fewest mistakes, by the ends passed.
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
