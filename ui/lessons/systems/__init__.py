"""Exact solution or least squares: rank, elimination, the normal equations and projection."""

from ui.lessons.systems import cost, elimination, normal, projection, script, shortest, verdict
from ui.lessons.systems.exercises import EXERCISES
from ui.lessons.systems.state import SystemsState
from ui.lessons.systems.steps import STEPS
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
    scene=by_view(VIEWS),
    steps=STEPS,
    exercises=EXERCISES,
    script=script.calls,
    display_fields=(SystemsState.table,),
    table_room=TABLE_ROOM,
    jobs={"measure": cost.measure_next},
)
