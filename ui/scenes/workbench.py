"""Draggable points with the student's line and the best one: where /loss and /likelihood start."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Generic, TypeVar

from core.inputs import Floats
from core.regression import line as lines
from core.regression.line import Line, Sums
from ui.scenes import line_parts, point_data
from ui.scenes.point_data import LineState
from ui.scenes.weight_space import WeightSpace
from ui.stage import controls, marks, solids
from ui.stage.parts import EQUAL_AXES, Part, Scene, plot, readout
from ui.stage.viewer import Frame, Viewer
from ui.state import MAX_POINTS

OWN = ((0, "@w0"), "@w1")
L = TypeVar("L", bound=LineState)


class Workbench(Generic[L]):
    """For at least one point. A view adds its panels, readouts and controls to `scene`."""

    def __init__(self, state: L, viewer: Viewer, sums: Sums, pins: Sequence[str] = ()) -> None:
        self.state, self.viewer, self.words, self.sums = state, viewer, viewer.words, sums
        self.points, self.pins = state.points, ("w0", "w1", *pins)
        self.held = min(viewer.selected, sums.n - 1)
        self.best = lines.best_line(sums)
        self.frame = point_data.data_frame(state, viewer, [], [])

        w0, w1 = line_parts.own_weights(state.w0, state.w1, self.points)
        self.own = Line.of(w0, w1)
        if self.best and (w0, w1) == (float(self.best.w0), float(self.best.w1)):
            self.own = self.best  # As near as floats can come, so its gradient is 0, not 10⁻¹⁵.
        self.error = lines.error(sums, self.own)
        values = {"w0": w0, "w1": w1, "own_error": self.error}
        values_too = line_parts.fit_values(sums) | point_data.point_values(state)
        self.scene = Scene([], values=values | values_too, twin={"origin": False})

    @cached_property
    def radius(self) -> float:
        """The ρ of the contour that the student's line is on."""
        return math.sqrt(2 * (self.error - lines.least_error(self.sums)))

    def data_plot(
        self,
        under: Sequence[Part] = (),
        over: Sequence[Part] = (),
        best: str | None = "line.best",
        share: float = 1,
    ) -> Part:
        """The points and the lines, between these further marks. `best` names the best line."""
        words = self.words
        painted = [
            *under,
            *(line_parts.best_marks(self.sums, True, self.frame, words, best) if best else []),
            marks.line(*OWN, "$own", words("line.own"), dash="dash"),
            *over,
            marks.points(),
        ]
        handles = [
            marks.point_handles(MAX_POINTS, self.pins),
            marks.line_handles(words("line.own_handle")),
        ]
        return plot(
            "data",
            self.frame,
            point_data.axis_titles(self.state, words),
            words("space.data_description", n=self.sums.n),
            painted,
            handles,
            heading=words("space.data"),
            share=share,
        )

    def own_residuals(self) -> Part:
        return marks.residuals(*OWN, "$own/0.7")

    def weight_plot(
        self,
        space: WeightSpace,
        frame: Frame,
        heading: str,
        painted: Sequence[Part],
        name: str = "weights",
        share: float = 1,
    ) -> Part:
        """Weight space, with the student's line as a dot to drag."""
        words, own = self.words, space.place(self.own)
        if not frame.holds(*own) and (outside := words("space.outside")) not in self.scene.notes:
            self.scene.notes.append(outside)
        kind = "standard" if space.rescaling else "plain"
        return plot(
            name,
            frame,
            (words(f"space.{kind}.w0"), words(f"space.{kind}.w1")),
            words("space.description", what=heading),
            [*painted, marks.places(own, "$own", size=6)],
            [space.dot(words("space.dot"), self.best)],
            layout=EQUAL_AXES if frame.subject.endswith("equal") else {},
            heading=heading,
            share=share,
        )

    def landscape(
        self,
        space: WeightSpace,
        frame: Frame,
        title: str,
        mesh: Callable[[], tuple[Floats, Floats, Floats]],
        own: float,
        peak: float | None = None,
        color: str = "$best",
    ) -> Part:
        """A surface over weight space, with the heights of the student's line and of the best."""

        def traces() -> list[Part]:
            w0, w1, heights = mesh()
            drawn = [solids.surface(w0, w1, heights, color)]
            place = space.place(self.own)
            if frame.holds(*place):
                drawn.append(solids.dots([*place, own], "$own", size=7))
            if peak is not None and not space.is_valley:
                drawn.append(solids.dots([*space.centre, peak], "$point", "diamond", 4))
            return drawn

        description = self.words("space.solid_description", what=title)
        titles, heading = (*space.symbols, title), self.words("space.solid")
        # On the contours' own axes, which hold still, the surface is seen to move with the data.
        ranges = (frame.x, frame.y)
        return solids.solid(
            "surface", self.viewer, titles, description, traces, ranges=ranges, heading=heading
        )

    def pair(self, name: str, label: str, own: object, best: object) -> list[Part]:
        """Readouts of one quantity for the student's line and for the best."""
        return [
            readout(f"own-{name}", label, own, self.words("line.own"), color="$own"),
            readout(name, label, best, self.words("line.best"), color="$best"),
        ]

    def go_to_best(self) -> Part:
        target = self.best or lines.baseline(self.sums)
        edit = {"w0": float(target.w0), "w1": float(target.w1)}
        return controls.button("to-best", self.words("space.to_best"), edit)

    def held_point(self) -> tuple[Fraction, Fraction]:
        return Fraction(str(self.points.x[self.held])), Fraction(str(self.points.y[self.held]))


def without_points(state: LineState, viewer: Viewer) -> Scene:
    """An empty figure to put points in."""
    words, frame = viewer.words, point_data.data_frame(state, viewer, [], [])
    titles, description = point_data.axis_titles(state, words), words("space.data_description", n=0)
    handles = [marks.point_handles(MAX_POINTS)]
    figure = plot("data", frame, titles, description, [marks.points()], handles)
    return Scene([figure], notes=[words("line.no_points")], values=point_data.point_values(state))


def with_data_controls(
    scene: Scene, state: LineState, viewer: Viewer, tied: tuple[str, ...]
) -> Scene:
    """Adds the menu of data sets and, if it is open, the table."""
    scene.controls += point_data.data_controls(state, viewer.words, tied)
    scene.panels += point_data.table_panels(state, tied)
    return scene
