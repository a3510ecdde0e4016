"""The state of "Exact solution or least squares", its examples and its guided steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core import InputError
from core.data.points import Points, noisy_line
from core.inputs import Floats
from core.regression.cost import SIZES
from ui.scenes.own_data import LINKABLE
from ui.scenes.point_data import DEFAULT_POINTS, PRESETS, PointsState
from ui.state import MAX_POINTS, choice, flag, number, numbers, whole

VIEWS = ("verdict", "elimination", "normal", "shortest", "projection", "cost")
SHEETS = ("equations", "pseudoinverse", "svd")
FEATURES = ("x", "x2", "x3", "x4", "x5", "x6", "x7", "x8")
MOST_ROWS = 12
SUITED_TO_DATA = (*FEATURES[1:], "matrix", "op", "along")


@dataclass(frozen=True)
class SystemsState(PointsState):
    """The first feature and y are the points that the other lessons have."""

    n: int | None = whole(None, 0, MAX_POINTS, group="recipe")  # type: ignore[assignment]
    x: tuple[float, ...] | None = numbers(MOST_ROWS, "points")
    y: tuple[float, ...] | None = numbers(MOST_ROWS, "points")
    x2: tuple[float, ...] | None = numbers(MOST_ROWS, "points")
    x3: tuple[float, ...] | None = numbers(MOST_ROWS, "points")
    x4: tuple[float, ...] | None = numbers(MOST_ROWS, "points")
    x5: tuple[float, ...] | None = numbers(MOST_ROWS, "points")
    x6: tuple[float, ...] | None = numbers(MOST_ROWS, "points")
    x7: tuple[float, ...] | None = numbers(MOST_ROWS, "points")
    x8: tuple[float, ...] | None = numbers(MOST_ROWS, "points")
    matrix: bool = flag()
    """The columns are a plain matrix: no dummy column and no y."""
    view: str = choice(*VIEWS)
    sheet: str = choice(*SHEETS)
    op: int = whole(0, 0, 999)
    along: float | None = number(None)
    times: tuple[float, ...] | None = numbers(2 * len(SIZES))

    def conflicts(self) -> dict[str, InputError]:
        if not self.matrix and (problems := super().conflicts()):
            return problems
        rows = len(self.x or ())
        for name in self.fields[1:]:
            column = getattr(self, name)
            if column is None or self.x is None or len(column) != rows:
                return {
                    name: InputError(
                        "unequal_lengths", first="x", second=name, a=rows, b=len(column or ())
                    )
                }
        if self.x is None and self.source:
            return {
                "source": InputError("too_many", name="x", count=f"> {LINKABLE}", limit=MOST_ROWS)
            }
        if self.x is None and len(self.points) > MOST_ROWS:
            return {
                "data": InputError("too_many", name="x", count=len(self.points), limit=MOST_ROWS)
            }
        if self.times and (len(self.times) % 2 or min(self.times) <= 0):
            return {"times": InputError("not_times")}
        return {}

    @cached_property
    def points(self) -> Points:
        if self.x is not None:  # A plain matrix has no y.
            return Points(np.array(self.x, float), np.array(self.y or (), float))
        if self.data in PRESETS:
            return PRESETS[self.data]()
        if (self.n, self.noise, self.seed) == (None, 1, 1):  # Nothing was asked for.
            return Points(np.array([1.0, 2, 3]), np.array([1, 2.1, 3]))
        return noisy_line(MOST_ROWS if self.n is None else self.n, self.noise, self.seed)

    @cached_property
    def fields(self) -> tuple[str, ...]:
        """The features in use."""
        used = [k for k, name in enumerate(FEATURES) if getattr(self, name) is not None]
        return FEATURES[: max(used, default=0) + 1]

    @cached_property
    def features(self) -> Floats:
        return np.column_stack([self.points.x, *(getattr(self, name) for name in self.fields[1:])])


def example(rows: Sequence[Sequence[float]], y: Sequence[float] | None = None) -> dict[str, object]:
    """The edit that opens this system or, without y, this plain matrix."""
    columns = dict(zip(FEATURES, zip(*rows, strict=True), strict=False))
    cleared = {**DEFAULT_POINTS, "n": None, **dict.fromkeys(FEATURES), "op": 0, "along": None}
    return {**cleared, **columns, "y": y and tuple(y), "matrix": y is None}


EXAMPLES = {
    "clash": example([[1], [1]], [1, 2]),
    "twice": example([[1], [1]], [1, 1]),
    "line": example([[1], [2], [3]], [1, 2, 3]),
    "noise": example([[1], [2], [3]], [1, 2.1, 3]),
    "plane": example([[1, 1], [2, 2]], [1, 2]),
    "square": example([[0, 1], [1, 0], [2, 3]], [4, 3, 14]),
    "scattered": example([[-1], [0], [2]], [0, 3, 1]),
    "rank1": example([[1, 5, 1], [2, 0, 4], [3, 2, 6]]),
    "rank2": example([[1, 5, 2], [2, 0, 4], [3, 2, 6]]),
    "rank3": example([[1, 5, 1], [2, 0, 4]]),
    "rank4": example([[1, 5, 2], [2, 10, 4]]),
}

STEPS: dict[str, dict[str, object]] = {
    "fragile": {"view": "verdict", **EXAMPLES["line"]},
    "square": {"view": "verdict", **EXAMPLES["clash"]},
    "rank": {"view": "elimination", **EXAMPLES["rank2"]},
    "eliminate": {"view": "elimination", **EXAMPLES["noise"]},
    "normal": {"view": "normal", "sheet": "equations", **EXAMPLES["noise"]},
    "shortest": {"view": "shortest", **EXAMPLES["twice"]},
    "projection": {"view": "projection", **EXAMPLES["scattered"]},
    "cost": {"view": "cost"},
}
