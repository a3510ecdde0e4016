"""The training error, the confidence term and their sum, whose lowest point SRM chooses."""

from ui.lessons.srm.experiment import KS, Experiment, ring
from ui.lessons.srm.state import SrmState
from ui.scene.marks import Curve, Dots
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer


def scene(state: SrmState, viewer: Viewer) -> Scene:
    experiment = Experiment(state, viewer)
    figure = experiment.errors_figure([_term_curve(experiment), _choice_ring(experiment)])
    return experiment.beside_the_sample(figure) + Scene(
        readouts=experiment.readouts(), controls=experiment.controls()
    )


def _term_curve(experiment: Experiment) -> Curve:
    terms = [row.term for row in experiment.rows]
    return Curve(KS, terms, Color.GUIDE, experiment.words("srm.legend.term"), dash="dash")


def _choice_ring(experiment: Experiment) -> Dots:
    name = experiment.words("srm.by.srm")
    chosen = experiment.run.chosen
    if chosen is None:
        return ring([], [], Color.PROBE, name)
    return ring([chosen.k], [chosen.candidate.bound], Color.PROBE, name)
