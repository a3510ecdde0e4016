"""Draggable points with the student's line and the best one: where /loss and /likelihood start."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from core.inputs import Floats
from core.regression import line as simple
from core.regression import surface
from core.regression.line import Line
from ui.lessons.shared import lines, points
from ui.lessons.shared.lines import OWN_ERROR, OWN_LINE
from ui.lessons.shared.points import LineState
from ui.lessons.shared.readouts import compared
from ui.lessons.shared.weight_space import WeightSpace
from ui.scene import draw
from ui.scene.controls import Button
from ui.scene.fields import Field
from ui.scene.frames import Frame
from ui.scene.handles import LineHandles
from ui.scene.marks import DataPoints, Mark, Residuals, StraightLine
from ui.scene.panels import Plot, Solid
from ui.scene.parts import Color, Live
from ui.scene.scene import BrowserFit, Readout, Scene
from ui.scene.solids import Beads, Body, Surface
from ui.scene.viewer import Viewer

L = TypeVar("L", bound=LineState)
Mesh = tuple[Floats, Floats, Floats]
"""Tables of w₀, w₁ and the height."""


class Workbench(Generic[L]):
    """What the views share, for at least one point. Its methods make parts and change nothing."""

    def __init__(self, state: L, viewer: Viewer, *pins: Field[Any]) -> None:
        sums = simple.line_sums(state.points.x, state.points.y)
        assert sums is not None
        self.state = state
        self.viewer = viewer
        self.words = viewer.words
        self.points = state.points
        self.sums = sums
        self.pins = (LineState.w0, LineState.w1, *pins)
        self.held = min(viewer.selected, sums.n - 1)
        self.best = simple.best_line(sums)
        self.frame = points.data_frame(state, viewer)
        self.weights = lines.own_weights(state, self.points)
        self.own = Line.of(*self.weights)
        if self.best and self.weights == (float(self.best.w0), float(self.best.w1)):
            self.own = self.best  # As near as floats can come, so its gradient is 0, not 10⁻¹⁵.
        self.error = simple.error(sums, self.own)

    @cached_property
    def radius(self) -> float:
        """The ρ of the contour that the student's line is on."""
        return surface.contour_radius(simple.least_error(self.sums), self.error)

    @cached_property
    def residuals(self) -> Floats:
        """Those of the student's line."""
        return simple.residuals(self.points.x, self.points.y, self.own)

    def live_values(self) -> Scene:
        """What the points and both lines refer to: to be added to a view's scene."""
        w0, w1 = self.weights
        own = {LineState.w0: w0, LineState.w1: w1, OWN_ERROR: self.error}
        values = {**own, **lines.fit_values(self.sums), **points.point_values(self.state)}
        return Scene(values=values, browser_fit=BrowserFit())

    def best_marks(self, name: str = "") -> list[Mark]:
        return lines.best_marks(self.sums, self.frame, self.words, name=name)

    def own_residuals(self) -> Residuals:
        return Residuals(OWN_LINE, Color.OWN.faded(0.7))

    def data_plot(
        self, under: Sequence[Mark], over: Sequence[Mark] = (), *, share: float = 1
    ) -> Plot:
        """The points, and the student's line between these further marks."""
        words = self.words
        own = StraightLine(OWN_LINE, Color.OWN, words("line.own"), dash="dash")
        return Plot(
            "data",
            self.frame,
            titles=points.axis_titles(self.state, words),
            description=words("space.data_description", n=self.sums.n),
            marks=[*under, own, *over, DataPoints()],
            handles=[points.point_handles(*self.pins), LineHandles(words("line.own_handle"))],
            heading=words("space.data"),
            share=share,
        )

    def weight_plot(
        self,
        space: WeightSpace,
        frame: Frame,
        heading: str,
        marks: Sequence[Mark],
        *,
        name: str = "weights",
        share: float = 1,
    ) -> Plot:
        """Weight space, with the student's line as a dot to drag."""
        words = self.words
        kind = "standard" if space.rescaling else "plain"
        return Plot(
            name,
            frame,
            titles=(words(f"space.{kind}.w0"), words(f"space.{kind}.w1")),
            description=words("space.description", what=heading),
            marks=[*marks, draw.places(space.place(self.own), Color.OWN, size=6)],
            handles=[space.knob(words("space.dot"), self.best)],
            equal_scales=space.has_equal_scales(frame),
            heading=heading,
            share=share,
        )

    def outside_note(self, space: WeightSpace, *frames: Frame) -> list[str]:
        """Says so if the student's line lies outside any of these parts of weight space."""
        if all(frame.holds(*space.place(self.own)) for frame in frames):
            return []
        return [self.words("space.outside")]

    def landscape(
        self,
        space: WeightSpace,
        frame: Frame,
        title: str,
        mesh: Mesh,
        *,
        own: float,
        peak: float | None = None,
        color: Color = Color.BEST,
        share: float = 1,
    ) -> Solid:
        """A surface over weight space, with the heights of the student's line and of the best."""
        bodies: list[Body] = [Surface(*mesh, color)]
        if peak is not None and not space.is_valley:
            bodies.append(Beads([[*space.centre, peak]], Color.POINT, symbol="diamond", size=4))
        place = space.place(self.own)
        if frame.holds(*place):
            bodies.append(Beads([[*place, own]], Color.OWN, size=7))
        return Solid(
            "surface",
            titles=(*space.symbols, title),
            description=self.words("space.solid_description", what=title),
            bodies=bodies,
            # On the contours' axes, which hold still, the surface is seen to move with the data.
            ranges=(frame.x, frame.y),
            heading=self.words("space.solid"),
            share=share,
        )

    def own_and_best(self, name: str, label: str, own: Live, best: Live) -> list[Readout]:
        """Readouts of one quantity for the student's line and for the best."""
        return [
            self.own_readout(name, label, own),
            compared(name, label, best, self.words("line.best"), self.words, color=Color.BEST),
        ]

    def own_readout(self, name: str, label: str, value: Live) -> Readout:
        return compared(
            f"own-{name}", label, value, self.words("line.own"), self.words, color=Color.OWN
        )

    def go_to_best(self) -> Button:
        target = self.best or simple.baseline(self.sums)
        edit = LineState.edit(w0=float(target.w0), w1=float(target.w1))
        return Button("to-best", self.words("space.to_best"), edit)


def without_points(state: LineState, viewer: Viewer) -> Scene:
    """An empty figure to put points in."""
    words = viewer.words
    figure = Plot(
        "data",
        points.data_frame(state, viewer),
        titles=points.axis_titles(state, words),
        description=words("space.data_description", n=0),
        marks=[DataPoints()],
        handles=[points.point_handles()],
    )
    return Scene(
        panels=[figure], notes=[words("line.no_points")], values=points.point_values(state)
    )
