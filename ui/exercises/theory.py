"""Exercises on the lessons of learning theory."""

import math

from numpy.random import RandomState

from core import agnostic_sample_size, blumer_sample_size, sample_size, vapnik_term
from core.theory import concepts
from core.theory.bounds import sauer_bound
from ui.tasks import Doing, Numbers, Task, Typing

POINTS = ("x", "y", "labels", "hx", "hy", "side")
SAME_POINTS = ("labeling", "dimension", "growth")


def _conjunctions(random: RandomState) -> Numbers:
    n, values = random.randint(3, 7), random.randint(2, 5)
    return {"n": n, "values": values, "choices": values + 1, "result": (values + 1) ** n}


def _survivors(random: RandomState) -> Numbers:
    a, b = (concepts.DAYS[i] for i in random.choice(16, 2, replace=False))
    same = sum(p == q for p, q in zip(a, b, strict=True))
    return {
        "a": a,
        "b": b,
        "same": same,
        "result": len(concepts.version_space([(a, True), (b, True)])),
    }


def _allowed(random: RandomState) -> tuple[float, float]:
    return float(random.choice([0.02, 0.05, 0.1, 0.2])), float(random.choice([0.01, 0.02, 0.05]))


def _enough(random: RandomState) -> Numbers:
    n, (epsilon, delta) = random.randint(4, 16), _allowed(random)
    result = sample_size(n * math.log(3), epsilon, delta)
    return {"n": n, "epsilon": epsilon, "delta": delta, "result": result}


def _agnostic(random: RandomState) -> Numbers:
    size, (epsilon, delta) = 100 * random.randint(2, 50), _allowed(random)
    result = agnostic_sample_size(math.log(size), epsilon, delta)
    return {"size": size, "epsilon": epsilon, "delta": delta, "result": result}


def _sauer(random: RandomState) -> Numbers:
    vc, n = random.randint(2, 4), random.randint(5, 11)
    terms = " + ".join(str(math.comb(n, i)) for i in range(vc + 1))
    return {"vc": vc, "n": n, "terms": terms, "result": sauer_bound(vc, n)}


def _hyperplanes(random: RandomState) -> Numbers:
    n = random.randint(4, 40)
    return {"n": n, "result": n + 1}


def _vapnik(random: RandomState) -> Numbers:
    vc, n, error = random.randint(2, 20), 500 * random.randint(2, 10), random.randint(2, 20) / 100
    term = vapnik_term(vc, n, 0.05) or 0
    return {"vc": vc, "n": n, "error": error, "term": term, "result": error + term}


def _blumer(random: RandomState) -> Numbers:
    k, (epsilon, delta) = random.randint(2, 5), _allowed(random)
    result = blumer_sample_size(2 * k, epsilon, delta)
    return {"k": k, "vc": 2 * k, "epsilon": epsilon, "delta": delta, "result": result}


TASKS: dict[str, dict[str, Task]] = {
    "concepts": {
        "single": Doing(
            {"view": "version"},
            lambda r, _: r["size"] == 1 and r["examples"] <= 3,
            ("days", "labels", "pick"),
            {"days": ["0000", "1111"], "labels": [1, 1]},
        ),
        "empty": Doing(
            {"view": "version"},
            lambda r, s: r["size"] == 0 and len(set(s.days)) == r["examples"] == 3,
            ("days", "labels", "pick"),
            {"days": ["0000", "0011", "0001"], "labels": [1, 1, 0]},
        ),
        "count": Typing(_conjunctions),
        "survivors": Typing(_survivors),
    },
    "pac": {
        "misled": Doing(
            {"n": 5, "hx": [0.1, 0.3], "hy": [0.1, 0.3]},
            lambda r, _: r["training"] == 0 and r["true"] > 0.2,
            ("hx", "hy"),
            {"hx": None, "hy": None},
            barred=("tightest", "hide"),
        ),
        "afford": Doing(
            {"view": "calculator"},
            lambda r, _: 950 <= r["answer"] <= 1000,
            ("attributes",),
            {"attributes": 40},
        ),
        "enough": Typing(_enough, {"view": "calculator"}),
        "agnostic": Typing(_agnostic, {"view": "calculator", "setting": "agnostic"}),
    },
    "shatter": {
        "rectangles": Doing(
            {"class": "rectangle", "x": [-2, 2, 2, -2], "y": [2, 2, -2, -2]},
            lambda r, _: r["count"] == r["total"] == 16,
            POINTS,
            {"x": [0, 2, 0, -2], "y": [2, 0, -2, 0]},
            views=SAME_POINTS,
        ),
        "fewest": Doing(
            {"class": "halfplane", "x": [-2, 2, 2, -2], "y": [2, 2, -2, -2], "snap": True},
            lambda r, _: (r["count"], r["total"]) == (12, 16),
            POINTS,
            {"x": [-2, 0, 2, 0], "y": [0, 0, 0, 2]},
            views=SAME_POINTS,
        ),
        "sauer": Typing(_sauer),
        "hyperplanes": Typing(_hyperplanes),
    },
    "srm": {
        "simpler": Doing(
            {},
            lambda r, _: r["chosen"] == 1,
            ("ends", "k"),
            {"ends": [0.1, 0.39, 0.4, 0.74, 0.75, 0.9]},
        ),
        "promise": Doing(
            {"view": "vapnik", "size": 100},
            lambda r, _: 0.24 < r["bound"] <= 0.25,
            ("size",),
            {"size": 3700},
        ),
        "vapnik": Typing(_vapnik, {"view": "vapnik"}),
        "blumer": Typing(_blumer, {"view": "blumer"}),
    },
}
