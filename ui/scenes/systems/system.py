"""The system in the table, worked out exactly, and the parts that all its views share."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

import numpy as np

from core import classify_system
from core.regression import line as lines
from core.regression.pseudoinverse import (
    Decomposition,
    Fractions,
    as_fractions,
    decompose,
    pseudoinverse,
)
from core.regression.systems import Classification, pivot_columns
from ui.scenes import line_parts, point_data
from ui.scenes.systems.state import MOST_ROWS, SystemsState
from ui.stage import marks, parts
from ui.stage.parts import Part, Scene, plot
from ui.stage.viewer import Frame, Viewer, padded
from ui.words import SUBSCRIPTS

SNAP = 24  # Pixels. Round coordinates keep fractions short and let a hand put points in line.


class System:
    """A view adds its panels, readouts and controls to `scene`."""

    def __init__(self, state: SystemsState, viewer: Viewer, scene: Scene) -> None:
        self.state, self.viewer, self.words, self.scene = state, viewer, viewer.words, scene
        dummy = np.ones((len(state.features), 0 if state.matrix else 1))
        self.design = as_fractions(np.column_stack([dummy, state.features]))
        self.rows, self.unknowns = self.design.shape
        self.has_points = not state.matrix and self.unknowns == 2

    @cached_property
    def y(self) -> Fractions:
        return as_fractions(self.state.points.y)

    @cached_property
    def classification(self) -> Classification:
        return classify_system(self.state.features, self.state.points.y)

    @cached_property
    def rank(self) -> int:
        if not self.state.matrix:
            return self.classification.rank
        return len(pivot_columns(tuple(map(tuple, self.design))))

    @cached_property
    def inverse(self) -> Fractions:
        return pseudoinverse(self.design)

    @cached_property
    def weights(self) -> Fractions:
        """w = X⁺y."""
        product: Fractions = self.inverse @ self.y
        return product

    @cached_property
    def residuals(self) -> Fractions:
        difference: Fractions = self.y - self.design @ self.weights
        return difference

    @property
    def error(self) -> Fraction:
        return Fraction(self.residuals @ self.residuals / 2)

    @cached_property
    def svd(self) -> Decomposition:
        return decompose(self.design, self.inverse)

    def equals(self, name: str, values: Fractions) -> list[str | Part]:
        """`name = matrix`, exactly if the entries are short, and otherwise rounded, with ≈."""
        table = values.reshape(len(values), -1)
        short = [[self._short(value) for value in row] for row in table]
        if all(all(row) for row in short):
            return [f"{name} =", parts.matrix(short)]
        return [f"{name} ≈", parts.matrix([[self.words.number(v) for v in row] for row in table])]

    def _short(self, value: Fraction) -> str:
        """A short decimal or fraction that is exactly this value; "" if there is none."""
        if 10**6 % value.denominator == 0 and abs(value.numerator) < 10**9:
            return self.words.number(value, 15)
        return exact(value) if value.denominator < 1000 and abs(value.numerator) < 10**5 else ""

    @cached_property
    def frame(self) -> Frame:
        """With so few points, each needs more room to move than they span."""
        x, y = (
            padded(v, 0.2) if len(set(v)) > 1 else ()
            for v in (self.state.points.x, self.state.points.y)
        )
        return point_data.data_frame(self.state, self.viewer, [], [], welcome=(x, y))

    def data_plot(self, extra: Sequence[Part] = ()) -> Part:
        """The rows as points to drag, where there is one feature."""
        state, words = self.state, self.words
        sums = lines.line_sums(state.points.x, state.points.y)
        self.scene.values |= line_parts.fit_values(sums)
        self.scene.twin = {"origin": False}
        frame = self.frame
        painted = [
            marks.residuals(*line_parts.BEST, "$best/0.7", words("line.residuals")),
            *line_parts.best_marks(sums, True, frame, words),
            *extra,
            marks.points(),
        ]
        handles = [marks.point_handles(MOST_ROWS, snap=SNAP)]
        description = words("space.data_description", n=self.rows)
        titles = point_data.axis_titles(state, words)
        return plot(
            "data", frame, titles, description, painted, handles, heading=words("space.data")
        )

    def add_points(self) -> None:
        if self.has_points:
            self.scene.panels.append(self.data_plot())


def exact(value: Fraction) -> str:
    return str(value).replace("-", "−")


def indexed(symbol: str, index: int) -> str:
    return symbol + str(index).translate(SUBSCRIPTS)
