"""A scene's worked lines beside its figures, for whoever switches them on in Explore."""

from ui.scene.controls import Layer
from ui.scene.fields import Field
from ui.scene.lesson import S, SceneMaker
from ui.scene.panels import Sheet
from ui.scene.scene import Scene
from ui.scene.state import State
from ui.scene.viewer import Viewer
from ui.scene.words import Words


def formula_parts(state: State, shown: Field[bool], scene: Scene, words: Words) -> Scene:
    """The switch and, if it is on, the sheet: to be added to the scene."""
    lines = [line for slot in scene.slots.values() for line in slot]
    if not lines:
        return Scene()
    sheets = [Sheet("worked", lines, share=0.7)] if state[shown] else []
    return Scene(panels=sheets, controls=[Layer(shown, words("line.formulas"))])


def with_formulas(view: SceneMaker[S], shown: Field[bool]) -> SceneMaker[S]:
    """Gives them to every view of a lesson."""

    def scene(state: S, viewer: Viewer) -> Scene:
        made = view(state, viewer)
        return made + formula_parts(state, shown, made, viewer.words)

    return scene
