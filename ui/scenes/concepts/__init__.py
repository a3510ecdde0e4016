"""Concepts and version spaces, on the days for tennis."""

from ui.lesson import Lesson, by_view
from ui.scenes.concepts.labeling import bias_scene, spaces_scene, version_scene
from ui.scenes.concepts.state import STEPS, VIEWS, ConceptsState
from ui.scenes.concepts.ways import race_scene, ways_scene

SCENES = {
    "spaces": spaces_scene,
    "version": version_scene,
    "ways": ways_scene,
    "race": race_scene,
    "bias": bias_scene,
}

LESSON = Lesson("concepts", ConceptsState, by_view(SCENES), VIEWS, STEPS)
