"""Ridge and lasso: the fit, its errors and its weights as λ changes."""

import math
from dataclasses import replace

import numpy as np

from core.generalization.powers import Penalty, highest_degree
from core.generalization.regularisation import Path, penalised_path
from ui.lessons.overfit import errors
from ui.lessons.overfit.controls import degree_slider, error_controls
from ui.lessons.overfit.errors import Sweep
from ui.lessons.overfit.penalised_weights import objective_parts, paths_plot
from ui.lessons.overfit.sample import Sample
from ui.lessons.overfit.state import OverfitState
from ui.scene.controls import Control, Fold, Slider, Switch, menu
from ui.scene.panels import Axis, Plot
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer

WEAKEST, STRONGEST = -12, 3  # The usual range of λ, in powers of ten.
MOST_REFITS = 10


def scene(state: OverfitState, viewer: Viewer) -> Scene:
    sample = Sample(state, viewer)
    if not sample.n:
        return errors.without_points(sample)
    strongest = _flattening_power(sample)
    controls = _controls(sample, strongest)
    if highest_degree(sample.points.x, sample.degree) < sample.degree:
        notes = [viewer.words("error.too_spread", degree=sample.degree)]
        return sample.completed(Scene(panels=[sample.plot(None)], controls=controls, notes=notes))
    chosen = _path(sample, (state.strength,))
    view = Scene(
        panels=[sample.plot(chosen.fits.curves[0], share=0.9), *_over_lambda(sample, strongest)],
        readouts=errors.error_readouts(sample, chosen.fits, 0, tested=True),
        controls=controls,
        notes=_notes(sample),
    )
    return sample.completed(view + objective_parts(chosen, viewer.words))


def _path(sample: Sample, strengths: tuple[float, ...]) -> Path:
    state = sample.state
    penalty = Penalty(state.penalty, state.intercept, state.standardise)
    held_out = sample.held_out if len(sample.held_out) <= MOST_REFITS else []
    return penalised_path(sample.assessor, sample.degree, penalty, strengths, held_out)


def _flattening_power(sample: Sample) -> int:
    """The power of ten up to which λ is offered. Large powers of x resist it for longer."""
    state = sample.state
    largest_x = np.abs(sample.points.x).max(initial=1)
    power = 0 if state.standardise else sample.degree * math.log10(largest_x)
    if state.penalty == "lasso":
        power = (power + math.log10(np.abs(sample.points.y).max(initial=1))) / 2
    return min(99, STRONGEST + 3 * round(2 * power / 3))


def _over_lambda(sample: Sample, strongest: int) -> list[Plot]:
    """The errors above the weights. Their axis grows by three decades at a time to hold λ."""
    strength = sample.state.strength
    thousands = math.log10(strength or 1) / 3
    low = min(WEAKEST, 3 * math.floor(thousands))
    high = max(strongest, 3 * math.ceil(thousands))
    path = _path(sample, tuple((10.0 ** np.linspace(low, high, num=31)).tolist()))
    sweep = Sweep("λ", path.strengths, (low - 0.3, high + 0.3), Axis(log=True))
    under = [errors.cursor(strength)] if strength else []
    ringed = [*under, *errors.ring_on_the_lowest(sample, sweep, path.fits.errors)]
    error_plot = errors.error_plot(sample, sweep, path.fits.errors, ringed, check=sample.check)
    return [replace(error_plot, half=True), paths_plot(sample, sweep, path, under)]


def _notes(sample: Sample) -> list[str]:
    words = sample.words
    notes = (
        [words("overfit.note.high_degree", degree=sample.degree)]
        if sample.state.degree is None
        else []
    )
    if not sample.state.strength:
        notes.append(words("overfit.note.no_penalty"))
        notes += sample.least_norm_notes(highest_shown=sample.degree)
    elif not sample.state.standardise and not _has_x_near_one(sample):
        notes.append(words("overfit.note.units"))
    if len(sample.held_out) > MOST_REFITS:
        notes.append(words("overfit.note.many_refits", limit=MOST_REFITS))
    return notes


def _has_x_near_one(sample: Sample) -> bool:
    return 0.1 < float(np.abs(sample.points.x).max() or 1) < 20


def _controls(sample: Sample, strongest: int) -> list[Control]:
    state, words = sample.state, sample.words
    low, high = 10.0**WEAKEST, 10.0**strongest
    intercept = Switch(OverfitState.intercept, words("overfit.intercept"))
    standardise = Switch(OverfitState.standardise, words("overfit.standardise"))
    return [
        Slider(OverfitState.strength, "λ", low=low, high=high, log=True, from_zero=True),
        menu(OverfitState.penalty, state.penalty, words, "overfit.penalty"),
        degree_slider(words),
        Fold("model", words("overfit.model"), [intercept, standardise]),
        error_controls(state, words, sample.check),
    ]
