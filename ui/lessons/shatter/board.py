"""The student's points under one class, and the parts that every view shows of them."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from core.theory import growth, outlines
from core.theory.hypotheses import Hypothesis, Point
from core.theory.labelings import labels_of, mask_of
from core.theory.outlines import Outline
from core.theory.shattering import CLASSES, MOST_POINTS, realisable
from ui.lessons.shatter import tiles
from ui.lessons.shatter.places import exact_points, places_of
from ui.lessons.shatter.state import ShatterState
from ui.lessons.shatter.tiles import Tiles
from ui.scene.fields import Edit, Ref, cleared
from ui.scene.frames import Frame, around, padded
from ui.scene.marks import Curve, Dots, Mark
from ui.scene.panels import Gallery, Panel, Plot, Table, TableColumn
from ui.scene.parts import Color, Range
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer

ABOUT_THE_ORIGIN = ("half-interval", "halfplane-origin", "circle-origin")
USUAL_LINE = Frame((-0.6, 10.6), (-1, 1), subject="line")
USUAL_PLANE = Frame((-5, 5), (-5, 5))
CRAMPED = 0.6  # Points that span less than this get closer axes.
POINTS_IF_UNLIMITED = 5


class Board:
    def __init__(self, state: ShatterState, viewer: Viewer, class_id: str, usual_n: int) -> None:
        self.state = state
        self.viewer = viewer
        self.words = viewer.words
        self.class_id = class_id
        self.on_a_line = CLASSES[class_id].dimension == 1
        self.vc = CLASSES[class_id].vc
        self.points = self._points(usual_n)
        self.n = len(self.points)
        self.places = places_of(self.points)
        self.frame = self._frame()
        self.window = outlines.window(self.frame.x, self.frame.y)

    @classmethod
    def of(cls, state: ShatterState, viewer: Viewer) -> "Board":
        """Under the class that the student chose, and by default with one point too many."""
        vc = CLASSES[state.class_id].vc
        return cls(state, viewer, state.class_id, POINTS_IF_UNLIMITED if vc is None else vc + 1)

    def _points(self, usual_n: int) -> tuple[Point, ...]:
        state = self.state
        if state.x is not None:
            y = state.y if state.y and len(state.y) == len(state.x) else [0.0] * len(state.x)
            return exact_points(state.x) if self.on_a_line else exact_points(state.x, y)
        n = usual_n if state.n is None else state.n
        if state.seed is None:
            return growth.richest(self.class_id, n)
        return growth.scattered(self.class_id, n, state.seed)

    def _frame(self) -> Frame:
        x, y = self.places
        if self.class_id in ABOUT_THE_ORIGIN:
            x, y = [*x, 0.0], [*y, 0.0]
        return self.viewer.frame("points", _frame_for(x, y, self.on_a_line), x, y)

    @cached_property
    def witnesses(self) -> Mapping[int, Hypothesis]:
        return realisable(self.class_id, self.points)

    @property
    def is_shattered(self) -> bool:
        return len(self.witnesses) == 1 << self.n

    @property
    def grid(self) -> float:
        """The power of ten that snapped points land on."""
        return 10.0 ** math.floor(math.log10(self.frame.width / 5))

    @property
    def given_mask(self) -> int | None:
        return None if self.state.labels is None else mask_of(self.state.labels[: self.n])

    def witness_outline(self, mask: int) -> Outline:
        return outlines.outline(self.witnesses[mask], self.window)

    def arranged(self, figure: Plot, beside: Panel, mask: int | None = None) -> Scene:
        """The panels, and the values that they refer to. `mask` is the labeling that is drawn."""
        if self.on_a_line and isinstance(beside, Gallery):  # A line is long and low.
            figure, beside = replace(figure, half=True), replace(beside, half=True)
        values: dict[Ref, object] = {ShatterState.x: self.places.x, ShatterState.y: self.places.y}
        if mask is not None:
            values[ShatterState.labels] = labels_of(mask, self.n)
        return Scene(panels=[*self._table(), figure, beside], values=values, offers_table=True)

    def _table(self) -> list[Table]:
        handed_over = self.state.view == "game" and self.state.turn
        if handed_over or not self.state.table:
            return []
        columns = [TableColumn(ShatterState.x, "x")]
        if not self.on_a_line:
            columns.append(TableColumn(ShatterState.y, "y"))
        also = cleared(ShatterState.labels)
        return [Table("table", columns=columns, limit=MOST_POINTS + 1, also=also)]

    def judged_tiles(self, *, crosses_reveal: bool = False) -> Tiles:
        return tiles.judged(
            self.n,
            self.witnesses,
            self.state.show,
            self.words,
            witness=self.witness_outline,
            crosses_reveal=crosses_reveal,
        )

    def gallery(
        self, shown: Tiles, *, chosen: int | None = None, also: Edit | None = None
    ) -> Gallery:
        return Gallery(
            "labelings",
            self._tile_frame(),
            points=self.places,
            tiles=shown.listed,
            heading=shown.heading,
            empty=self.words("shatter.tile.none"),
            writes_to=ShatterState.labels,
            also=also or Edit(),
            chosen=None if chosen is None else tiles.tile_id(chosen, self.n),
            under=self._under_each_tile(),
            on_a_line=self.on_a_line,
            share=1.2,
        )

    def _tile_frame(self) -> Frame:
        """The part of the figure that has the points."""
        frame = self.frame
        if self.on_a_line or self.n < 2 or self.class_id in ABOUT_THE_ORIGIN or frame.zoomed:
            return frame
        extent = max(max(values) - min(values) for values in self.places)
        reach = min(max(0.85 * extent, frame.width / 10), frame.width / 2)

        def side(values: list[float], limits: Range) -> Range:
            middle = min(values) / 2 + max(values) / 2
            return around(min(max(middle, limits[0] + reach), limits[1] - reach), reach)

        return Frame(side(self.places.x, frame.x), side(self.places.y, frame.y))

    def _under_each_tile(self) -> list[Mark]:
        marks: list[Mark] = []
        if self.on_a_line:
            marks.append(Curve(self.frame.x, [0, 0], Color.GUIDE, width=1))
        if self.class_id in ABOUT_THE_ORIGIN:
            marks.append(Dots([0], [0], Color.GUIDE, symbol="cross", size=7))
        return marks

    def readouts(self) -> list[Readout]:
        text = "∞" if self.vc is None else None
        return [
            *tiles.count_readouts(self.n, self.witnesses, self.words),
            Readout("vc", "VC", self.vc, self.words("shatter.vc"), text=text),
        ]

    def verdict(self) -> str:
        """Whether the points are shattered, and what that proves."""
        if not self.n:
            return self.words("shatter.note.no_points")
        if self.is_shattered:
            return self.words("shatter.note.shattered", n=self.n)
        too_many = self.vc is not None and self.n > self.vc
        key = "shatter.note.too_many" if too_many else "shatter.note.unlucky"
        return self.words(key, n=self.n, missing=2**self.n - len(self.witnesses))


def _frame_for(x: list[float], y: list[float], on_a_line: bool) -> Frame:
    usual = USUAL_LINE if on_a_line else USUAL_PLANE
    extent = max(max(x) - min(x), max(y) - min(y)) if x else 0
    if usual.holds(x, y) and not 0 < extent < CRAMPED:
        return usual
    if on_a_line:
        return replace(usual, x=padded(x))
    reach = max(0.8 * extent, 1e-9 * max(map(abs, x + y))) if extent else usual.width / 2
    return Frame(around(min(x) / 2 + max(x) / 2, reach), around(min(y) / 2 + max(y) / 2, reach))
