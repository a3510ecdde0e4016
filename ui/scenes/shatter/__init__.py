"""Shattering and VC dimension, decided exactly on the student's own points."""

from ui.lesson import Lesson
from ui.scenes.shatter import views
from ui.scenes.shatter.board import Board
from ui.scenes.shatter.network import network_scene
from ui.scenes.shatter.planes import planes_scene
from ui.scenes.shatter.sine import sine_scene
from ui.scenes.shatter.state import EXERCISES, NEW_EXERCISE, STEPS, VIEWS, ShatterState
from ui.scenes.shatter.trees import trees_scene
from ui.stage import controls
from ui.stage.parts import Scene
from ui.stage.viewer import Viewer

BUILDERS = {
    "gallery": views.gallery_view,
    "labeling": views.labeling_view,
    "game": views.game_view,
    "dimension": views.dimension_view,
    "growth": views.growth_view,
}
EXERCISE_SCENES = {
    "sine": sine_scene,
    "planes": planes_scene,
    "trees": trees_scene,
    "network": network_scene,
}


def shatter_scene(state: ShatterState, viewer: Viewer) -> Scene:
    words = viewer.words
    if state.view == "exercises":
        scene = EXERCISE_SCENES[state.exercise](state, viewer)
        scene.ask = words(f"shatter.{state.exercise}.ask")
        fresh = {"step": 0, "show": "all", **NEW_EXERCISE}
        options = [(e, words(f"shatter.{e}.label"), {"exercise": e, **fresh}) for e in EXERCISES]
        menu = controls.select("exercise", words("shatter.exercise"), state.exercise, options)
        scene.controls.insert(0, menu)
        return scene
    board = Board(state, viewer, state.class_id)
    board.scene.readouts, board.scene.controls = board.counts(), board.class_controls()
    BUILDERS[state.view](board)
    return board.scene


LESSON = Lesson("shatter", ShatterState, shatter_scene, VIEWS, STEPS)
