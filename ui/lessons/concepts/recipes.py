"""Counts of hypotheses, and of the examples that single one out."""

import numpy as np

from ui.lessons.shared.conjunction_recipes import conjunctions, drawn_days


def coverage(hypothesis: int, day: int) -> dict[str, float]:
    H = conjunctions()
    sizes = {"instances": H.shape[1], "size": len(H)}
    return sizes | {"covered": H[hypothesis].sum(), "accepting": H[:, day].sum()}


def version_space(days: np.ndarray, labels: np.ndarray, never: bool) -> dict[str, float]:
    """`never` adds the hypothesis that accepts no day."""
    H = np.vstack([conjunctions(), np.zeros(16, bool)]) if never else conjunctions()
    VS = H[(H[:, days] == labels).all(axis=1)]
    within = (VS[:, None] <= VS).all(axis=2)
    specific, general = ((within.sum(axis=axis) == 1).sum() for axis in (0, 1))
    sizes = {"examples": len(days), "space": len(H), "size": len(VS)}
    return sizes | {"specific": specific, "general": general}


def all_concepts(days: np.ndarray, labels: np.ndarray) -> dict[str, float]:
    """A learner that prefers the simplest lets one of the consistent concepts vote."""
    H = np.arange(2**16)[:, None] >> np.arange(16) & 1
    consistent = (H[:, days] == labels).all(axis=1).sum()
    return {"space": len(H), "size": consistent, "voting": min(consistent, 1)}


def race(seed: int, races: int) -> dict[str, float]:
    """The mean number of examples that single out a random target."""
    H = conjunctions()
    sets = np.arange(2**16)
    sizes = (sets[:, None] >> np.arange(16) & 1).sum(axis=1)
    targets = (81 * np.random.RandomState([seed, 1]).random_sample(races)).astype(int)
    needed = []
    for target, days in zip(targets, drawn_days(seed, races), strict=True):
        wrong = np.delete(H, target, axis=0) != H[target]
        refuting = (sets & (wrong @ 2 ** np.arange(16))[:, None]).all(axis=0)
        VS = H
        asked = 0
        while len(VS) > 1:
            day = abs(2 * VS.sum(axis=0) - len(VS)).argmin()
            VS = VS[VS[:, day] == H[target, day]]
            asked += 1
        needed.append((sizes[refuting].min(), asked, wrong[:, days].argmax(axis=1).max() + 1))
    teach, ask, chance = np.mean(needed, axis=0)
    return {"mean-teach": teach, "mean-ask": ask, "mean-chance": chance}
