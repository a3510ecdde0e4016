"""The three terms at one x, as lengths beside the spread of the predictions there."""

from itertools import pairwise

from core.generalization.experiment import Probed
from core.theory.outlines import rectangle
from ui.lessons.bias_variance.controls import other_controls, slider_of
from ui.lessons.bias_variance.fits_figure import fits_plot, truth_frame
from ui.lessons.bias_variance.state import BiasVarianceState
from ui.lessons.bias_variance.terms import COLORS, Term, term_parts
from ui.scene import draw
from ui.scene.frames import Frame
from ui.scene.handles import Knob
from ui.scene.marks import Area, Curve, Labels, Mark
from ui.scene.panels import Axis, Plot
from ui.scene.parts import Color, Range
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

PROBE = BiasVarianceState.probe
ACROSS = (0, 2)  # The histogram takes the first half, and the three lengths the second.


def scene(state: BiasVarianceState, viewer: Viewer) -> Scene:
    words = viewer.words
    frame = viewer.frame("fits", truth_frame(state))
    panels = [_fits_with_probe(state, viewer, frame)]
    terms = None
    if state.experiment.can_fit(state.model):
        probed = state.experiment.probed(state.model, state.probe)
        panels.append(_spread_plot(state, viewer, probed, frame))
        terms = probed.terms
    view = Scene(
        panels=panels,
        controls=[slider_of("degree", words), *other_controls(state, words, besides="degree")],
        notes=[words("bias-variance.note.lengths")],
    )
    return term_parts(state, terms, words) + view


def _fits_with_probe(state: BiasVarianceState, viewer: Viewer, frame: Frame) -> Plot:
    height = frame.y[0] + 0.05 * frame.height
    label = viewer.words("bias-variance.probe")
    knob = Knob("probe", label, PROBE, height, Color.OWN, within=(-1, 1))
    return fits_plot(state, viewer, [knob], [Curve([PROBE, PROBE], frame.y, Color.OWN, width=1.5)])


def _spread_plot(state: BiasVarianceState, viewer: Viewer, probed: Probed, beside: Frame) -> Plot:
    words = viewer.words
    title = words("bias-variance.at", x=state.probe)
    return Plot(
        "spread",
        viewer.frame("spread", Frame(ACROSS, beside.y, str(beside.y))),
        titles=(words("bias-variance.how_often"), ""),
        description=title,
        marks=[
            _histogram(probed, beside.y, words),
            Curve(ACROSS, [probed.mean, probed.mean], Color.PROBE, width=3.5),
            Curve(ACROSS, [probed.truth, probed.truth], Color.MEAN, width=2.5, dash="dash"),
            *_lengths(probed, state.sigma, beside, words),
        ],
        x_axis=Axis(numbered=False, grid=False),
        heading=title,
        share=0.8,
    )


def _histogram(probed: Probed, span: Range, words: Words) -> Area:
    counts, edges = probed.histogram(bins=50, span=span)
    fullest = max(counts)
    bars = [
        rectangle(0, count / fullest, low, high)
        for count, (low, high) in zip(counts, pairwise(edges), strict=True)
        if count
    ]
    return draw.areas(bars, Color.BEST.faded(0.3), words("bias-variance.legend.spread"))


def _lengths(probed: Probed, sigma: float, frame: Frame, words: Words) -> list[Mark]:
    """Three upright bars, whose squares are the three terms."""
    bars: dict[Term, Range] = {
        "bias2": (probed.truth, probed.mean),
        "variance": (probed.mean, probed.mean + probed.spread),
        "noise": (probed.truth, probed.truth + sigma),
    }
    bottom, top = frame.y
    gap = 0.04 * frame.height
    marks: list[Mark] = []
    for place, (term, ends) in enumerate(bars.items()):
        x = 1.2 + 0.3 * place
        above = min(top - gap, max(bottom, *ends) + gap)
        marks.append(Curve([x, x], ends, COLORS[term], width=9))
        marks.append(Labels([x], [above], [words(f"bias-variance.length.{term}")], COLORS[term]))
    return marks
