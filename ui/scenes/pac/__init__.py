"""Probably approximately correct learning."""

from ui.lesson import Lesson, by_view
from ui.scenes.pac.calculator import calculator_scene
from ui.scenes.pac.finite import agnostic_scene, exhaust_scene, proof_scene
from ui.scenes.pac.rectangle import rectangle_scene
from ui.scenes.pac.state import STEPS, VIEWS, PacState

SCENES = {
    "rectangle": rectangle_scene,
    "exhaust": exhaust_scene,
    "proof": proof_scene,
    "calculator": calculator_scene,
    "agnostic": agnostic_scene,
}

LESSON = Lesson("pac", PacState, by_view(SCENES), VIEWS, STEPS)
