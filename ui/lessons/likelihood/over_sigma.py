"""The likelihood over σ, for the best line and for the student's, and where each peaks."""

import math

import numpy as np
from numpy.typing import ArrayLike

from core.inputs import Floats
from core.regression import likelihood
from ui.lessons.likelihood import worked
from ui.lessons.likelihood.bell_marks import bell_marks, few_bells_note
from ui.lessons.likelihood.bench import NoiseBench, empty_scene
from ui.lessons.likelihood.state import LikelihoodState
from ui.scene.frames import Frame
from ui.scene.handles import Knob
from ui.scene.marks import Curve, Dash, Dots, Mark
from ui.scene.panels import Plot
from ui.scene.parts import Color, Range
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer

ACROSS_THE_FIGURE = np.linspace(0.04, 1, 60) ** 2
AROUND_THE_PEAK = np.linspace(-4, 4, 41)  # In units of its width, which is about 1/√2N in ln σ.


def scene(state: LikelihoodState, viewer: Viewer) -> Scene:
    if not len(state.points):
        return empty_scene(state, viewer)
    bench = NoiseBench(state, viewer)
    own_sigma_hat = likelihood.best_sigma(bench.sums, bench.own)
    hint = viewer.words("likelihood.own_sigma")
    view = Scene(
        panels=[
            bench.data_plot([*bell_marks(bench), *bench.best_marks()]),
            _figure(bench, own_sigma_hat),
        ],
        readouts=[
            *bench.likelihood_readouts(),
            Readout("own-sigma", "σ̂", own_sigma_hat, hint, color=Color.OWN),
            *bench.estimate_readouts(),
        ],
        controls=[bench.height_menu(among=("log", "plain")), bench.go_to_best()],
        notes=[*bench.maximum_notes(), *few_bells_note(bench)],
        slots={"sigma": worked.best_sigma(bench)},
    )
    return bench.completed(view)


def _shows_shares(bench: NoiseBench) -> bool:
    """Whether L / max L is drawn. A perfect fit has no max L, so it falls back on ln L."""
    return bench.state.height == "plain" and bench.max_log_likelihood is not None


def _heights(bench: NoiseBench, sigma_hat: float, sigmas: ArrayLike) -> Floats:
    """Of the curve of the line whose σ̂ this is."""
    logarithms = likelihood.log_likelihood_over_sigma(bench.sums.n, sigma_hat, sigmas)
    if not _shows_shares(bench):
        return logarithms
    assert bench.max_log_likelihood is not None
    return likelihood.share_of_peak(logarithms, bench.max_log_likelihood)


def _figure(bench: NoiseBench, own_sigma_hat: float) -> Plot:
    frame = _frame(bench, own_sigma_hat)
    height = max(float(_heights(bench, own_sigma_hat, bench.sigma)), frame.y[0] - 1)
    symbol = "likelihood.symbol.plain" if _shows_shares(bench) else "likelihood.symbol.log"
    heading = bench.words("likelihood.over_sigma")
    return Plot(
        "sigma",
        frame,
        titles=("σ", bench.words(symbol)),
        description=heading,
        marks=[
            _curve(bench, frame, bench.sigma_hat, Color.BEST, dash="solid"),
            *_summit(bench, frame, bench.sigma_hat, Color.BEST, name="σ̂"),
            _curve(bench, frame, own_sigma_hat, Color.OWN, dash="dash"),
            *_summit(bench, frame, own_sigma_hat, Color.OWN),
        ],
        handles=[Knob("sigma-handle", "σ", LikelihoodState.sigma, height, Color.OWN)],
        heading=heading,
    )


def _frame(bench: NoiseBench, own_sigma_hat: float) -> Frame:
    widest = max(3 * (bench.sigma_hat or bench.usual_sigma), 1.5 * own_sigma_hat, 1.2 * bench.sigma)
    subject = f"{bench.frame.subject} {_shows_shares(bench)}"
    sigmas = [bench.sigma, bench.sigma_hat, own_sigma_hat]
    if _shows_shares(bench):
        return bench.viewer.frame("sigma", Frame((0, widest), (-0.08, 1.15), subject), sigmas)
    floor, top = _logarithms_to_show(bench, own_sigma_hat)
    wanted = Frame((0, widest), (floor, top + 0.1 * (top - floor)), subject)
    return bench.viewer.frame("sigma", wanted, sigmas, [top])


def _logarithms_to_show(bench: NoiseBench, own_sigma_hat: float) -> Range:
    """From well below both peaks up to the higher. A perfect fit's curve rises without end."""
    n = bench.sums.n
    top = bench.max_log_likelihood
    if top is None:
        top = float(_heights(bench, sigma_hat=0, sigmas=bench.usual_sigma / 10))
    own_top = likelihood.max_log_likelihood(n, own_sigma_hat) or top
    return min(top - 2 * n, own_top - n), top


def _curve(bench: NoiseBench, frame: Frame, sigma_hat: float, color: Color, *, dash: Dash) -> Curve:
    peak = sigma_hat or bench.usual_sigma
    close = peak * np.exp(AROUND_THE_PEAK / math.sqrt(2 * bench.sums.n))
    sigmas = np.union1d(abs(frame.x[1]) * ACROSS_THE_FIGURE, close)
    out_of_sight = frame.y[0] - 3 * frame.height
    heights = np.maximum(_heights(bench, sigma_hat, sigmas), out_of_sight)
    return Curve(sigmas, heights, color, width=2.5, dash=dash)


def _summit(
    bench: NoiseBench, frame: Frame, sigma_hat: float, color: Color, *, name: str = ""
) -> list[Mark]:
    if not sigma_hat:
        return []
    height = float(_heights(bench, sigma_hat, sigma_hat))
    return [
        Curve([sigma_hat, sigma_hat], [frame.y[0], height], color, width=1, dash="dot"),
        Dots([sigma_hat], [height], color, name, symbol="x", size=15),
    ]
