"""The classic case: three kinds of line learn the truth from two noiseless points."""

from typing import get_args

import numpy as np

from core.generalization import decomposition
from core.generalization.decomposition import LineKind, Terms, line_heights
from core.inputs import Floats
from ui.lessons.bias_variance import fits_figure
from ui.lessons.bias_variance.controls import sets_player, truth_menu
from ui.lessons.bias_variance.state import BiasVarianceState
from ui.lessons.bias_variance.terms import COLORS, SYMBOLS, Term
from ui.lessons.shared.readouts import compared
from ui.scene.marks import Labels
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

ENDS = np.array([-1.0, 1.0])


def scene(state: BiasVarianceState, viewer: Viewer) -> Scene:
    words = viewer.words
    f = state.experiment.f
    x, y = decomposition.training_sets(
        f, n=2, sigma=0, sets=state.sets, seed=state.seed, fixed=False
    )
    panels = []
    readouts = []
    for kind in get_args(LineKind):
        mean, terms = decomposition.two_point_terms(kind, f)
        panels.append(_figure(state, viewer, kind, mean, x, y))
        readouts += _readouts(kind, terms, words)
    return Scene(
        panels=panels,
        readouts=readouts,
        controls=[sets_player(words), truth_menu(state, words)],
        notes=[words("bias-variance.note.integrated")],
        values={BiasVarianceState.shape: state.experiment.heights},
    )


def _figure(
    state: BiasVarianceState, viewer: Viewer, kind: LineKind, mean: Floats, x: Floats, y: Floats
) -> Plot:
    """The lines fitted to the sets x and y, and the `mean` of all possible ones."""
    words = viewer.words
    heading = words(f"bias-variance.classic.{kind}")
    lines = decomposition.two_point_lines(kind, x, y)
    frame = viewer.frame(kind, fits_figure.truth_frame(state))
    w0, w1 = mean.round(2).tolist()
    written = words("bias-variance.classic.mean", w0=w0, w1=words.factor(w1))
    return Plot(
        kind,
        frame,
        titles=("x", ""),
        description=heading,
        marks=[
            *fits_figure.drawn_sets(ENDS, line_heights(lines, ENDS), x, y, words),
            fits_figure.mean_curve(ENDS, line_heights(mean, ENDS), words),
            fits_figure.truth_curve(state.experiment.f, words),
            Labels([0], [0.9 * frame.y[1]], [written], Color.PROBE),
        ],
        handles=fits_figure.shape_handles(words) if kind == "constant" else [],
        heading=heading,
    )


def _readouts(kind: LineKind, terms: Terms, words: Words) -> list[Readout]:
    model = words(f"bias-variance.classic.{kind}")
    values: dict[Term, float] = {"bias2": terms.bias2, "variance": terms.variance}
    return [
        compared(f"{term}-{kind}", SYMBOLS[term], value, model, words, color=COLORS[term])
        for term, value in values.items()
    ]
