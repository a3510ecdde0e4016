"""Exact solution or least squares: rank, elimination, the normal equations and projection."""

from ui.lessons.systems import cost, elimination, normal, projection, script, shortest, verdict
from ui.lessons.systems.exercises import EXERCISES
from ui.lessons.systems.state import SystemsState
from ui.lessons.systems.story import STORY
from ui.lessons.systems.table import TABLE_ROOM, with_table
from ui.scene.lesson import Lesson, by_view

VIEWS = {
    "verdict": with_table(verdict.scene),
    "elimination": with_table(elimination.scene),
    "normal": with_table(normal.scene),
    "shortest": with_table(shortest.scene),
    "projection": with_table(projection.scene),
    "cost": cost.scene,
}

LESSON = Lesson(
    slug="systems",
    state=SystemsState,
    scene=STORY.over(by_view(VIEWS)),
    story=STORY,
    exercises=EXERCISES,
    script=script.calls,
    display_fields=(SystemsState.table, SystemsState.formulas),
    table_room=TABLE_ROOM,
    jobs={"measure": cost.measure_next},
)
