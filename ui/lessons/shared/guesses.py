"""Each student of a class guesses the best line. /fit draws the guesses as lines, /loss as dots."""

from zlib import crc32

import numpy as np
from numpy.random import RandomState

from core.inputs import LARGEST, Floats
from core.regression import line as simple
from core.regression import surface
from ui.lessons.shared import lines, points
from ui.lessons.shared.chapters import keyed
from ui.lessons.shared.lines import OWN_LINE
from ui.lessons.shared.points import LineState
from ui.scene.gathering import Gathering, Offer, Room
from ui.scene.handles import Handle, LineHandles
from ui.scene.marks import DataPoints, Mark, StraightLine, Through
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import BrowserFit, Scene
from ui.scene.story import live_numbers
from ui.scene.viewer import Viewer

NEW_POINTS = LineState.edit(seed=5)  # Nobody has seen their best line.
ANY = (-LARGEST, LARGEST)


def figure(
    state: LineState, viewer: Viewer, marks: list[Mark], handles: tuple[Handle, ...] = ()
) -> Plot:
    """The points over these marks. They stay put, or the guesses would be about others."""
    plot = Plot(
        "data",
        points.data_frame(state, viewer),
        titles=points.axis_titles(state, viewer.words),
        description=viewer.words("room.guesses", n=len(state.points)),
        marks=[],
        handles=handles,
    )
    return keyed(plot, [*marks, DataPoints(selectable=False)])


def as_lines(state: LineState, viewer: Viewer, room: Room) -> Mark:
    left, right = points.data_frame(state, viewer).x
    x, y = np.array([[left], [right]]), np.array([[0, 1, left], [0, 1, right]])
    return room.curves(room.answers, x, y, Color.GHOST)


def mean_guess(room: Room) -> Floats:
    """(w₀, w₁), undefined in an empty room."""
    mean: Floats = room.answers.mean(axis=0) if len(room) else np.full(2, np.nan)
    return mean


def mean_line(room: Room, viewer: Viewer) -> StraightLine:
    w0, w1 = mean_guess(room)
    return StraightLine(Through(0, w0, w1), Color.MEAN, viewer.words("room.mean"), width=4)


def errors(state: LineState, room: Room) -> Scene:
    """E of the mean guess, and the mean of the guesses' E."""
    sums = simple.line_sums(state.points.x, state.points.y)
    if sums is None or not len(room):
        return live_numbers(mean_error=None, usual_error=None)
    return live_numbers(
        mean_error=float(surface.errors_at(sums, *mean_guess(room))),
        usual_error=surface.errors_at(sums, *room.answers.T).mean(),
    )


def _offer(state: LineState, viewer: Viewer) -> Offer:
    words = viewer.words
    w0, w1 = lines.own_weights(state, state.points)
    own = StraightLine(OWN_LINE, Color.OWN, words("line.own"), dash="dash")
    scene = Scene(
        panels=[figure(state, viewer, [own], (LineHandles(words("line.own_handle")),))],
        values={LineState.w0: w0, LineState.w1: w1, **points.point_values(state)},
        browser_fit=BrowserFit(suffices=True),
    )
    return Offer(scene, None if state.w0 is None and state.w1 is None else (w0, w1))


def _simulate(state: LineState, random: RandomState) -> tuple[float, float]:
    """An eye misses the height a little, and takes the line to be steeper than it is."""
    x, y = state.points.x, state.points.y
    if not (len(x) and x.var()):
        return 0, 0
    slope = (
        np.cov(x, y, bias=True)[0, 1] / x.var() * 1.1 + random.normal(0, 0.2) * y.std() / x.std()
    )
    return y.mean() + random.normal(0, 0.25) * y.std() - slope * x.mean(), slope


GUESSES = Gathering(
    name="line",
    columns={"w0": ANY, "w1": ANY},
    offer=_offer,
    simulate=_simulate,
    subject=lambda state: crc32(state.points.x.tobytes() + state.points.y.tobytes()),
)
