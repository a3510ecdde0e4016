"""The state of "Underfitting and overfitting", and its guided steps."""

from dataclasses import dataclass
from functools import cached_property

from core import InputError
from core.data.points import Points
from core.generalization.truth import SHAPES, Source
from core.inputs import as_floats
from core.regression.polynomial import MAX_DEGREE
from ui.scenes.point_data import UNEDITED, PointsState
from ui.state import MAX_POINTS, bits, choice, flag, number, numbers, whole

VIEWS = ("degree", "weights", "learning", "penalty", "classes")
FUNCTIONS = (*SHAPES, "typed")
METRICS = ("rms", "mse", "half")
CHECKS = ("test", "split", "kfold", "loo")
CLASSIFIERS = ("polynomial", "neighbours", "tree")
TYPED = (1.0, -8.0, 8.0)
MOST_CLASS_POINTS = 200
MOST_POWER, MOST_NEIGHBOURS, MOST_DEPTH = 9, 39, 10


@dataclass(frozen=True)
class OverfitState(PointsState):
    n: int = whole(25, 0, MAX_POINTS, group="recipe")
    noise: float = number(0.3, 0, group="recipe")
    view: str = choice(*VIEWS)
    function: str | None = choice(*FUNCTIONS, "unknown", optional=True)
    coefficients: tuple[float, ...] | None = numbers(MAX_DEGREE + 1)
    low: float = number(0.0, group="range")
    high: float = number(1.0, group="range")
    even: bool = flag(True)
    degree_: int | None = whole(None, 0, MAX_DEGREE)
    metric: str = choice(*METRICS)
    log: bool = flag()
    check: str = choice(*CHECKS)
    folds: int = whole(5, 2, 20)

    penalty: str = choice("ridge", "lasso")
    strength: float = number(1e-4, 0)
    intercept: bool = flag()
    standardise: bool = flag()

    classifier: str = choice(*CLASSIFIERS)
    power: int = whole(3, 1, MOST_POWER)
    k: int = whole(5, 1, MOST_NEIGHBOURS)
    depth: int = whole(3, 0, MOST_DEPTH)
    size: int = whole(90, 0, MOST_CLASS_POINTS)
    flips: float = number(0.1, 0, 0.5)
    px: tuple[float, ...] | None = numbers(MOST_CLASS_POINTS, group="classes")
    py: tuple[float, ...] | None = numbers(MOST_CLASS_POINTS, group="classes")
    labels: tuple[int, ...] | None = bits(MOST_CLASS_POINTS, group="classes")

    def conflicts(self) -> dict[str, InputError]:
        found = super().conflicts()
        if not abs(self.high - self.low) > 1e-9 * max(abs(self.low), abs(self.high)):
            found["low"] = InputError("not_a_range")
        if 0 < self.strength < 1e-30:
            found["strength"] = InputError("too_weak", low="10⁻³⁰")
        if self.k % 2 == 0:
            found["k"] = InputError("not_odd", name="k", value=self.k)
        found |= self.unpaired("px", "py", "labels")
        for value in (*(self.px or ()), *(self.py or ())):
            if abs(value) > 2:
                found["px"] = InputError("out_of_range", name="x₁, x₂", low=-2, high=2, value=value)
        return found

    @property
    def degree(self) -> int:
        """A penalty needs something to tame."""
        return (9 if self.view == "penalty" else 3) if self.degree_ is None else self.degree_

    @property
    def span(self) -> tuple[float, float]:
        """The range's ends may be typed in either order."""
        return min(self.low, self.high), max(self.low, self.high)

    @property
    def known(self) -> str:
        """The function that the points came from, or "unknown"."""
        if self.data != "noisy" or self.is_own:
            return "unknown"
        return self.function or ("sine" if self.x is None else "unknown")

    @cached_property
    def truth(self) -> Source | None:
        typed = TYPED if self.coefficients is None else self.coefficients
        shape = typed if self.known == "typed" else self.known
        return None if shape == "unknown" else Source(shape, *self.span, self.noise)

    @cached_property
    def points(self) -> Points:
        if self.x is not None or self.data != "noisy" or self.file:
            return super().points
        source = self.truth or Source("sine", *self.span, self.noise)
        made = source.sample(self.n, self.seed, even=self.even)
        return Points(made.x, as_floats(made.y, "y"))


def _scene(view: str, **settings: object) -> dict[str, object]:
    recipe = {"data": "noisy", "function": None, **UNEDITED, "n": 25, "noise": 0.3}
    plain = {"seed": 1, "low": 0, "high": 1, "even": True, "check": "test", "metric": "rms"}
    return {"view": view, "log": False, "table": False, **recipe, **plain, **settings}


_TEN = {"n": 10, "degree": 9}
_PLAIN = {"intercept": False, "standardise": False}
_CLASSES = {"px": None, "py": None, "labels": None, "size": 90, "flips": 0.1}
STEPS = {
    "under": _scene("degree", degree=1),
    "over": _scene("degree", **_TEN),
    "weights": _scene("weights", **_TEN),
    "more": _scene("learning", n=15, degree=9, even=False),
    "unknown": _scene("degree", function="unknown", check="kfold", degree=1),
    "ridge": _scene("penalty", penalty="ridge", strength=1e-12, **_TEN, **_PLAIN),
    "lasso": _scene("penalty", penalty="lasso", strength=1e-3, **_TEN, **_PLAIN),
    "classes": _scene("classes", classifier="neighbours", k=1, **_CLASSES),
}
