"""The lecture's ranked table for the unions of intervals, with their true errors beside it."""

from ui.lessons.srm.candidates import ranked_grid
from ui.lessons.srm.experiment import NAMES, Experiment
from ui.lessons.srm.state import SrmState
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer


def scene(state: SrmState, viewer: Viewer) -> Scene:
    experiment = Experiment(state, viewer)
    table = ranked_grid(NAMES, experiment.rows, viewer.words, true_errors=experiment.true_errors)
    return experiment.beside_the_sample(table) + Scene(
        readouts=experiment.readouts(), controls=experiment.controls()
    )
