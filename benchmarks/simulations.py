"""Time and memory of the lessons' simulations, beside a plain loop of scikit-learn fits."""

import time
import tracemalloc
from collections.abc import Callable

import numpy as np
from sklearn.linear_model import LinearRegression

from core.data import points
from core.generalization import decomposition
from core.generalization.decomposition import PLACES, Model
from core.generalization.reshaping import BASES
from ui.course import answer, lesson_named
from ui.scene.messages import Question

SINE = BASES["sine"]


def cost(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds with no random numbers kept, and then peak megabytes."""
    points.uniform.cache_clear()
    points.normal.cache_clear()
    start = time.perf_counter()
    work()
    seconds = time.perf_counter() - start
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    return seconds, peak


def ours() -> None:
    x, y = decomposition.training_sets(SINE, 30, 0.3, 1000, 1, fixed=False)
    for values in decomposition.random_fits(x, y, PLACES, [Model(30, d) for d in range(13)]):
        decomposition.simulated_terms(values, SINE(PLACES))


def plain_loop() -> float:
    x, y = decomposition.training_sets(SINE, 30, 0.3, 1000, 1, fixed=False)
    start = time.perf_counter()
    for size in range(1, 14):
        places = np.vander(PLACES, size)
        for inputs, labels in zip(x, y, strict=True):
            LinearRegression().fit(np.vander(inputs, size), labels).predict(places)
    return time.perf_counter() - start


def scene_seconds(slug: str, state: dict[str, object]) -> float:
    lesson_named(slug)
    start = time.perf_counter()
    answer(Question(lesson=slug, language="en", state=state))
    return time.perf_counter() - start


def main() -> None:
    seconds, peak = cost(ours)
    ratio = plain_loop() / seconds
    print(f"1,000 sets, degrees 0 to 12: {seconds:.3f} s, {peak:.0f} MB, {ratio:.0f} times quicker")
    for slug, state in SCENES:
        print(f"{slug} {state}: {scene_seconds(slug, state):.3f} s")


SCENES: list[tuple[str, dict[str, object]]] = [
    ("pac", {"view": "proof", "seed": 2}),  # 1,000 runs, and the exact chance.
    ("pac", {"view": "agnostic", "n": 1000, "seed": 3}),
    ("concepts", {"view": "race", "seed": 4}),
    ("bias-variance", {"design": "random", "n": 30}),
    ("bias-variance", {"design": "random", "n": 100, "degree": 20}),
    ("bias-variance", {"design": "random", "degree": 20, "strength": 0.01, "against": "n"}),
    ("overfit", {"n": 5000, "degree": 20, "check": "kfold"}),
    ("overfit", {"n": 5000, "degree": 20, "view": "penalty", "penalty": "lasso", "check": "kfold"}),
]

if __name__ == "__main__":
    main()
