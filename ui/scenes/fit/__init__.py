"""Fit a line: least squares on points that the student drags."""

from ui.lesson import Lesson
from ui.scenes.fit.scene import fit_scene
from ui.scenes.fit.state import STEPS, SUITED_TO_DATA, VIEWS, FitState
from ui.scenes.point_data import POINT_FIELDS, with_own_data

LESSON = Lesson(
    "fit",
    FitState,
    with_own_data("fit", fit_scene, SUITED_TO_DATA),
    VIEWS,
    STEPS,
    POINT_FIELDS,
    SUITED_TO_DATA,
)
