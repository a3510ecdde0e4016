"""The 81 conjunctions over the 16 days. A day's number is its four bits, read in binary."""

from itertools import product

import numpy as np


def conjunctions() -> np.ndarray:
    """By hypothesis and day: whether it accepts it. Hypotheses count in base 3, with # for 2."""
    days, H = (np.array(list(product(range(base), repeat=4))) for base in (2, 3))
    return np.asarray(((H[:, None] == days) | (H[:, None] == 2)).all(axis=2))


def coverage(hypothesis: int, day: int) -> dict[str, float]:
    H = conjunctions()
    return {"size": len(H), "covered": H[hypothesis].sum(), "accepting": H[:, day].sum()}


def version_space(days: np.ndarray, labels: np.ndarray, never: bool) -> dict[str, float]:
    """`never` adds the hypothesis that accepts no day."""
    H = np.vstack([conjunctions(), np.zeros((int(never), 16), bool)])
    VS = H[(H[:, days] == labels).all(axis=1)]
    within = (VS[:, None] <= VS).all(axis=2)
    specific, general = ((within.sum(axis=axis) == 1).sum() for axis in (0, 1))
    return {"size": len(VS), "specific": specific, "general": general}


def all_concepts(days: np.ndarray, labels: np.ndarray) -> dict[str, float]:
    H = np.arange(2**16)[:, None] >> np.arange(16) & 1
    return {"space": len(H), "size": (H[:, days] == labels).all(axis=1).sum()}


def drawn_days(seed: int, runs: int) -> np.ndarray:
    return (16 * np.random.RandomState([seed, 0]).random_sample((runs, 500))).astype(int)


def race(seed: int, races: int) -> dict[str, float]:
    """The mean number of examples that single out a random target."""
    H, sets, needed = conjunctions(), np.arange(2**16), []
    sizes = (sets[:, None] >> np.arange(16) & 1).sum(axis=1)
    targets = (81 * np.random.RandomState([seed, 1]).random_sample(races)).astype(int)
    for target, days in zip(targets, drawn_days(seed, races), strict=True):
        wrong = np.delete(H, target, axis=0) != H[target]
        refuting = (sets & (wrong @ 2 ** np.arange(16))[:, None]).all(axis=0)
        VS, asked = H, 0
        while len(VS) > 1:
            day = abs(2 * VS.sum(axis=0) - len(VS)).argmin()
            VS, asked = VS[VS[:, day] == H[target, day]], asked + 1
        needed.append((sizes[refuting].min(), asked, wrong[:, days].argmax(axis=1).max() + 1))
    return dict(
        zip(("mean-teach", "mean-ask", "mean-chance"), np.mean(needed, axis=0), strict=True)
    )


def exhaustion(target: int, epsilon: float, seed: int, n: int) -> dict[str, float]:
    """The survivors of n random days, and the bad ones among them."""
    wrong = conjunctions() != conjunctions()[target]
    alive = ~wrong[:, drawn_days(seed, 1)[0, :n]].any(axis=1)
    return {"alive": alive.sum(), "bad": (alive & (wrong.mean(axis=1) >= epsilon)).sum()}


def failure(target: int, epsilon: float, n: int) -> dict[str, float]:
    """The exact chance that a bad hypothesis survives n random days."""
    wrong, sets = conjunctions() != conjunctions()[target], np.arange(2**16)
    bad = wrong[wrong.mean(axis=1) >= epsilon] @ 2 ** np.arange(16)
    spares = (sets & bad[:, None] == 0).any(axis=0)
    sizes = (sets[:, None] >> np.arange(16) & 1).sum(axis=1)
    seen, repeat = np.eye(17)[0], np.arange(17) / 16  # The chance of so many different days.
    for _ in range(n):
        seen = seen * repeat + np.roll(seen * (1 - repeat), 1)
    return {"exact": seen @ (np.bincount(sizes, spares) / np.bincount(sizes))}


def gaps(target: int, epsilon: float, seed: int, n: int, noise: float) -> dict[str, float]:
    """The share of 1,000 runs in which the true error exceeds the training error by over ε."""
    wrong = conjunctions() != conjunctions()[target]
    days, luck = (np.random.RandomState([seed, k]).random_sample((n, 1000)) for k in (2, 3))
    training = np.array([(h[(16 * days).astype(int)] ^ (luck < noise)).mean(axis=0) for h in wrong])
    true = noise + (1 - 2 * noise) * wrong.mean(axis=1)
    over, single = (true[:, None] - training).round(12) > epsilon, np.exp(-2 * n * epsilon**2)
    best = over[training.argmin(axis=0), range(1000)].mean()
    return {"fixed": over[target].mean(), "hoeffding": single, "best": best, "union": 81 * single}
