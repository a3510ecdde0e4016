"""Concepts and version spaces, on the days for tennis."""

from ui.lessons.concepts import bias, race, script, spaces, version, ways
from ui.lessons.concepts.exercises import EXERCISES
from ui.lessons.concepts.state import ConceptsState
from ui.lessons.concepts.steps import STEPS
from ui.scene.lesson import Lesson, by_view

VIEWS = {
    "spaces": spaces.scene,
    "version": version.scene,
    "ways": ways.scene,
    "race": race.scene,
    "bias": bias.scene,
}

LESSON = Lesson(
    slug="concepts",
    state=ConceptsState,
    scene=by_view(VIEWS),
    steps=STEPS,
    exercises=EXERCISES,
    script=script.calls,
)
