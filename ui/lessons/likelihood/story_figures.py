"""The chapters' figures: the views' own, less what has not been introduced."""

from dataclasses import replace

import numpy as np

from core.regression import likelihood
from ui.lessons.likelihood.bell_marks import MOST_BELLS, bell_marks
from ui.lessons.likelihood.bench import NoiseBench
from ui.lessons.likelihood.state import LikelihoodState
from ui.lessons.shared.chapters import (
    controls,
    keyed,
    of_points,
    plots,
    solids,
    unnamed,
    with_marks,
)
from ui.lessons.shared.lines import OWN_LINE
from ui.scene.frames import Frame, around
from ui.scene.marks import Area, Curve, Ellipses, Mark, Squares
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers

Now = Moment[LikelihoodState]
BAND = 2  # How many σ it reaches to each side of the line.
NOISE = np.linspace(-4, 4, 81)


def _data(bench: NoiseBench, marks: list[Mark]) -> Plot:
    """The points and the student's line, over these marks."""
    plot = bench.data_plot(marks)
    return with_marks(replace(plot, heading=""), plot.marks)


@of_points
def band(now: Now) -> Scene:
    bench = NoiseBench(now.state, now.viewer)
    (w0, w1), reach = bench.weights, BAND * bench.sigma
    left, right = bench.frame.x
    x = np.array([left, right, right, left])
    strip = Area(x, w0 + w1 * x + reach * np.array([1, 1, -1, -1]), Color.OWN.faded(0.13))
    outside = int(np.count_nonzero(np.abs(bench.residuals) > reach))
    scene = Scene(panels=[_data(bench, [strip])], controls=controls(now, "sigma"))
    return scene + live_numbers(outside=outside, sigma=bench.sigma)


@of_points
def bell(now: Now) -> Scene:
    bench = NoiseBench(now.state, now.viewer)
    shown = controls(now, "sigma") if "narrow" in now.passed else []
    scene = Scene(panels=[_data(bench, bell_marks(bench, limit=0))], controls=shown)
    return scene + live_numbers(top=bench.peak_density())


@of_points
def product(now: Now) -> Scene:
    bench = NoiseBench(now.state, now.viewer)
    slots = {"product": now.view.slots["product"][:1]}
    return Scene(panels=[_data(bench, bell_marks(bench))], slots=slots)


@of_points
def logarithm(now: Now) -> Scene:
    bench = NoiseBench(now.state, now.viewer)
    squares = Squares(OWN_LINE, Color.PROBE, fill=Color.PROBE.faded(0.12), limit=MOST_BELLS)
    marks: list[Mark] = [squares] if "cost" in now.passed else bell_marks(bench)
    _, added, total = now.view.slots["product"]
    return Scene(panels=[_data(bench, marks)], slots={"sum": [added], "total": [total]})


@of_points
def hill(now: Now) -> Scene:
    return Scene(panels=[*map(unnamed, plots(now, "weights")), *solids(now)])


@of_points
def same(now: Now) -> Scene:
    shown = controls(now, "sigma") if "wider" in now.passed else []
    scene = Scene(panels=[*map(unnamed, plots(now, "error", "weights"))], controls=shown)
    return scene + live_numbers(sigma=LikelihoodState.sigma)


@of_points
def width(now: Now) -> Scene:
    data = plots(now, "data", without=["best"])
    if "narrow" not in now.passed:
        return Scene(panels=data)
    curves = plots(now, "sigma", without=["best"])
    if "summit" not in now.passed:
        curves = [keyed(plot, plot.marks[:1]) for plot in curves]
    return Scene(panels=[*data, *curves]) + live_numbers(sigma=LikelihoodState.sigma)


@of_points
def readings(now: Now) -> Scene:
    data, over_y, over_w = plots(now, "data", "over-y", "over-w")
    # On axes of one length, the two areas can be compared by eye.
    span = around(sum(over_w.frame.x) / 2, reach=over_y.frame.width / 2)
    frame = now.viewer.frame(over_w.id, Frame(span, over_w.frame.y, subject=str(over_y.frame)))
    return Scene(panels=[data, over_y, replace(over_w, frame=frame)])


def samples(now: Now) -> Scene:
    sample, estimates = plots(now, "sample", "estimates")
    if "draw" not in now.passed:
        dots = [mark for mark in estimates.marks if not isinstance(mark, Ellipses)]
        estimates = keyed(estimates, dots)
    player = ["draws"] if "centre" in now.passed else []
    slider = ["size"] if "halve" in now.passed else []
    scene = Scene(panels=[sample, estimates], controls=controls(now, *player, *slider))
    return scene + live_numbers(draws=now.state.draws)


def laplace(now: Now) -> Scene:
    words = now.viewer.words
    gauss, peaked = likelihood.density(NOISE, 1), likelihood.laplace_density(NOISE, 1)
    titles = (words("likelihood.story.noise"), words("likelihood.story.density"))
    frame = now.viewer.frame("laws", Frame((-4, 4), (-0.03, 0.78)))
    laws = Plot("laws", frame, titles=titles, description=" / ".join(titles), marks=[])
    curves = [
        Curve(NOISE, gauss, Color.BEST, width=2.5),
        Curve(NOISE, peaked, Color.ROBUST, width=2.5, dash="dashdot"),
    ]
    unseen = [] if "loss" in now.passed else ["best", "robust"]
    fits = map(unnamed, plots(now, "sample", "data", without=unseen))
    return Scene(
        panels=[keyed(laws, curves), *fits], controls=[] if unseen else controls(now, "resample")
    )


def diagnosis(now: Now) -> Scene:
    qq = ["qq"] if "broken" in now.passed else []
    return Scene(panels=plots(now, "sample", "data", "residuals", *qq, without=["robust", "mean"]))


def dependent(now: Now) -> Scene:
    shown = plots(now, "sample", "data", "residuals", without=["robust"])
    return Scene(
        panels=[replace(plot, half=False) for plot in shown], controls=controls(now, "resample")
    )


@of_points
def recap(now: Now) -> Scene:
    return Scene(panels=plots(now, "data"), controls=controls(now, "sigma"))
