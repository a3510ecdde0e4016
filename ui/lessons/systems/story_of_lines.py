"""The chapters' figures in which each point is a line in weight space."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from core.inputs import Floats
from core.regression import line as simple
from core.regression.line import Line
from core.regression.system_geometry import intercepts_through, lines_through_pairs, norm, stretches
from ui.lessons.shared import lines
from ui.lessons.shared.chapters import keyed
from ui.lessons.systems.state import MOST_ROWS, SystemsState
from ui.lessons.systems.worked import equals
from ui.scene import draw
from ui.scene.frames import Frame
from ui.scene.handles import Knob, PointHandles
from ui.scene.marks import Curve, DataPoints, Ellipses, Mark, Residuals, StraightLine
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers
from ui.scene.words import Words
from ui.scene.worked import Brackets, Lines

Now = Moment[SystemsState]
DATA = Frame((-1.8, 3.8), (-1, 4.5), "story")
CLOSE_UP = Frame((0.4, 3.6), (0.4, 3.6), "close-up")
WEIGHTS = Frame((-1.5, 5.8), (-2.6, 3), "story")
FAR_SLOPES = np.array([-1000.0, 1000.0])


def _data(now: Now, marks: Sequence[Mark], *, movable: bool, frame: Frame = DATA) -> Plot:
    words, points = now.viewer.words, now.state.points
    handles = [PointHandles(SystemsState.x, SystemsState.y, limit=MOST_ROWS, grid=0.1)]
    plot = Plot(
        "data",
        now.viewer.frame("data", frame, points.x, points.y),
        titles=("x", "y"),
        description=words("space.data_description", n=len(points)),
        marks=[],
        handles=handles if movable else [],
        heading=words("space.data"),
    )
    return keyed(plot, [*marks, DataPoints(numbered=True, selectable=False)])


def _weights(now: Now, marks: Sequence[Mark]) -> Plot:
    words = now.viewer.words
    plot = Plot(
        "weights",
        now.viewer.frame("weights", WEIGHTS),
        titles=(words("space.plain.w0"), words("space.plain.w1")),
        description=words("space.weights"),
        marks=[],
        heading=words("space.weights"),
    )
    return keyed(plot, marks)


def _demands(now: Now) -> list[Mark]:
    """For each point, the weights of all the lines through it."""
    points = now.state.points
    return [
        Curve(intercepts_through(x, y, FAR_SLOPES), FAR_SLOPES, Color.POINT, str(i))
        for i, (x, y) in enumerate(zip(points.x, points.y, strict=True), 1)
    ]


def _best(now: Now) -> Line | None:
    return simple.best_line(now.state.sums) if now.state.sums else None


def _best_dot(best: Line | None) -> list[Mark]:
    if not best:
        return []
    place: Floats = np.array([best.w0, best.w1], float)
    return [draw.places(place, Color.BEST, symbol="x", size=28)]


def _best_line(now: Now) -> list[Mark]:
    name = now.viewer.words("line.best")
    return [Residuals(lines.BEST_LINE, Color.BEST), StraightLine(lines.BEST_LINE, Color.BEST, name)]


def _equations(now: Now) -> Scene:
    points, words = now.state.points, now.viewer.words
    rows = zip(points.x.tolist(), points.y.tolist(), strict=True)
    written: Lines = [[_equation(x, y, words)] for x, y in rows]
    system = now.state.system
    design, labels = (equals("", each, words)[-1] for each in (system.entries, system.y))
    stacked: Lines = [[design, Brackets([["w₀"], ["w₁"]]), "=", labels]]
    scene = Scene(slots={"equations": written, "stacked": stacked})
    return scene + live_numbers(error=system.error)


def _equation(x: float, y: float, words: Words) -> str:
    term = f"{'−' if x < 0 else '+'} {words.number(abs(x))} · w₁"
    return f"w₀ {term} = {words.number(y)}"


def _steered(now: Now, marks: Sequence[Mark]) -> Scene:
    """The student's line among the points, and its dot among these marks."""
    state, words, best = now.state, now.viewer.words, _best(now)
    own = Line.of(state.w0 or 0, state.w1 or 0)
    line: list[Mark] = [
        Residuals(lines.OWN_LINE, Color.OWN.faded(0.7)),
        StraightLine(lines.OWN_LINE, Color.OWN, words("line.own")),
    ]
    w0, w1 = SystemsState.w0, SystemsState.w1
    magnet = (best.w0, best.w1) if best else None
    knob = Knob("dot", words("space.dot"), w0, w1, Color.OWN, magnet=magnet)
    panels = [_data(now, line, movable=False), replace(_weights(now, marks), handles=[knob])]
    error = simple.error(state.sums, own) if state.sums else None
    scene = Scene(panels=panels, values={w0: state.w0 or 0, w1: state.w1 or 0})
    return scene + _equations(now) + live_numbers(own_error=error, own_w0=w0, own_w1=w1)


def exact(now: Now) -> Scene:
    plot = replace(_data(now, _best_line(now), movable=True, frame=CLOSE_UP), heading="")
    return Scene(panels=[plot], browser_fit=now.view.browser_fit) + _equations(now)


def one(now: Now) -> Scene:
    return _steered(now, _demands(now) if "where" in now.passed else [])


def two(now: Now) -> Scene:
    return _steered(now, _demands(now))


def both_spaces(now: Now) -> Scene:
    """The points can be moved, and their lines follow."""
    best = _best(now)
    data = _data(now, _best_line(now) if best else [], movable=True)
    weights = _weights(now, [*_demands(now), *_best_dot(best)])
    crossing = live_numbers(best_w0=best.w0, best_w1=best.w1) if best else Scene()
    return Scene(panels=[data, weights]) + _equations(now) + crossing


def svd(now: Now) -> Scene:
    words = now.viewer.words
    axes = stretches(now.state.system.entries[:2].astype(float))
    if axes.shape != (2, 2):
        return both_spaces(now)
    long, short = (Curve([0, x], [0, y], Color.PROBE, width=3) for x, y in axes.tolist())
    marks: list[Mark] = [
        Ellipses((0, 0), np.eye(2), [1], Color.GUIDE, width=2, dash="dash"),
        Ellipses((0, 0), axes, [1], Color.BEST, width=2.5),
        long,
        short,
    ]
    heading = words("systems.story.stretched")
    frame = now.viewer.frame("stretched", Frame((-4, 4), (-4, 4)))
    plot = Plot(
        "stretched",
        frame,
        titles=("", ""),
        description=heading,
        marks=[],
        equal_scales=True,
        heading=heading,
    )
    lengths = live_numbers(long=norm(axes[0]), short=norm(axes[1]), rows=len(now.state.points))
    return Scene(panels=[_data(now, [], movable=True), keyed(plot, marks)]) + lengths


def square(now: Now) -> Scene:
    if "always" in now.passed:
        return both_spaces(now)
    return Scene(panels=[_data(now, [], movable=False)]) + _equations(now)


def third(now: Now) -> Scene:
    corners = lines_through_pairs(now.state.points.x, now.state.points.y)
    triangle = draw.areas([corners.tolist()], Color.GUIDE.faded(0.18))
    found = _best_dot(_best(now)) if "settle" in now.passed else []
    return _steered(now, [triangle, *_demands(now), *found])
