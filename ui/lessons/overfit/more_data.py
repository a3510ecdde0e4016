"""The learning curve: the errors of one degree as the number of examples grows."""

import math

import numpy as np

from core.generalization import learning_curves
from core.generalization.assessment import Errors
from ui.lessons.overfit import errors
from ui.lessons.overfit.controls import degree_slider, error_controls
from ui.lessons.overfit.errors import Sweep
from ui.lessons.overfit.sample import Sample
from ui.lessons.overfit.state import OverfitState
from ui.scene.marks import Curve, Mark
from ui.scene.panels import Axis, Plot
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer

MOST_DRAWN_ANEW = 400


def scene(state: OverfitState, viewer: Viewer) -> Scene:
    words = viewer.words
    sample = Sample(state, viewer)
    if not sample.n:
        return errors.without_points(sample)
    fits = sample.assessor.degrees(sample.degree)
    sizes = _sizes(sample)
    by_size = _learning_curve(sample, sizes)
    view = Scene(
        panels=[sample.plot(fits.curves[sample.degree]), _error_figure(sample, sizes, by_size)],
        readouts=errors.error_readouts(sample, fits, sample.degree, tested=False),
        controls=[degree_slider(words), error_controls(state, words, check=None)],
        notes=[*sample.fit_notes(fits, highest_shown=sample.degree), *_notes(sample, by_size)],
    )
    return sample.completed(view)


def _largest_size(sample: Sample) -> int:
    """Without a true function to draw from, one point has to be left for the test."""
    return MOST_DRAWN_ANEW if sample.truth else sample.n - 1


def _sizes(sample: Sample) -> tuple[int, ...]:
    largest = _largest_size(sample)
    if largest <= sample.degree:
        return ()
    spaced = np.geomspace(sample.degree + 1, largest, num=12)
    return tuple(map(int, np.unique(spaced.round())))


def _learning_curve(sample: Sample, sizes: tuple[int, ...]) -> Errors:
    state = sample.state
    if sample.truth:
        return learning_curves.of_source(sample.truth, sample.degree, sizes, state.seed, state.even)
    return learning_curves.of_points(sample.points, sample.degree, sizes, state.seed)


def _error_figure(sample: Sample, sizes: tuple[int, ...], by_size: Errors) -> Plot:
    under: list[Mark] = [errors.cursor(sample.n)]
    if sample.truth:
        floor = errors.in_chosen_measure(sample, np.full(len(sizes), sample.truth.least_mse))
        name = sample.words("overfit.legend.noise")
        under.append(Curve(sizes, floor, Color.GUIDE, name, dash="dot"))
    span = (-0.1, math.log10(max(_largest_size(sample), sample.n, 10)) + 0.1)
    sweep = Sweep("N", sizes, span, Axis(log=True))
    return errors.error_plot(sample, sweep, by_size, under, check="split")


def _notes(sample: Sample, by_size: Errors) -> list[str]:
    words = sample.words
    if np.isfinite(by_size.training).any():
        notes = [words("overfit.note.medians" if sample.truth else "overfit.note.subsets")]
    else:
        notes = [words("overfit.note.too_few")]
    if sample.state.metric == "half":
        notes.append(words("overfit.note.scaled", n=sample.n))
    return notes
