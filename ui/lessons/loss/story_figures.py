"""The chapters' figures: the views' own, less what has not been introduced."""

from dataclasses import replace

import numpy as np

from core.inputs import Floats
from core.regression import surface
from ui.lessons.loss.bowl import Bowl
from ui.lessons.loss.state import MOST_TRIES, LossState
from ui.lessons.shared.chapters import controls, key_of, of_points, plots, solids, with_marks
from ui.lessons.shared.far_point import FAR, far_dot, far_knob
from ui.scene.fields import Ref
from ui.scene.handles import Knob, PointHandles
from ui.scene.marks import Dots, Labels, Mark
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers

Now = Moment[LossState]
GRID = 13  # Dots along each side of weight space.


def _bare_spaces(now: Now) -> list[Plot]:
    """The student's line, and its dot on an empty plane."""
    data, weights = plots(now, "data", "weights", without=["best"])
    return [data, with_marks(weights, weights.marks[-1:])]


@of_points
def dot(now: Now) -> Scene:
    return Scene(panels=_bare_spaces(now))


@of_points
def tries(now: Now) -> Scene:
    """A drag of the dot pins the list of tries, to which the scene has added where it rested."""
    state, bowl = now.state, Bowl(now.state, now.viewer)
    data, weights = _bare_spaces(now)
    tried = list(zip(state.tried0 or (), state.tried1 or (), strict=True))
    if not now.viewer.moving and bowl.weights not in tried:
        tried = [*tried, bowl.weights][-MOST_TRIES:]
    w0, w1 = np.array(tried).reshape(-1, 2).T
    errors = surface.errors_at(bowl.sums, w0, w1)
    marks: list[Mark] = [Dots(w0, w1, Color.OWN.faded(0.5), size=_sizes(bowl, errors))]
    if "try" not in now.passed:
        texts = [now.viewer.words.number(error, 3) for error in errors]
        marks.append(Labels(w0, w1 - 0.06 * weights.frame.height, texts, Color.OWN))
    else:
        marks = [_grid(bowl, weights), *marks]
    if "level" in now.passed:
        marks += bowl.contours()
    pins = (LossState.tried0, LossState.tried1)
    knobs = [replace(each, pins=pins) for each in weights.handles if isinstance(each, Knob)]
    points = [each for each in data.handles if isinstance(each, PointHandles)]
    panels = [
        replace(data, handles=points),
        replace(with_marks(weights, [*marks, *weights.marks]), handles=knobs),
    ]
    values: dict[Ref, object] = {LossState.tried0: w0, LossState.tried1: w1}
    return Scene(panels=panels, values=values) + live_numbers(tries=len(tried))


def _sizes(bowl: Bowl, errors: Floats) -> Floats:
    """A dot's area is in proportion to its E, up to that of the outermost contour."""
    top = surface.contour_errors(bowl.space.least, bowl.space.radii)[-1]
    sizes: Floats = 26 * np.sqrt(np.minimum(errors / top, 1))
    return sizes


def _grid(bowl: Bowl, plot: Plot) -> Dots:
    steps = (np.arange(GRID) + 0.5) / GRID
    across, up = (low + (high - low) * steps for low, high in (plot.frame.x, plot.frame.y))
    w0, w1 = (each.ravel() for each in np.meshgrid(across, up))
    sizes = _sizes(bowl, surface.errors_at(bowl.sums, w0, w1))
    return Dots(w0, w1, Color.GUIDE.faded(0.35), size=sizes)


@of_points
def bowl(now: Now) -> Scene:
    return Scene(panels=[*plots(now, "weights"), *solids(now)])


@of_points
def both_spaces(now: Now) -> Scene:
    return Scene(
        panels=plots(now, "data", "weights"), notes=Bowl(now.state, now.viewer).valley_note()
    )


@of_points
def signed(now: Now) -> Scene:
    if "lowest" not in now.passed:
        return Scene(panels=plots(now, "data", without=["mean"]))
    return Scene(panels=plots(now, "data", "weights"))


def _two_lines(now: Now, *, movable: bool) -> Scene:
    """The best lines under both losses, with the far point picked out."""
    points = now.state.points
    (data,) = plots(now, "data", without=["own"])
    handles = [each for each in data.handles if isinstance(each, PointHandles)]
    knobs = far_knob(points, now.viewer.words) if movable else []
    plot = replace(with_marks(data, [*data.marks, far_dot(points)]), handles=[*handles, *knobs])
    return Scene(panels=[plot]) + live_numbers(far_x=points.x[FAR], far_y=points.y[FAR])


@of_points
def absolute(now: Now) -> Scene:
    return _two_lines(now, movable="follows" in now.passed)


@of_points
def lever(now: Now) -> Scene:
    scene = _two_lines(now, movable="protects" in now.passed)
    if "protects" in now.passed:
        return scene
    drawn = [plot for plot in scene.panels if isinstance(plot, Plot)]
    hidden = [with_marks(plot, [m for m in plot.marks if key_of(m) != "robust"]) for plot in drawn]
    return replace(scene, panels=hidden)


@of_points
def facets(now: Now) -> Scene:
    return Scene(panels=plots(now, "data", "weights", without=["best"]))


@of_points
def gradient(now: Now) -> Scene:
    unseen = [] if "steepest" in now.passed else ["arrow"]
    shown = plots(now, "weights", "slice0", "slice1", without=unseen)
    return Scene(panels=shown, controls=controls(now, "factor") if "level" in now.passed else [])


@of_points
def descent(now: Now) -> Scene:
    shown = ["t", "rate"] if "faster" in now.passed else ["t"]
    limit = surface.stable_limit(Bowl(now.state, now.viewer).space.sums)
    scene = Scene(panels=plots(now, "weights"), controls=controls(now, *shown))
    return scene + live_numbers(rate=LossState.rate, limit=limit)


@of_points
def needles(now: Now) -> Scene:
    shown = ["standardise", "rate"] if "rescue" in now.passed else []
    return Scene(panels=plots(now, "data", "weights"), controls=controls(now, *shown))
