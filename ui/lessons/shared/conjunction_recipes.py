"""The 81 conjunctions over the 16 days. A day's number is its four bits, read in binary."""

from itertools import product

import numpy as np


def conjunctions() -> np.ndarray:
    """By hypothesis and day: whether it accepts it. Hypotheses count in base 3, with # for 2."""
    days, H = (np.array(list(product(range(base), repeat=4))) for base in (2, 3))
    return np.asarray(((H[:, None] == days) | (H[:, None] == 2)).all(axis=2))


def drawn_days(seed: int, runs: int) -> np.ndarray:
    return (16 * np.random.RandomState([seed, 0]).random_sample((runs, 500))).astype(int)
