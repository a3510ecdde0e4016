"""The chapter for a live class: the room's curves are the variance, and their mean the bias."""

import numpy as np

from core.generalization.pooled import Samples
from ui.lessons.bias_variance.state import BiasVarianceState
from ui.lessons.shared.own_curves import OwnCurves
from ui.scene.gathering import Gathering, Offer
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers
from ui.scene.viewer import Viewer

CURVES = OwnCurves(Samples(lambda x: np.sin(np.pi * x), -1, 1, n=10, sigma=0.3))


def _own_fit(state: BiasVarianceState, viewer: Viewer) -> Offer:
    if state.seat is None:
        return Offer(Scene(panels=[CURVES.figure(viewer, [])]), deal=viewer.words("room.draw"))
    y = CURVES.sample_at(state.seat)
    figure = CURVES.figure(viewer, CURVES.own(y, min(state.degree, CURVES.highest)))
    return Offer(Scene(panels=[figure]), list(y), is_final=True)


SAMPLES = Gathering[BiasVarianceState](
    name="sample",
    columns=CURVES.columns,
    offer=_own_fit,
    simulate=lambda _, random: list(CURVES.samples.draw(random)),
)


def curves(now: Moment[BiasVarianceState]) -> Scene:
    words, degree = now.viewer.words, min(now.state.degree, CURVES.highest)
    fits = CURVES.samples.fits(now.room.answers, degree)
    marks = [CURVES.crowd(now.room, fits, now.viewer)]
    if "fit" in now.passed:
        marks += [CURVES.mean(fits), CURVES.truth()]
    slider = [CURVES.slider(BiasVarianceState.degree, words)] if "twice" in now.passed else []
    seen, due = CURVES.samples.observed_terms(fits), CURVES.samples.expected_terms(degree)
    return Scene(panels=[CURVES.figure(now.viewer, marks)], controls=slider) + live_numbers(
        room_bias2=seen.bias2 if seen else None,
        room_variance=seen.variance if seen else None,
        due_bias2=due.bias2,
        due_variance=due.variance,
    )
