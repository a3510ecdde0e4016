"""Exercises on overfitting, and on bias and variance."""

import numpy as np
from numpy.random import RandomState

from core.generalization import decomposition
from core.generalization.powers import Penalty, Powers
from ui.tasks import Doing, Numbers, Task, Typing


def _rms(random: RandomState) -> Numbers:
    n, error = 5 * random.randint(2, 9), random.randint(2, 30)
    return {"n": n, "error": error, "mse": 2 * error / n, "result": (2 * error / n) ** 0.5}


def _ridge(random: RandomState) -> Numbers:
    y, strength = random.randint(2, 9), random.randint(1, 7)
    powers = Powers(np.array([-1.0, 1]), np.array([-y, y], float), 1)
    slope = powers.penalised(Penalty("ridge"), [strength]).weights[0, 1]
    return {"y": y, "strength": strength, "result": float(slope)}


def _variance(random: RandomState) -> Numbers:
    n, degree, sigma = 10 * random.randint(2, 6), random.randint(1, 8), random.randint(2, 9) / 10
    hat = decomposition.hat(decomposition.Model(n, degree))
    variance = decomposition.exact_terms(hat, np.zeros(n), np.zeros(n), sigma).variance
    return {"n": n, "degree": degree, "p": degree + 1, "sigma": sigma, "result": variance}


def _total(random: RandomState) -> Numbers:
    truth, gap, spread, sigma = (random.randint(1, 6) for _ in range(4))
    shown = {"truth": truth, "mean": truth + gap, "gap": gap, "spread": spread, "sigma": sigma}
    return shown | {"result": gap**2 + spread**2 + sigma**2}


TASKS: dict[str, dict[str, Task]] = {
    "overfit": {
        "perfect": Doing(
            {"n": 8, "degree": 1},
            lambda r, s: r["error"] == 0 and s.degree == 7,
            ("degree",),
            {"degree": 7},
        ),
        "tame": Doing(
            {"view": "penalty", "n": 10, "degree": 9, "strength": 1e-12},
            lambda r, _: r["true"] < 0.39,
            ("strength", "penalty"),
            {"strength": 1e-3},
        ),
        "rms": Typing(_rms),
        "ridge": Typing(_ridge),
    },
    "bias-variance": {
        "lowest": Doing(
            {"degree": 0}, lambda r, _: r["total"] < 0.135, ("degree", "sets"), {"degree": 3}
        ),
        "unbiased": Doing(
            {"degree": 1}, lambda r, _: r["bias2"] < 0.02, ("shape", "sets"), {"shape": [0] * 7}
        ),
        "variance": Typing(_variance),
        "total": Typing(_total),
    },
}
