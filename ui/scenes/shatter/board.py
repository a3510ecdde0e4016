"""The student's points under one class: their figure, their gallery and their controls."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property

from core.data.points import uniform
from core.theory import growth, outlines
from core.theory.hypotheses import Hypothesis, Point
from core.theory.labelings import labels_of, mask_of
from core.theory.shattering import CLASSES, MOST_POINTS, realisable
from ui.scenes.shatter import pictures
from ui.scenes.shatter.state import NEW_HYPOTHESIS, NEW_POINTS, ShatterState
from ui.stage import controls, marks, parts
from ui.stage.parts import EQUAL_AXES, Edit, Part, Scene, readout
from ui.stage.viewer import Frame, Viewer, around, padded

ABOUT_THE_ORIGIN = ("half-interval", "halfplane-origin", "circle-origin")
ON_A_LINE = {"yaxis": {"showticklabels": False, "showgrid": False}}


class Board:
    def __init__(self, state: ShatterState, viewer: Viewer, class_id: str, usual: int = 0) -> None:
        """`usual` is the number of points if the state is silent: by default one too many."""
        self.state, self.viewer, self.words, self.class_id = state, viewer, viewer.words, class_id
        self.flat, self.vc = CLASSES[class_id].dimension == 1, CLASSES[class_id].vc
        self.points = self._points(usual or (self.vc or 4) + 1)
        self.n = len(self.points)
        self.places = pictures.columns_of(self.points)
        self.frame = self._frame()
        self.window = outlines.window(self.frame.x, self.frame.y)
        self.scene = Scene([], values=dict(zip("xy", self.places, strict=True)), tabulated=True)
        if state.table and not (state.view == "game" and state.turn):
            columns = {"x": "x"} if self.flat else {"x": "x", "y": "y"}
            self.scene.panels.append(parts.table(columns, MOST_POINTS + 1, {"labels": None}))

    def _points(self, usual: int) -> tuple[Point, ...]:
        state = self.state
        if state.x is not None:
            y = state.y if state.y and len(state.y) == len(state.x) else [0.0] * len(state.x)
            return pictures.exact(state.x) if self.flat else pictures.exact(state.x, y)
        n = usual if state.n is None else state.n
        if state.seed is None:
            return growth.richest(self.class_id, n)
        across, up = (8 * uniform(state.seed, purpose, n) - 4 for purpose in (0, 1))
        columns = [across + 5] if self.flat else [across, up]
        return pictures.exact(*(column.round(2).tolist() for column in columns))

    def _frame(self) -> Frame:
        x, y = (column + [0.0] * (self.class_id in ABOUT_THE_ORIGIN) for column in self.places)
        wanted = Frame((-0.6, 10.6), (-1, 1), "line") if self.flat else Frame((-5, 5), (-5, 5))
        extent = max((max(column) - min(column) for column in (x, y) if column), default=0)
        if not wanted.holds(x, y) or 0 < extent < 0.6:
            if self.flat:
                wanted = Frame(padded(x), wanted.y, "line")
            else:
                size = max(0.8 * extent, 1e-9 * max(map(abs, x + y))) if extent else 5
                across, up = (around(min(v) / 2 + max(v) / 2, size) for v in (x, y))
                wanted = Frame(across, up)
        return self.viewer.frame("points", wanted, x, y)

    @cached_property
    def witnesses(self) -> Mapping[int, Hypothesis]:
        return realisable(self.class_id, self.points)

    @property
    def shattered(self) -> bool:
        return len(self.witnesses) == 1 << self.n

    @property
    def grid(self) -> float:
        """The power of ten that snapped points land on."""
        return 10.0 ** math.floor(math.log10(self.frame.width / 5))

    def given_labels(self) -> int | None:
        return None if self.state.labels is None else mask_of(self.state.labels[: self.n])

    def add_plot(
        self,
        under: Sequence[Part] = (),
        handles: Sequence[Part] = (),
        mask: int | None = None,
        flippable: bool = False,
        fixed: bool = False,
    ) -> None:
        """The points over these marks; with a mask, as positive and negative."""
        points = marks.points(flat=self.flat, numbered=True, still=fixed)
        moves = marks.point_handles(
            MOST_POINTS, flat=self.flat, grid=self.grid if self.state.snap else None
        )
        if self.state.class_ == "half-interval" != self.class_id:  # It would forbid negative x.
            moves["also"] = {"class": None}
        if mask is not None:
            points["labels"] = self.scene.values["labels"] = labels_of(mask, self.n)
            under = [*pictures.class_key(self.words), *under]
        if flippable:
            points["labels"] = "@labels"
            moves |= {"labels": "labels", "pins": ["labels"]}
        figure = parts.plot(
            "points",
            self.frame,
            ("x", "" if self.flat else "y"),
            self.words("shatter.description.points", n=self.n),
            [*under, points],
            [*handles] if fixed else [moves, *handles],
            layout=ON_A_LINE if self.flat else EQUAL_AXES,
        )
        self.scene.panels.append(figure)

    def add_beside(self, panel: Part) -> None:
        """A line is long and low, so what goes with it goes below."""
        self.scene.panels.append({"share": 1.2} | panel)
        for each in self.scene.panels[-2:]:
            each["half"] = self.flat and panel["kind"] == "tiles"

    def add_gallery(self, judged: bool, **options: object) -> None:
        def picture(mask: int) -> Part:
            return pictures.drawn(outlines.outline(self.witnesses[mask], self.window))

        under = [marks.curve(self.frame.x, [0, 0], "$guide", width=1)] if self.flat else []
        if self.class_id in ABOUT_THE_ORIGIN:
            under.append(marks.dots([0], [0], "$guide", symbol="cross", size=7))
        possible = self.witnesses if judged else None
        shape = {"under": under, "flat": self.flat, "field": "labels", **options}
        self.add_beside(
            pictures.gallery(
                self.state, self.words, self.frame, self.places, possible, picture, **shape
            )
        )

    def counts(self) -> list[Part]:
        infinite = {"text": "∞"} if self.vc is None else {}
        return [
            *pictures.counts(self.words, len(self.witnesses), self.n),
            readout("vc", "VC", self.vc, self.words("shatter.vc"), **infinite),
        ]

    def verdict(self) -> str:
        if self.shattered:
            key = "shattered" if self.n else "no_points"
        else:
            key = "too_many" if self.vc is not None and self.n > self.vc else "unlucky"
        return self.words(f"shatter.note.{key}", n=self.n, missing=2**self.n - len(self.witnesses))

    def class_controls(self) -> list[Part]:
        """The student's points stay for another class. On a line their y wait unused."""
        options, (x, _), state = [], self.places, self.state
        y = state.y if len(state.y or ()) == self.n else [0.0] * self.n
        for name, each in CLASSES.items():
            points: Edit = NEW_POINTS
            if state.x is not None:
                shift = -math.floor(min([0, *x])) if name == "half-interval" else 0
                moved = [float(point[0] + shift) for point in self.points]
                points = {"x": moved} | ({"y": y} if each.dimension == 2 else {})
            edit = {"class": name, "turn": False, **NEW_HYPOTHESIS, **points}
            options.append((name, self.words(f"shatter.class.{name}.label"), edit))
        return [
            controls.select("class", self.words("shatter.class.label"), self.class_id, options),
            controls.caption("rule", self.words(f"shatter.class.{self.class_id}.rule")),
        ]

    def snap_switch(self) -> Part:
        digits = -round(math.log10(self.grid))
        rounded = [[round(value, digits) for value in column] for column in self.places]
        also = (
            {} if self.state.snap else dict(zip("x" if self.flat else "xy", rounded, strict=False))
        )
        return controls.switch("snap", self.words("shatter.snap"), also)

    def placing(self, name: str, points: Sequence[Point]) -> Part:
        """A button that puts these points on the board."""
        x, y = pictures.columns_of(points)
        edit: Edit = NEW_POINTS | {"class": self.class_id, "x": x, "y": None if self.flat else y}
        return controls.button(name, self.words(f"shatter.place.{name}"), edit, reframe=True)
