"""Many fits around the truth, beside their three terms as the degree, λ or N changes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.generalization.decomposition import PLACES, Model
from core.generalization.experiment import Outcome
from core.inputs import Floats
from core.regression.polynomial import MAX_DEGREE
from ui.lessons.bias_variance.controls import LABEL_KEYS, other_controls, slider_of
from ui.lessons.bias_variance.fits_figure import fits_plot, shape_handles
from ui.lessons.bias_variance.state import BiasVarianceState
from ui.lessons.bias_variance.terms import COLORS, term_parts, with_standard_error
from ui.scene import draw
from ui.scene.controls import Control, Option, Select
from ui.scene.frames import Frame
from ui.scene.marks import Band, Curve, Dots, Mark
from ui.scene.panels import Axis, Plot
from ui.scene.parts import Color, Range
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

USUAL_TOP_DEGREE = 12
SIZES = (2, 3, 4, 6, 8, 10, 14, 20, 30, 50, 100)
STRENGTHS = tuple(10.0**power for power in range(-8, 4))
TINY = 1e-300  # Stands in for 0, which a logarithmic axis cannot place.


@dataclass(frozen=True)
class Sweep:
    """The setting along the horizontal axis."""

    models: dict[float, Model]
    """By their place on it."""
    chosen: float | None
    span: Range
    axis: Axis


def scene(state: BiasVarianceState, viewer: Viewer) -> Scene:
    words = viewer.words
    experiment = state.experiment
    sweep = _sweep(state)
    models = {x: model for x, model in sweep.models.items() if experiment.can_fit(model)}
    outcomes = dict(zip(models, experiment.outcomes(list(models.values())), strict=True))
    chosen = _chosen_outcome(state, sweep, outcomes)
    view = Scene(
        panels=[
            fits_plot(state, viewer, shape_handles(words)),
            _terms_plot(state, viewer, sweep, outcomes),
        ],
        readouts=[_test_readout(chosen, words)],
        controls=_controls(state, words),
        notes=[words("bias-variance.note.at_x")] if state.design == "fixed" else [],
        values={BiasVarianceState.shape: experiment.heights, BiasVarianceState.log: state.is_log},
    )
    return term_parts(state, chosen.terms if chosen else None, words) + view


def _sweep(state: BiasVarianceState) -> Sweep:
    n, degree, strength = state.n, state.degree, state.strength
    models: dict[float, Model]
    if state.against == "degree":
        top = USUAL_TOP_DEGREE if degree <= USUAL_TOP_DEGREE else MAX_DEGREE
        models = {each: Model(n, each, strength) for each in range(top + 1)}
        return Sweep(models, degree, (-0.5, top + 0.5), Axis(step=2))
    if state.against == "n":
        models = {each: Model(each, degree, strength) for each in sorted({*SIZES, n})}
        axis = Axis(log=True, ticks=[1, 2, 5, 10, 20, 50, 100])
        return Sweep(models, n, (-0.05 if n == 1 else 0.25, 2.05), axis)
    models = {each: Model(n, degree, each) for each in STRENGTHS}
    return Sweep(models, strength or None, (-8.4, 3.4), Axis(log=True))


def _chosen_outcome(
    state: BiasVarianceState, sweep: Sweep, outcomes: dict[float, Outcome]
) -> Outcome | None:
    if not state.experiment.can_fit(state.model):
        return None
    if sweep.chosen in outcomes:
        return outcomes[sweep.chosen]
    return state.experiment.outcomes([state.model])[0]  # λ may lie between those that were swept.


def _terms_plot(
    state: BiasVarianceState, viewer: Viewer, sweep: Sweep, outcomes: dict[float, Outcome]
) -> Plot:
    words = viewer.words
    y = _error_range(state)
    frame = viewer.frame("terms", Frame(sweep.span, y, f"{sweep.span} {y}"))
    x = list(outcomes)
    swept = list(outcomes.values())
    marks = [
        Band(sweep.chosen, Color.BEST.faded(0.15)),
        *_term_curves(state, x, swept, words),
        *_test_marks(x, swept, words),
    ]
    if state.design == "random":
        marks += [*_term_whiskers(x, swept), _wild_crosses(state, frame, outcomes, words)]
    return Plot(
        "terms",
        frame,
        titles=(words(LABEL_KEYS[state.against]), words("bias-variance.squared_error")),
        description=words("bias-variance.description.terms"),
        marks=marks,
        x_axis=sweep.axis,
        y_axis=Axis(log=state.is_log),
    )


def _error_range(state: BiasVarianceState) -> Range:
    """Room for about the simplest model's error, and for twice the noise."""
    noise = state.experiment.noise
    spread = float(state.experiment.f(PLACES).var())
    room = max(1.1 * (spread + 1.1 * noise), 2.2 * noise, 1e-3)
    power = math.ceil(8 * math.log10(room)) / 8  # In eighths of a decade, to change seldom.
    if state.is_log:
        return round(power) - 3.2, round(power) + 3.2
    return -0.03 * 10**power, 10**power


def _term_curves(
    state: BiasVarianceState, x: Sequence[float], swept: Sequence[Outcome], words: Words
) -> list[Mark]:
    def name(term: str) -> str:
        return words(f"bias-variance.term.{term}")

    terms = [outcome.terms for outcome in swept]
    noise = np.full(len(x), state.experiment.noise)
    bias2 = [None if each.wild else max(each.bias2, TINY) for each in terms]
    variance = [each.variance for each in terms]
    total = [max(each.total(state.sigma), TINY) for each in terms]
    return [
        Curve(x, noise, COLORS["noise"], name("noise"), dash="dot"),
        *draw.series(x, bias2, COLORS["bias2"], name("bias2"), symbol="diamond"),
        *draw.series(x, variance, COLORS["variance"], name("variance"), symbol="square"),
        Curve(x, total, Color.POINT, name("total"), width=2.5),
    ]


def _test_marks(x: Sequence[float], swept: Sequence[Outcome], words: Words) -> list[Mark]:
    test = np.array([each.test for each in swept])
    reach = _whisker_reach(swept, [each.test_error for each in swept])
    name = words("bias-variance.term.test")
    return [
        Dots(x, test, Color.LEVERAGE, name, symbol="triangle-up-open", size=11),
        draw.whiskers(x, test, reach, Color.LEVERAGE),
    ]


def _term_whiskers(x: Sequence[float], swept: Sequence[Outcome]) -> list[Mark]:
    terms = [outcome.terms for outcome in swept]
    bias2 = np.array([max(each.bias2, TINY) for each in terms])
    bias2_reach = _whisker_reach(swept, [each.bias2_error for each in terms])
    variance = np.array([each.variance for each in terms])
    variance_reach = _whisker_reach(swept, [each.variance_error for each in terms])
    return [
        draw.whiskers(x, bias2, bias2_reach, COLORS["bias2"]),
        draw.whiskers(x, variance, variance_reach, COLORS["variance"]),
    ]


def _whisker_reach(swept: Sequence[Outcome], standard_errors: Sequence[float]) -> Floats:
    """Two standard errors. They mean nothing where a few wild fits decide the mean."""
    pairs = zip(swept, standard_errors, strict=True)
    return np.array([np.nan if each.terms.wild else 2 * error for each, error in pairs])


def _wild_crosses(
    state: BiasVarianceState, frame: Frame, outcomes: dict[float, Outcome], words: Words
) -> Dots:
    x = [at for at, outcome in outcomes.items() if outcome.terms.wild]
    near_the_top = frame.y[1] - 0.03 * frame.height
    height = 10 ** min(near_the_top, 300) if state.is_log else near_the_top
    name = words("bias-variance.legend.wild")
    return Dots(x, [height for _ in x], Color.WRONG, name, symbol="x")


def _test_readout(outcome: Outcome | None, words: Words) -> Readout:
    hint = words("bias-variance.term.test")
    if outcome is None:
        return Readout("test", "MSE", None, hint, color=Color.LEVERAGE, term="test_error")
    hint = with_standard_error(hint, outcome.test_error, words)
    return Readout("test", "MSE", outcome.test, hint, color=Color.LEVERAGE, term="test_error")


def _controls(state: BiasVarianceState, words: Words) -> list[Control]:
    options = [
        Option(setting, words(key), BiasVarianceState.against.to(setting))
        for setting, key in LABEL_KEYS.items()
    ]
    label = words("learning.curve_over")
    return [
        slider_of(state.against, words),
        Select("against", label, options, chosen=state.against, new_axes=False),
        *other_controls(state, words, besides=state.against),
    ]
