"""The figures of the first chapters, in which a line becomes a plane."""

from dataclasses import replace

import numpy as np

from core import least_squares
from core.inputs import Floats
from core.regression.plane import typical_miss
from ui.lessons.features.cloud import X1, X2, Cloud, cloud_of, own_plane
from ui.lessons.features.houses import Now, output_against
from ui.lessons.features.state import FeaturesState
from ui.lessons.shared.chapters import key_of, keyed, plots, solids
from ui.scene import draw
from ui.scene.controls import Slider
from ui.scene.frames import padded
from ui.scene.marks import Curve, Dots, Mark, StraightLine, Through
from ui.scene.panels import Plot, Solid
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.solids import Body, Wire
from ui.scene.story import live_numbers

OLD, NEW = 1940, 2000
STEPS = np.array([[1000, 1930], [2500, 1930], [2500, 2000]])  # Areas and years.


def _houses(now: Now) -> Cloud:
    cloud = cloud_of(now.state)
    assert cloud, "The story's houses have two inputs that are numbers."
    return cloud


def _with_bodies(solid: Solid, more: list[Body]) -> Solid:
    bodies = [*solid.bodies, *more]
    return replace(solid, bodies=bodies, keys=[key_of(body) for body in bodies])


def line(now: Now) -> Scene:
    area, year, price = _houses(now).points.T
    if not len(price):
        return Scene(panels=now.view.panels)
    fit = least_squares(area, price)
    w0, w1 = fit.weights.tolist()
    predicted = fit.predict(area)
    sticks = [[(x, y), (x, h)] for x, y, h in zip(area, price, predicted, strict=True)]
    oldest, newest = year < OLD, year >= NEW
    rings: list[Mark] = [
        Dots(area[oldest], price[oldest], Color.OWN, symbol="square-open", size=22),
        Dots(area[newest], price[newest], Color.PROBE, symbol="circle-open", size=24),
    ]
    (flat,) = plots(now, "flat", without=["best"])
    marks = [
        draw.polylines(sticks, Color.BEST.faded(0.4), width=1.5),
        StraightLine(Through(0, w0, slope=w1), Color.BEST),
        *flat.marks,
        *(rings if "oldest" in now.passed else []),
    ]
    return Scene(panels=[keyed(flat, marks)]) + live_numbers(
        line_miss=round(typical_miss(fit.error, len(price)), -2),
        oldest_miss=(price - predicted)[oldest].sum(),
        newest_miss=(price - predicted)[newest].sum(),
    )


def tilt(now: Now) -> Scene:
    houses = _houses(now)
    own = own_plane(now.state, houses)
    ends = np.array([[area, own.centre[X2]] for area in padded(houses.points[:, X1])])
    old_line = Wire(np.column_stack([ends, own.predict(ends)]), Color.OWN, width=7)
    (space,) = solids(now, without=["best"])
    words = now.viewer.words
    sliders = [
        Slider(FeaturesState.w2, words("features.story.by_year"), low=-1000, high=3000, step=20)
    ]
    if "again" in now.passed:
        sliders.append(
            Slider(FeaturesState.w1, words("features.story.by_area"), low=90, high=180, step=1)
        )
    return Scene(panels=[_with_bodies(space, [old_line])], controls=sliders)


def best(now: Now) -> Scene:
    def enlarged(mark: Mark) -> Mark:
        return (
            replace(mark, name="", symbol="square-open", size=11)
            if isinstance(mark, Dots)
            else mark
        )

    flat = [
        replace(plot, marks=[enlarged(mark) for mark in plot.marks], share=1.5)
        for plot in plots(now, "flat")
    ]
    return Scene(panels=[*flat, *solids(now)] or now.view.panels)


def units(now: Now) -> Scene:
    houses = _houses(now)
    fit = least_squares(houses.inputs, houses.y)
    if "intercept" in now.passed:
        return Scene(panels=[_back_to_zero(now, houses)])
    start, larger, newer = np.column_stack([STEPS, fit.predict(STEPS)])

    def step(low: Floats, high: Floats, color: Color) -> Wire:
        return Wire([low, [*high[:2], low[2]], high, low], color, width=7)

    (space,) = solids(now, without=["points"])
    surface = replace(space, bodies=space.bodies[:1])
    steps: list[Body] = [step(start, larger, Color.PROBE), step(larger, newer, Color.OWN)]
    return Scene(panels=[_with_bodies(surface, steps)])


def _back_to_zero(now: Now, houses: Cloud) -> Plot:
    """The plane along the way from the middle of the houses to no area in the year 0."""
    fit = least_squares(houses.inputs, houses.y)
    way = np.outer([0, 1], houses.inputs.mean(axis=0))
    years, prices = way[:, X2], fit.predict(way)
    marks: list[Mark] = [
        Curve(years, prices, Color.BEST, width=3, dash="dash"),
        draw.crowd(houses.points[:, X2], houses.y),
        Dots([0], [prices[0]], Color.BEST, "w₀", size=14),
    ]
    return output_against(now, houses.columns[X2], years, np.append(houses.y, prices), marks)


def recap(now: Now) -> Scene:
    return Scene(panels=solids(now))
