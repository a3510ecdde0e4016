"""The figure of many fits around the truth, and its parts."""

from collections.abc import Sequence

import numpy as np

from core.generalization.decomposition import even_x
from core.generalization.reshaping import KNOTS
from core.generalization.truth import Function
from core.inputs import Floats
from ui.lessons.bias_variance.state import BiasVarianceState
from ui.scene.frames import Frame
from ui.scene.handles import Handle, Knob
from ui.scene.marks import Curve, Dots, Mark
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.viewer import Viewer
from ui.scene.words import Words

WILDEST_DRAWN = 1e6


def truth_frame(state: BiasVarianceState) -> Frame:
    """The truth and the noise set the axes. No fit does."""
    highest = max(map(abs, state.experiment.heights))
    top = max(2.0, np.ceil(highest + 0.2), np.ceil(2.5 * state.sigma))
    return Frame((-1.08, 1.08), (-0.98 * top, 0.98 * top), str(top))


def truth_curve(f: Function, words: Words) -> Curve:
    x = even_x(61)
    name = words("bias-variance.legend.truth")
    return Curve(x, f(x).round(4), Color.MEAN, name, width=2.5, dash="dash")


def mean_curve(places: Floats, mean: Floats, words: Words) -> Curve:
    return Curve(places, mean, Color.PROBE, words("bias-variance.legend.mean"), width=3.5)


def shape_handles(words: Words) -> list[Handle]:
    label = words("bias-variance.handle")
    return [
        Knob("knot", f"{label} {i + 1}", x, BiasVarianceState.shape, Color.MEAN, index=i)
        for i, x in enumerate(KNOTS.tolist())
    ]


def drawn_sets(places: Floats, fits: Floats, x: Floats, y: Floats, words: Words) -> list[Mark]:
    """All the fits, faintly, and the newest with its examples."""
    if not len(fits):
        return []
    gaps = np.full((len(fits), 1), np.nan)
    heights = np.hstack([fits.clip(-WILDEST_DRAWN, WILDEST_DRAWN).round(3), gaps]).ravel()
    across = np.tile(np.append(places.round(4), np.nan), len(fits))
    return [
        Curve(across, heights, Color.BEST.faded(0.45), words("bias-variance.legend.fits"), width=1),
        Curve(places, fits[-1], Color.BEST),
        Dots(x[-1], y[-1], Color.POINT, words("bias-variance.legend.newest"), size=7),
    ]


def fits_plot(
    state: BiasVarianceState, viewer: Viewer, handles: Sequence[Handle], over: Sequence[Mark] = ()
) -> Plot:
    words = viewer.words
    return Plot(
        "fits",
        viewer.frame("fits", truth_frame(state)),
        titles=("x", "y"),
        description=words("bias-variance.description.fits"),
        marks=[*_fits_and_their_mean(state, words), truth_curve(state.experiment.f, words), *over],
        handles=handles,
        share=1.1,
    )


def _fits_and_their_mean(state: BiasVarianceState, words: Words) -> list[Mark]:
    experiment, model = state.experiment, state.model
    if not experiment.can_fit(model):
        return []
    count = 2 if model.degree < 2 else 21 + 6 * model.degree  # Enough places to look smooth.
    places = even_x(count)
    mean = mean_curve(places, experiment.mean_fit(model, count), words)
    if not state.sets:
        return [mean]
    x, y = experiment.draw(model.n, state.sets)
    return [*drawn_sets(places, experiment.predictions(model, x, y, places), x, y, words), mean]
