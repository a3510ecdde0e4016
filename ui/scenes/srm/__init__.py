"""Bounds and structural risk minimisation."""

from ui.lesson import Lesson, by_view
from ui.scenes.srm.bounds import blumer_scene, vapnik_scene
from ui.scenes.srm.ranking import exam_scene
from ui.scenes.srm.run import compare_scene, ranking_scene, run_scene
from ui.scenes.srm.state import STEPS, VIEWS, SrmState

SCENES = {
    "run": run_scene,
    "ranking": ranking_scene,
    "compare": compare_scene,
    "vapnik": vapnik_scene,
    "blumer": blumer_scene,
    "exam": exam_scene,
}

LESSON = Lesson("srm", SrmState, by_view(SCENES), VIEWS, STEPS)
