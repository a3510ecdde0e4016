"""Bounds and structural risk minimisation."""

from ui.lessons.shared.formulas import with_formulas
from ui.lessons.srm import blumer, compare, exam, ranking, run, script, vapnik
from ui.lessons.srm.exercises import EXERCISES
from ui.lessons.srm.state import SrmState
from ui.lessons.srm.story import STORY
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
    scene=STORY.over(with_formulas(by_view(VIEWS), SrmState.formulas)),
    story=STORY,
    exercises=EXERCISES,
    script=script.calls,
    display_fields=(SrmState.formulas, SrmState.over, SrmState.against, SrmState.exam_size),
)
