"""The state of "Exact solution or least squares"."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, get_args

import numpy as np

from core import InputError
from core.data.points import Points, noisy_line
from core.inputs import Floats
from core.regression.cost import SIZES
from core.regression.exact_system import ExactMatrix, ExactSystem
from core.regression.line import Sums, line_sums
from ui.lessons.shared.points import PRESETS, LineState
from ui.lessons.shared.preview import MOST_LINKED
from ui.scene.fields import MAX_POINTS, Field, choice, flag, number, numbers, whole
from ui.scene.state import Conflicts

View = Literal["verdict", "elimination", "normal", "shortest", "projection", "cost"]
SheetName = Literal["equations", "pseudoinverse", "svd"]
ColumnField = Field[Sequence[float] | None]
MOST_ROWS = 12


class SystemsState(LineState):
    """The first feature and y are the points that the other lessons have."""

    view: Field[View] = choice(get_args(View))
    """The tab that is open."""
    n: Field[int | None] = whole(None, 0, MAX_POINTS, group="recipe")  # type: ignore[assignment]
    """The number of points on the noisy line, of which this lesson takes up to 12. With no data in
    the link, it opens on (1, 1), (2, 2.1), (3, 3); with only `noise` or `seed`, on 12 points."""
    x: Field[Sequence[float] | None] = numbers(MOST_ROWS, group="points")
    """The first feature, with a value for each row. With `y`, it overrides `data` and `n`."""
    y: Field[Sequence[float] | None] = numbers(MOST_ROWS, group="points")
    """The labels, as many as `x`. A plain `matrix` needs none."""
    x2: Field[Sequence[float] | None] = numbers(MOST_ROWS, group="points")
    """A second feature, as long as `x`. No feature may be skipped."""
    x3: Field[Sequence[float] | None] = numbers(MOST_ROWS, group="points")
    """A third feature, as long as `x`."""
    x4: Field[Sequence[float] | None] = numbers(MOST_ROWS, group="points")
    """A fourth feature, as long as `x`."""
    x5: Field[Sequence[float] | None] = numbers(MOST_ROWS, group="points")
    """A fifth feature, as long as `x`."""
    x6: Field[Sequence[float] | None] = numbers(MOST_ROWS, group="points")
    """A sixth feature, as long as `x`."""
    x7: Field[Sequence[float] | None] = numbers(MOST_ROWS, group="points")
    """A seventh feature, as long as `x`."""
    x8: Field[Sequence[float] | None] = numbers(MOST_ROWS, group="points")
    """An eighth feature, as long as `x`."""
    w0: Field[float | None] = number(None, group="line")
    """The intercept of the student's line, in the story."""
    w1: Field[float | None] = number(None, group="line")
    """Its slope."""
    formulas: Field[bool] = flag(False)
    """Shows the vectors with their numbers, in `projection`."""
    table: Field[bool] = flag(False)
    """Shows a table of more than three features in `elimination` and `normal`, which hide it."""
    matrix: Field[bool] = flag(False)
    """Takes the features as a plain matrix, with no dummy column and no y."""
    sheet: Field[SheetName] = choice(get_args(SheetName))
    """What is worked out in `normal`. A plain `matrix` has no `equations`."""
    op: Field[int] = whole(0, 0, 999)
    """How many row operations are done, in `elimination`."""
    along: Field[float | None] = number(None)
    """The distance of the chosen minimiser from the shortest, in `shortest`. By default it is about
    the length of the shortest."""
    times: Field[Sequence[float] | None] = numbers(2 * len(SIZES))
    """The milliseconds measured in `cost`: for forming and for solving, at each size in turn."""

    def conflicts(self) -> Conflicts:
        unpaired = {} if self.matrix else super().conflicts()
        return unpaired or self._uneven_feature() or self._too_many_rows() or self._bad_times()

    def _uneven_feature(self) -> Conflicts:
        rows = len(self.x or ())
        for field in self.feature_fields[1:]:
            column = self[field]
            if column is None or self.x is None or len(column) != rows:
                names = {"first": "x", "second": field.name}
                return {field: InputError("unequal_lengths", **names, a=rows, b=len(column or ()))}
        return {}

    def _too_many_rows(self) -> Conflicts:
        if self.x is not None:
            return {}
        if self.source:  # A smaller file would have brought its points along.
            return {SystemsState.source: _too_many(f"> {MOST_LINKED}")}
        if len(self.points) > MOST_ROWS:
            return {SystemsState.data: _too_many(len(self.points))}
        return {}

    def _bad_times(self) -> Conflicts:
        if self.times and (len(self.times) % 2 or min(self.times) <= 0):
            return {SystemsState.times: InputError("not_times")}
        return {}

    @cached_property
    def points(self) -> Points:
        if self.x is not None:  # A plain matrix has no y.
            return Points(np.array(self.x, float), np.array(self.y or (), float))
        if self.data in PRESETS:
            return PRESETS[self.data]()
        if self.n is None and self.noise == 1 and self.seed == 1:  # Nothing was asked for.
            return Points(np.array([1.0, 2, 3]), np.array([1, 2.1, 3]))
        return noisy_line(MOST_ROWS if self.n is None else self.n, self.noise, self.seed)

    @cached_property
    def feature_fields(self) -> Sequence[ColumnField]:
        """Those up to the last that is given."""
        given = [k for k, field in enumerate(FEATURES) if self[field] is not None]
        return FEATURES[: max(given, default=0) + 1]

    @cached_property
    def features(self) -> Floats:
        return np.column_stack([self.points.x, *(self[field] for field in self.feature_fields[1:])])

    @property
    def has_points(self) -> bool:
        """Whether the rows can be drawn as points (x, y)."""
        return not self.matrix and len(self.feature_fields) == 1

    @cached_property
    def sums(self) -> Sums | None:
        """Of those points, for their best line."""
        return line_sums(self.points.x, self.points.y)

    @cached_property
    def system(self) -> ExactSystem:
        """Xw = y. A plain matrix has none."""
        return ExactSystem(self.features, self.points.y)

    @cached_property
    def design(self) -> ExactMatrix:
        """The plain matrix, or else the system's."""
        return ExactMatrix(self.features) if self.matrix else self.system

    @property
    def symbol(self) -> str:
        """What the texts call that matrix."""
        return "A" if self.matrix else "X"


def _too_many(count: int | str) -> InputError:
    return InputError("too_many", name="x", count=count, limit=MOST_ROWS)


FEATURES: Sequence[ColumnField] = (
    SystemsState.x,
    SystemsState.x2,
    SystemsState.x3,
    SystemsState.x4,
    SystemsState.x5,
    SystemsState.x6,
    SystemsState.x7,
    SystemsState.x8,
)
