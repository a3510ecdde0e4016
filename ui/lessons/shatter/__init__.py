"""Shattering and VC dimension, decided exactly on the student's own points."""

from ui.lessons.shared.formulas import with_formulas
from ui.lessons.shatter import dimension, gallery, game, growth, labeling, script, studies
from ui.lessons.shatter.exercises import EXERCISES
from ui.lessons.shatter.state import ShatterState
from ui.lessons.shatter.story import STORY
from ui.scene.lesson import Lesson, by_view

VIEWS = {
    "gallery": gallery.scene,
    "labeling": labeling.scene,
    "game": game.scene,
    "dimension": dimension.scene,
    "growth": growth.scene,
    "exercises": studies.scene,
}

LESSON = Lesson(
    slug="shatter",
    state=ShatterState,
    scene=STORY.over(with_formulas(by_view(VIEWS), ShatterState.formulas)),
    story=STORY,
    exercises=EXERCISES,
    script=script.calls,
    display_fields=(
        ShatterState.formulas,
        ShatterState.table,
        ShatterState.snap,
        ShatterState.show,
        ShatterState.reveal,
    ),
)
