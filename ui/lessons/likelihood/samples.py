"""Sample after sample from a known line, and how the estimates scatter around it."""

from dataclasses import replace

import numpy as np

from core.data.points import X_RANGE
from core.regression import sampling
from core.regression.sampling import Draws, Scatter
from core.regression.surface import contour_extent
from ui.lessons.likelihood.state import FEWEST_EXAMPLES, MOST_EXAMPLES, LikelihoodState
from ui.lessons.likelihood.truth import TRUE_ENDS, TRUE_WEIGHTS, truth_mark
from ui.scene import draw
from ui.scene.controls import Control, Player, Slider
from ui.scene.frames import Frame, around, padded
from ui.scene.marks import Curve, Dots, Ellipses, Mark, StraightLine, Through
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

SHARE_INSIDE = 0.95  # Of the estimates, which the ellipse is meant to hold.
RECENT_FITS = 30
CROWDED = 60  # From so many points on, they are drawn smaller.


def scene(state: LikelihoodState, viewer: Viewer) -> Scene:
    words = viewer.words
    draws = drawn(state)
    radius = sampling.radius_holding(SHARE_INSIDE, state.spread)
    observed = sampling.observed_scatter(draws, radius)
    expected = sampling.expected_scatter(draws, state.spread, SHARE_INSIDE)
    note = "likelihood.note.simulated" if state.draws > 1 else "likelihood.note.draw_more"
    return Scene(
        panels=[
            _sample_figure(draws, state.spread, viewer),
            _estimates_figure(draws, radius, viewer),
        ],
        readouts=_readouts(observed, expected, state.spread, words),
        controls=_controls(words),
        notes=[words(note)],
    )


def drawn(state: LikelihoodState) -> Draws:
    return sampling.draw_samples("gauss", state.size, state.spread, state.draws)


def sample_plot(sigma: float, viewer: Viewer) -> Plot:
    """Empty axes that hold any likely sample."""
    band = TRUE_ENDS + sigma * np.array([-3.5, 3.5])
    wanted = Frame(padded(X_RANGE, margin=0.06), padded(band, margin=0.05))
    heading = viewer.words("likelihood.one_sample")
    frame = viewer.frame("sample", wanted, y=band)
    return Plot("sample", frame, titles=("x", "y"), description=heading, marks=[], heading=heading)


def _sample_figure(draws: Draws, sigma: float, viewer: Viewer) -> Plot:
    plot, words = sample_plot(sigma, viewer), viewer.words
    earlier = _earlier_fits(draws, plot.frame, words)
    return replace(plot, marks=[earlier, truth_mark(words), *_latest(draws, words)])


def _earlier_fits(draws: Draws, frame: Frame, words: Words) -> Curve:
    ends_and_gap = np.append(frame.x, np.nan)
    heights = draws.predictions(ends_and_gap)[-RECENT_FITS:-1]
    x = np.tile(ends_and_gap, len(heights))
    name = words("likelihood.legend.earlier")
    return Curve(x, heights.ravel(), Color.BEST.faded(0.25), name, width=1)


def _latest(draws: Draws, words: Words) -> list[Mark]:
    """The last sample and its fit."""
    if not len(draws.y):
        return []
    w0, w1 = draws.weights[-1]
    return [
        StraightLine(Through(0, w0, w1), Color.BEST, words("likelihood.legend.latest")),
        Dots(draws.x, draws.y[-1], Color.POINT, size=9 if len(draws.x) < CROWDED else 6),
    ]


def _estimates_figure(draws: Draws, radius: float, viewer: Viewer) -> Plot:
    words = viewer.words
    axes = draws.scatter_axes()
    extent = contour_extent(*axes, radius)
    x, y = map(around, TRUE_WEIGHTS, 1.7 * extent)
    corners = TRUE_WEIGHTS + np.outer([-1.2, 1.2], extent)
    name, heading = words("likelihood.legend.expected"), words("likelihood.estimates")
    return Plot(
        "estimates",
        viewer.frame("estimates", Frame(x, y), *corners.T),
        titles=(words("space.plain.w0"), words("space.plain.w1")),
        description=heading,
        marks=[
            draw.places(draws.weights[:-1], Color.BEST.faded(0.45), size=6),
            Ellipses(TRUE_WEIGHTS, axes, [radius], Color.MEAN, name, width=2),
            draw.places(TRUE_WEIGHTS, Color.MEAN, symbol="cross", size=18),
            draw.places(draws.weights[-1:], Color.BEST, size=13),
        ],
        heading=heading,
    )


def _readouts(observed: Scatter, expected: Scatter, sigma: float, words: Words) -> list[Readout]:
    def seen(name: str, value: float | None, hint: str = "") -> Readout:
        label = words(f"likelihood.stat.{name}")
        return Readout(name, label, value, hint or words("likelihood.seen"), color=Color.BEST)

    def in_theory(name: str, value: float | None, hint: str = "") -> Readout:
        label = words(f"likelihood.stat.{name}")
        hint = hint or words("likelihood.theory")
        return Readout(f"expected-{name}", label, value, hint, color=Color.MEAN)

    below_truth = words("likelihood.below_truth", truth=sigma**2)
    return [
        seen("mean", observed.mean_slope),
        in_theory("mean", expected.mean_slope),
        seen("spread", observed.slope_spread),
        in_theory("spread", expected.slope_spread),
        seen("variance", observed.mean_variance),
        in_theory("variance", expected.mean_variance, below_truth),
        seen("inside", observed.share_inside, words("likelihood.in_ellipse")),
        in_theory("inside", expected.share_inside),
    ]


def _controls(words: Words) -> list[Control]:
    return [
        Player(LikelihoodState.draws, words("likelihood.draws"), last=sampling.DRAWS, pace=200),
        Slider(
            LikelihoodState.size,
            words("likelihood.size"),
            low=FEWEST_EXAMPLES,
            high=MOST_EXAMPLES,
            step=1,
            log=True,
        ),
        Slider(LikelihoodState.spread, words("likelihood.spread"), low=0.1, high=3, step=0.05),
    ]
