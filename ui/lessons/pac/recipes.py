"""Errors, and bounds on them."""

import numpy as np

from ui.lessons.shared.conjunction_recipes import conjunctions, drawn_days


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
    rate = 2 * epsilon**2 if agnostic else epsilon
    ln_union = ln_size + np.log(sides)
    total = ln_union - np.log(delta)
    accuracy = np.sqrt(total / (2 * n)) if agnostic else total / n
    answers = np.ceil(total / rate), accuracy, np.exp(ln_union - n * rate)
    return {"answer": answers[unknown], "ln-size": ln_size}


def exhaustion(target: int, epsilon: float, seed: int, n: int) -> dict[str, float]:
    """The survivors of n random days, and the bad ones among them."""
    wrong = conjunctions() != conjunctions()[target]
    alive = ~wrong[:, drawn_days(seed, 1)[0, :n]].any(axis=1)
    return {"alive": alive.sum(), "bad": (alive & (wrong.mean(axis=1) >= epsilon)).sum()}


def failure(target: int, epsilon: float, seed: int, delta: float) -> dict[str, float]:
    """The chance that a bad hypothesis survives: exact up to 1,000 days, and in 1,000 runs."""
    wrong = conjunctions() != conjunctions()[target]
    bad = wrong[wrong.mean(axis=1) >= epsilon] @ 2 ** np.arange(16)
    sets = np.arange(2**16)
    spares = (sets & bad[:, None] == 0).any(axis=0)
    sizes = (sets[:, None] >> np.arange(16) & 1).sum(axis=1)
    sparing = np.bincount(sizes, spares) / np.bincount(sizes)
    seen = np.eye(17)[0]  # The chance of so many different days.
    repeat = np.arange(17) / 16
    exact = []
    for _ in range(1001):
        exact.append(seen @ sparing)
        seen = seen * repeat + np.roll(seen * (1 - repeat), 1)
    n = int(min(needed(epsilon, delta)["needed"], len(exact)))
    drawn_sets = np.bitwise_or.reduce(2 ** drawn_days(seed, 1000)[:, :n], axis=1)
    return {
        "exact": exact[n] if n < len(exact) else np.nan,
        "enough": next((k for k, chance in enumerate(exact) if chance <= delta), np.nan),
        "failures": spares[drawn_sets].mean(),
    }


def gaps(target: int, epsilon: float, seed: int, n: int, noise: float) -> dict[str, float]:
    """The share of 1,000 runs in which the true error exceeds the training error by over ε."""
    wrong = conjunctions() != conjunctions()[target]
    days, luck = (np.random.RandomState([seed, k]).random_sample((n, 1000)) for k in (2, 3))
    training = np.array([(h[(16 * days).astype(int)] ^ (luck < noise)).mean(axis=0) for h in wrong])
    true = noise + (1 - 2 * noise) * wrong.mean(axis=1)
    over = (true[:, None] - training).round(12) > epsilon
    single = np.exp(-2 * n * epsilon**2)
    best = over[training.argmin(axis=0), range(1000)].mean()
    return {"fixed": over[target].mean(), "hoeffding": single, "best": best, "union": 81 * single}
