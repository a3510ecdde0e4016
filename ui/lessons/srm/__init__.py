"""Bounds and structural risk minimisation."""

from ui.lessons.srm import blumer, compare, exam, ranking, run, script, vapnik
from ui.lessons.srm.exercises import EXERCISES
from ui.lessons.srm.state import SrmState
from ui.lessons.srm.steps import STEPS
from ui.scene.lesson import Lesson, by_view

VIEWS = {
    "run": run.scene,
    "ranking": ranking.scene,
    "compare": compare.scene,
    "vapnik": vapnik.scene,
    "blumer": blumer.scene,
    "exam": exam.scene,
}

LESSON = Lesson(
    slug="srm",
    state=SrmState,
    scene=by_view(VIEWS),
    steps=STEPS,
    exercises=EXERCISES,
    script=script.calls,
    display_fields=(SrmState.over, SrmState.against),
)
