"""Concepts and version spaces, on the days for tennis."""

from ui.lessons.concepts import bias, race, script, spaces, version, ways
from ui.lessons.concepts.exercises import EXERCISES
from ui.lessons.concepts.state import ConceptsState
from ui.lessons.concepts.story import STORY
from ui.lessons.shared.formulas import with_formulas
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
    scene=STORY.over(with_formulas(by_view(VIEWS), ConceptsState.formulas)),
    story=STORY,
    exercises=EXERCISES,
    display_fields=(ConceptsState.formulas,),
    script=script.calls,
)
