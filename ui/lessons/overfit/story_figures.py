"""The chapters' figures: a fit, then new points that it misses, then the cures."""

from dataclasses import replace

import numpy as np

from ui.lessons.overfit import errors
from ui.lessons.overfit.controls import degree_slider
from ui.lessons.overfit.errors import Sweep
from ui.lessons.overfit.sample import Sample
from ui.lessons.overfit.state import OverfitState
from ui.lessons.overfit.weights import TEXTBOOK_DEGREE
from ui.lessons.shared.chapters import controls, key_of, keyed, of_points, plots, unnamed
from ui.lessons.shared.points import UNEDITED
from ui.scene import draw
from ui.scene.controls import Player, Slider
from ui.scene.marks import Curve, Dots, Mark
from ui.scene.panels import Axis, Grid, Plot
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers

Now = Moment[OverfitState]
NEW_POINTS = 40  # So many of the test points are drawn with their misses.


def _data(now: Now, *, without: tuple[str, ...] = ("leverage",)) -> Plot:
    (plot,) = plots(now, "data", without=without)
    return plot


def _degrees(now: Now) -> Slider:
    return replace(degree_slider(now.viewer.words), high=TEXTBOOK_DEGREE)


@of_points
def bend(now: Now) -> Scene:
    degree = 1 if now.state.degree is None else now.state.degree
    sample = Sample(now.state, now.viewer)
    fits = sample.assessor.degrees(degree)
    plot = sample.plot(fits.curves[degree])
    figure = unnamed(keyed(plot, [mark for mark in _data(now).marks if key_of(mark) == "points"]))
    fit = [
        replace(mark, name="")
        for mark in plot.marks
        if isinstance(mark, Curve) and key_of(mark) == "best"
    ]
    misses = fits.misses(degree)
    scene = Scene(
        panels=[keyed(figure, [*figure.marks, *fit])],
        controls=[_degrees(now)],
        values={OverfitState.degree: degree},
    )
    return scene + live_numbers(miss=misses.rms if misses else None)


@of_points
def perfect(now: Now) -> Scene:
    if "better" not in now.passed:
        return Scene(panels=[_data(now, without=("leverage", "mean"))], controls=[_degrees(now)])
    plot, sample = _data(now), Sample(now.state, now.viewer)
    new: list[Mark] = []
    if sample.test:
        x, y = sample.test.x[:NEW_POINTS], sample.test.y[:NEW_POINTS]
        fit = np.interp(
            x, sample.across, sample.assessor.degrees(sample.degree).curves[sample.degree]
        )
        sticks = [[(at, label), (at, h)] for at, label, h in zip(x, y, fit, strict=True)]
        new = [
            draw.polylines(sticks, Color.LEVERAGE, width=1.5),
            Dots(x, y, Color.LEVERAGE, symbol="triangle-up"),
        ]
    return Scene(panels=[keyed(plot, [*new, *plot.marks])], controls=[_degrees(now)])


@of_points
def curve(now: Now) -> Scene:
    words, sample = now.viewer.words, Sample(now.state, now.viewer)
    title = words("learning.degree")
    sweep = Sweep(
        title, list(range(sample.degree + 1)), (-0.5, TEXTBOOK_DEGREE + 0.5), Axis(step=1)
    )
    so_far = replace(sample.assessor.degrees(sample.degree).errors, true=None)
    plot = errors.error_plot(sample, sweep, so_far, [], check=sample.check)
    frame = now.viewer.frame("errors", replace(plot.frame, y=(0, 1.45), subject=now.state.chapter))
    player = Player(OverfitState.degree, title, last=TEXTBOOK_DEGREE, pace=800)
    scene = Scene(
        panels=[
            unnamed(_data(now, without=())),
            unnamed(keyed(replace(plot, frame=frame), plot.marks)),
        ],
        controls=[player] if "shape" in now.passed else [],
    )
    return scene + live_numbers(degree=sample.degree)


@of_points
def weights(now: Now) -> Scene:
    if "size" not in now.passed:
        return Scene(panels=[_data(now)])
    (table,) = (each for each in now.view.panels if isinstance(each, Grid))
    kept = [column for column in (0, 4, 10) if column < len(table.head)]
    rows = [[row[column] for column in kept] for row in table.rows]
    narrow = Grid(table.id, [table.head[column] for column in kept], rows, share=0.6)
    return Scene(panels=[_data(now), narrow])


def _errors(now: Now, *without: str) -> list[Plot]:
    shown = plots(now, "errors", "class-errors", without=without)
    return [replace(unnamed(plot), half=False) for plot in shown]


def _is_ring(mark: Mark) -> bool:
    return isinstance(mark, Dots) and mark.symbol == "circle-open"


@of_points
def ridge(now: Now) -> Scene:
    if "both" not in now.passed:
        return Scene(panels=[_data(now)])
    curves = _errors(now, "mean")
    if "calm" not in now.passed:
        curves = [
            keyed(plot, [each for each in plot.marks if not _is_ring(each)]) for plot in curves
        ]
    return Scene(panels=[_data(now), *curves], controls=controls(now, "strength"))


@of_points
def lasso(now: Now) -> Scene:
    tables = [
        replace(each, share=0.5, heading="") for each in now.view.panels if isinstance(each, Grid)
    ]
    slider = Slider(OverfitState.strength, "λ", low=1e-5, high=1, log=True)
    return Scene(panels=[_data(now), *tables], controls=[slider])


@of_points
def more(now: Now) -> Scene:
    if "cure" not in now.passed:
        return Scene(panels=[_data(now)])
    label = now.viewer.words("learning.size")
    slider = Slider(OverfitState.n, label, low=10, high=400, step=1, log=True, also=UNEDITED)
    return Scene(panels=[_data(now), *_errors(now)], controls=[slider, _degrees(now)])


@of_points
def validate(now: Now) -> Scene:
    if "honest" not in now.passed:
        return Scene(panels=[_data(now)])
    return Scene(
        panels=[_data(now), *_errors(now)], controls=[_degrees(now), *controls(now, "resample")]
    )


def classes(now: Now) -> Scene:
    figure = [unnamed(plot) for plot in plots(now, "classes", without=["wrong"])]
    if "islands" not in now.passed:
        return Scene(panels=figure)
    return Scene(panels=[*figure, *_errors(now)], controls=controls(now, "k"))


@of_points
def recap(now: Now) -> Scene:
    return Scene(panels=[unnamed(_data(now, without=()))], controls=[_degrees(now)])
