"""The three ways to get examples, in a race over many random targets."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.theory import examples
from ui.lessons.concepts.state import MOST_RACES, ConceptsState, Way
from ui.scene import draw
from ui.scene.controls import Button, Player
from ui.scene.frames import Frame
from ui.scene.marks import Dots, Mark, Marker
from ui.scene.panels import Axis, Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.state import next_seed
from ui.scene.viewer import Viewer
from ui.scene.words import Words

SIZES = np.arange(1, 151)
SIZES_AXIS = Axis(log=True, ticks=[1, 2, 5, 10, 20, 50, 100])
SIZES_RANGE = -0.05, 2.2  # In powers of ten.
FEW_RACES = ConceptsState.races.default


@dataclass(frozen=True)
class Runner:
    way: Way
    needed: NDArray[np.int_]
    """The examples that it needed in each race."""
    color: Color
    symbol: Marker


def scene(state: ConceptsState, viewer: Viewer) -> Scene:
    words = viewer.words
    teach, ask, chance = examples.races(state.seed, MOST_RACES)[: state.races].T
    runners = [
        Runner("teach", teach, Color.MEAN, "square"),
        Runner("ask", ask, Color.OWN, "diamond"),
        Runner("chance", chance, Color.BEST, "circle"),
    ]
    new_targets = ConceptsState.seed.to(next_seed(state.seed))
    return Scene(
        panels=[_races_figure(runners, state, viewer), _found_figure(runners, viewer)],
        readouts=[_mean(runner, words) for runner in runners],
        controls=[
            Player(ConceptsState.races, words("concepts.races"), last=MOST_RACES),
            Button("new-target", words("concepts.new_targets"), new_targets),
        ],
    )


def _races_figure(runners: Sequence[Runner], state: ConceptsState, viewer: Viewer) -> Plot:
    words = viewer.words
    length = FEW_RACES if state.races <= FEW_RACES else MOST_RACES
    return Plot(
        "races",
        viewer.frame("races", Frame((0, length + 1), SIZES_RANGE, str(length))),
        titles=(words("concepts.race"), words("concepts.needed")),
        description=words("concepts.needed"),
        marks=[_each_race(runner, words) for runner in runners],
        y_axis=SIZES_AXIS,
    )


def _each_race(runner: Runner, words: Words) -> Dots:
    races = np.arange(1, len(runner.needed) + 1)
    name = words(f"concepts.way.{runner.way}")
    return Dots(races, runner.needed, runner.color.faded(0.8), name, symbol=runner.symbol, size=6)


def _found_figure(runners: Sequence[Runner], viewer: Viewer) -> Plot:
    words = viewer.words
    return Plot(
        "found",
        viewer.frame("found", Frame(SIZES_RANGE, (-0.03, 1.03))),
        titles=(words("concepts.count.examples"), words("concepts.found")),
        description=words("concepts.found"),
        marks=[mark for runner in runners for mark in _share_found(runner)],
        x_axis=SIZES_AXIS,
    )


def _share_found(runner: Runner) -> list[Mark]:
    if not len(runner.needed):
        return []
    found = examples.share_found(runner.needed, SIZES)
    rises = np.flatnonzero(np.diff(found, prepend=0))
    return [
        draw.stairs(SIZES, found, runner.color),
        Dots(SIZES[rises], found[rises], runner.color, symbol=runner.symbol, size=7),
    ]


def _mean(runner: Runner, words: Words) -> Readout:
    mean = examples.mean_needed(runner.needed)
    hint = words(f"concepts.mean.{runner.way}")
    text = "–" if mean is None else None
    return Readout(f"mean-{runner.way}", "N", mean, hint, color=runner.color, text=text)
