"""Noise that is not as assumed: what it does to both fits, in a sample or the student's points."""

from core.data.points import X_RANGE, Points
from core.regression import sampling
from ui.lessons.likelihood.diagnosis import diagnosis
from ui.lessons.likelihood.state import SUITED_TO_DATA, LikelihoodState
from ui.lessons.likelihood.truth import TRUE_ENDS, truth_mark
from ui.lessons.shared import points
from ui.lessons.shared.readouts import compared
from ui.lessons.shared.workbench import without_points
from ui.scene.controls import Button, Caption, menu
from ui.scene.frames import Frame, padded
from ui.scene.marks import DataPoints, Dots
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

EXAMPLES = 100


def scene(state: LikelihoodState, viewer: Viewer) -> Scene:
    words = viewer.words
    laws = Scene(controls=[menu(LikelihoodState.law, state.law, words, "likelihood.law")])
    if state.law == "own":
        return laws + _own_points(state, viewer) + points.data_parts(state, words, SUITED_TO_DATA)
    return laws + _simulated(state, viewer)


def points_examined(state: LikelihoodState) -> Points:
    if state.law == "own":
        return state.points
    return sampling.one_sample(state.law, EXAMPLES, state.sample)


def _own_points(state: LikelihoodState, viewer: Viewer) -> Scene:
    if not len(state.points):
        return without_points(state, viewer)
    words = viewer.words
    figure = Plot(
        "data",
        points.data_frame(state, viewer),
        titles=points.axis_titles(state, words),
        description=words("space.data_description", n=len(state.points)),
        marks=[DataPoints()],
        handles=[points.point_handles()],
        heading=words("space.data"),
    )
    return diagnosis(state.points, figure, viewer) + Scene(values=points.point_values(state))


def _simulated(state: LikelihoodState, viewer: Viewer) -> Scene:
    words = viewer.words
    sample = points_examined(state)
    next_sample = LikelihoodState.edit(sample=(state.sample + 1) % sampling.DRAWS)
    about = Scene(
        controls=[
            Button("resample", words("data.resample"), next_sample),
            Caption("method", words("likelihood.method", draws=sampling.DRAWS, n=EXAMPLES)),
        ],
        notes=[words(f"likelihood.note.{state.law}")],
    )
    diagnosed = diagnosis(sample, _sample_figure(sample, state.law, viewer), viewer)
    return about + diagnosed + Scene(readouts=_spread_readouts(state.law, words))


def _sample_figure(sample: Points, law: str, viewer: Viewer) -> Plot:
    words = viewer.words
    heights = [*sample.y, TRUE_ENDS[0] - 3, TRUE_ENDS[1] + 3]
    wanted = Frame(padded(X_RANGE, margin=0.04), padded(heights, margin=0.04), subject=law)
    return Plot(
        "sample",
        viewer.frame("sample", wanted, sample.x, sample.y),
        titles=("x", "y"),
        description=words("space.data_description", n=len(sample)),
        marks=[Dots(sample.x, sample.y, Color.POINT, size=6), truth_mark(words)],
        heading=words("space.data"),
    )


def _spread_readouts(law: str, words: Words) -> list[Readout]:
    spreads = sampling.slope_spreads(law, EXAMPLES)
    label = words("likelihood.stat.spread")
    by_squared, by_absolute = words("line.by_squared"), words("line.by_absolute")
    return [
        compared("spread", label, spreads.squared, by_squared, words, color=Color.BEST),
        compared(
            "absolute-spread", label, spreads.absolute, by_absolute, words, color=Color.ROBUST
        ),
        compared("claimed-spread", label, spreads.claimed, words("likelihood.claimed"), words),
    ]
