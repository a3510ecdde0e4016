"""Underfitting and overfitting, for polynomials and for classifiers."""

from ui.lessons.overfit import classes, degree, more_data, penalty, script, weights
from ui.lessons.overfit.exercises import EXERCISES
from ui.lessons.overfit.state import SUITED_TO_DATA, OverfitState
from ui.lessons.overfit.steps import STEPS
from ui.lessons.shared.files import FILE_FIELDS
from ui.lessons.shared.points import with_own_data
from ui.scene.lesson import Lesson, by_view

VIEWS = {
    "degree": degree.scene,
    "weights": weights.scene,
    "learning": more_data.scene,
    "penalty": penalty.scene,
    "classes": classes.scene,
}

LESSON = Lesson(
    slug="overfit",
    state=OverfitState,
    scene=with_own_data("overfit", by_view(VIEWS), SUITED_TO_DATA),
    steps=STEPS,
    exercises=EXERCISES,
    script=script.calls,
    display_fields=(OverfitState.table, OverfitState.log),
    shared_with_other_lessons=(OverfitState.data, OverfitState.x, OverfitState.y, *FILE_FIELDS),
    cleared_by_new_points=SUITED_TO_DATA,
)
