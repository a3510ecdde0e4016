"""Bias, variance and noise, as three separate terms."""

from ui.lessons.bias_variance import classic, many_fits, probe, script
from ui.lessons.bias_variance.exercises import EXERCISES
from ui.lessons.bias_variance.state import BiasVarianceState
from ui.lessons.bias_variance.steps import STEPS
from ui.scene.lesson import Lesson, by_view

VIEWS = {"fits": many_fits.scene, "probe": probe.scene, "classic": classic.scene}

LESSON = Lesson(
    slug="bias-variance",
    state=BiasVarianceState,
    scene=by_view(VIEWS),
    steps=STEPS,
    exercises=EXERCISES,
    script=script.calls,
    display_fields=(BiasVarianceState.log, BiasVarianceState.against),
)
