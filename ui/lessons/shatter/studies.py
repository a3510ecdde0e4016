"""The view `exercises`: a menu of four case studies, each of one class and in its own file.

They set no task and are not marked. The exercises that are, as in every lesson, are exercises.py.
"""

from ui.lessons.shatter import study_network, study_planes, study_sine, study_trees
from ui.lessons.shatter.state import NEW_STUDY, ShatterState, Study
from ui.scene.controls import Option, Select
from ui.scene.lesson import SceneMaker
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

STUDIES: dict[Study, SceneMaker[ShatterState]] = {
    "sine": study_sine.scene,
    "planes": study_planes.scene,
    "trees": study_trees.scene,
    "network": study_network.scene,
}
AFRESH = ShatterState.edit(step=0, show="all") | NEW_STUDY


def scene(state: ShatterState, viewer: Viewer) -> Scene:
    words = viewer.words
    choosing = Scene(controls=[_menu(state, words)], ask=words(f"shatter.{state.exercise}.ask"))
    return choosing + STUDIES[state.exercise](state, viewer)


def _menu(state: ShatterState, words: Words) -> Select:
    options = [
        Option(name, words(f"shatter.{name}.label"), ShatterState.exercise.to(name) | AFRESH)
        for name in STUDIES
    ]
    return Select("exercise", words("shatter.exercise"), options, chosen=state.exercise)
