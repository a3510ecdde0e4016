"""Bias, variance and noise, as three separate terms."""

from ui.lesson import Lesson
from ui.scenes.bias_variance.state import STEPS, VIEWS, BiasVarianceState
from ui.scenes.bias_variance.views import classic_scene, fits_scene, probe_scene

SCENES = {"fits": fits_scene, "probe": probe_scene, "classic": classic_scene}

LESSON = Lesson(
    "bias-variance",
    BiasVarianceState,
    lambda state, viewer: SCENES[state.view](state, viewer),
    VIEWS,
    STEPS,
)
