"""Exercises on the regression lessons."""

import numpy as np
from numpy.random import RandomState

from core import classify_system, least_squares
from core.regression import likelihood, surface
from core.regression import line as lines
from core.regression.line import Line, Sums
from ui.tasks import Doing, Numbers, Task, Typing

FIVE = {"x": [1, 2, 3, 4, 5], "y": [2, 3, 3, 4, 4]}
SHALLOW = FIVE | {"y": [3, 2, 4, 3, 3.5]}
THREE = {"x": [1, 2, 3], "y": [1, 3, 2]}
LINE = ("w0", "w1")


def _three_points(random: RandomState) -> tuple[Sums, Numbers]:
    """Never in line, and never with a level best line."""
    x, y = (
        np.array([0.0, 1, 2]) + random.randint(3),
        random.randint(1, 4) + np.array([0.0, 3, random.choice([1, 2, 4, 5])]),
    )
    sums = lines.line_sums(x, y)
    assert sums is not None
    return sums, {"points": ", ".join(f"({a:g}; {b:g})" for a, b in zip(x, y, strict=True))}


def _slope(random: RandomState) -> Numbers:
    sums, shown = _three_points(random)
    return {**shown, "sxy": sums.sxy, "sxx": sums.sxx, "result": sums.sxy / sums.sxx}


def _error(random: RandomState) -> Numbers:
    (sums, shown), w0 = _three_points(random), random.randint(1, 4)
    error = lines.error(sums, Line.of(w0, 1))
    return {**shown, "w0": w0, "squares": 2 * error, "result": error}


def _descent_step(random: RandomState) -> Numbers:
    sums, shown = _three_points(random)
    slope = surface.gradient(sums, Line.of(0, 0))[1]
    return {**shown, "slope": slope, "result": -slope / 100}


def _median(random: RandomState) -> Numbers:
    y = np.append(random.choice(12, 4, replace=False), 40 + random.randint(50))
    return {"y": "; ".join(map(str, y)), "mean": float(y.mean()), "result": int(np.median(y))}


def _rank(random: RandomState) -> Numbers:
    x, factor = random.choice(6, 3, replace=False) + 1, random.randint(2, 5)
    rows = np.column_stack([x, factor * x + [0, 0, random.randint(2)]])
    shown = ", ".join(f"({a}; {b})" for a, b in rows)
    return {"rows": shown, "factor": factor, "result": classify_system(rows, [0, 0, 0]).rank}


def _shortest(random: RandomState) -> Numbers:
    x, y = random.randint(2, 6), random.randint(2, 30)
    return {"x": x, "y": y, "result": float(least_squares([x], [y]).weights[1])}


def _sigma(random: RandomState) -> Numbers:
    sums, shown = _three_points(random)
    return {**shown, "squares": 2 * lines.least_error(sums), "result": likelihood.best_sigma(sums)}


def _log_ratio(random: RandomState) -> Numbers:
    low, gap, sigma = random.randint(2, 9), random.randint(2, 12), random.randint(2, 5)
    return {"low": low, "high": low + gap, "sigma": sigma, "result": gap / sigma**2}


def _columns(random: RandomState) -> Numbers:
    numbers, levels = random.randint(2, 6), random.randint(3, 8)
    return {"numbers": numbers, "levels": levels, "result": 1 + 2 * numbers + levels - 1}


def _prediction(random: RandomState) -> Numbers:
    w0, w1, w2, x1, x2 = random.randint(2, 10, 5).tolist()
    return {"w0": w0, "w1": w1, "w2": w2, "x1": x1, "x2": x2, "result": w0 + w1 * x1 - w2 * x2}


def _one_moved(x: tuple[float, ...] | None, y: tuple[float, ...] | None) -> bool:
    now = list(zip(x or (), y or (), strict=True))
    return len(now) == 5 and len(set(now) & set(zip(*SHALLOW.values(), strict=True))) >= 4


TASKS: dict[str, dict[str, Task]] = {
    "fit": {
        "negative": Doing(
            SHALLOW,
            lambda r, _: r["w1"] < 0,
            ("x", "y", "squares"),
            {"y": [3, 2, 4, 3, 2]},
            fair=lambda s: _one_moved(s.x, s.y),
        ),
        "useless": Doing(
            FIVE,
            lambda r, s: r["r2"] < 0.02 and len(s.x or ()) == 5,
            ("x", "y", "squares"),
            {"y": [2, 3, 4, 3, 2]},
        ),
        "slope": Typing(_slope),
        "error": Typing(_error),
    },
    "loss": {
        "bottom": Doing(
            FIVE,
            lambda r, _: r["own-error"] < 1.1 * r["error"],
            LINE,
            {"w0": 1.7, "w1": 0.5},
            barred=("to-best",),
        ),
        "diverge": Doing(
            {"view": "descent", "w0": 0, "w1": 0},
            lambda r, _: r["descent-error"] > 100 * r["error"],
            ("rate", "t"),
            {"rate": 1},
        ),
        "step": Typing(_descent_step, {"view": "descent"}),
        "median": Typing(_median, {"view": "losses", "loss": "absolute"}),
    },
    "systems": {
        "solvable": Doing(
            THREE,
            lambda _, s: len(s.x or ()) == 3 and classify_system(s.x, s.y).verdict == "unique",
            ("x", "y"),
            {"y": [1, 3, 5]},
        ),
        "many": Doing(
            THREE,
            lambda _, s: len(s.x or ()) == 3 and classify_system(s.x, s.y).verdict == "many",
            ("x", "y"),
            {"x": [1, 1, 1], "y": [1, 1, 1]},
        ),
        "rank": Typing(_rank, {"view": "elimination"}),
        "shortest": Typing(_shortest),
    },
    "likelihood": {
        "peak": Doing(
            {"w0": 0, "w1": 0, "sigma": 3},
            lambda r, _: r["log-likelihood"] > r["max-log-likelihood"] - 0.5,
            (*LINE, "sigma"),
            {"w0": 2.3, "w1": 0.65, "sigma": 0.9},
            barred=("to-best",),
            views=("weights", "sigma"),
        ),
        "positive": Doing(
            FIVE | {"y": [2, 4, 2, 5, 4]},
            lambda r, s: r["max-log-likelihood"] > 0 and len(s.x or ()) == 5,
            ("x", "y", *LINE, "sigma"),
            {"y": [2, 2.6, 3, 3.5, 4]},
        ),
        "sigma": Typing(_sigma, {"view": "sigma"}),
        "ratio": Typing(_log_ratio, {"view": "weights"}),
    },
    "features": {
        "explain": Doing(
            {"view": "weights", "inputs": [3]},
            lambda r, s: r["r2"] > 0.68 and len(s.inputs or ()) == 3,
            ("inputs",),
            {"inputs": [0, 1, 4]},
        ),
        "unstable": Doing(
            {"view": "collinear", "jitter": 1},
            lambda r, _: r.get("condition", 0) > 1000,
            ("jitter",),
            {"jitter": 0.001},
        ),
        "columns": Typing(_columns, {"view": "design"}),
        "prediction": Typing(_prediction, {"view": "design"}),
    },
}
