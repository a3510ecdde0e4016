"""SRM and its rivals: the k that each chooses, and the true error that it gets for it."""

from dataclasses import dataclass

from core.theory.srm_run import Choice, Rivals, rivals
from ui.lessons.srm.experiment import KS, Experiment, ring
from ui.lessons.srm.state import SrmState
from ui.scene import draw
from ui.scene.marks import Mark
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words


@dataclass(frozen=True)
class Way:
    """A way to choose k."""

    name: str
    color: Color
    choice: Choice | None


def scene(state: SrmState, viewer: Viewer) -> Scene:
    words = viewer.words
    experiment = Experiment(state, viewer)
    compared = rivals(experiment.run)
    ways = _ways(compared)
    figure = experiment.errors_figure([*_held_out_curve(compared, words), *_rings(ways)])
    return experiment.beside_the_sample(figure) + Scene(
        readouts=[readout for way in ways for readout in _readouts(way, words)],
        controls=experiment.controls(),
        notes=[words("srm.note.held", held=compared.held, n=state.n)],
    )


def _ways(compared: Rivals) -> list[Way]:
    return [
        Way("training", Color.BEST, compared.by_training_error),
        Way("srm", Color.PROBE, compared.by_bound),
        Way("held", Color.LEVERAGE, compared.by_held_out_error),
        Way("oracle", Color.MEAN, compared.by_true_error),
    ]


def _held_out_curve(compared: Rivals, words: Words) -> list[Mark]:
    errors = compared.held_out_errors
    name = words("srm.legend.held")
    return draw.series(KS[: len(errors)], errors, Color.LEVERAGE, name, symbol="triangle-up")


def _rings(ways: list[Way]) -> list[Mark]:
    return [ring([way.choice.fit.k], [way.choice.score], way.color) for way in ways if way.choice]


def _readouts(way: Way, words: Words) -> list[Readout]:
    k = way.choice.fit.k if way.choice else None
    error = way.choice.fit.true_error if way.choice else None
    return [
        Readout(f"k-{way.name}", "k", k, words(f"srm.by.{way.name}"), color=way.color),
        Readout(f"true-{way.name}", "eΔ", error, words("srm.its_error"), color=way.color),
    ]
