"""The chapters' figures about matrices: the views' own, less what has not been introduced."""

from dataclasses import replace

import numpy as np

from core.regression import cost as costs
from ui.lessons.shared.chapters import controls, key_of, keyed, plots, solids, unnamed, with_marks
from ui.lessons.systems.state import SystemsState
from ui.scene.controls import Player
from ui.scene.frames import Frame
from ui.scene.marks import Curve, DataPoints, Mark
from ui.scene.panels import Axis, Plot, Sheet
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers
from ui.scene.worked import Brackets

Now = Moment[SystemsState]
ROWS = np.geomspace(100, 1e6, 9)
FEATURES = 99
OPERATION_LINES = 3  # After them, the sheet says what the result means.


def _sheets(now: Now, lines: slice = slice(None)) -> list[Sheet]:
    sheets = [panel for panel in now.view.panels if isinstance(panel, Sheet)]
    return [replace(sheet, lines=sheet.lines[lines]) for sheet in sheets]


def _stepped(now: Now, lines: slice) -> Scene:
    left = [each.last - now.state.op for each in now.view.controls if isinstance(each, Player)]
    scene = Scene(panels=_sheets(now, lines), controls=controls(now, "op"))
    return scene + live_numbers(left=min(left, default=0))


def eliminate(now: Now) -> Scene:
    return _stepped(now, slice(None if "last" in now.passed else OPERATION_LINES))


def rank(now: Now) -> Scene:
    scene = _stepped(now, slice(None))
    return scene if "count" in now.passed else replace(scene, controls=[])


def fragile(now: Now) -> Scene:
    words, system = now.viewer.words, now.state.system
    table = np.column_stack([system.entries, system.y]).astype(float).tolist()
    matrix = Brackets([[words.number(value) for value in row] for row in table], augmented=True)
    sheets = [
        replace(sheet, lines=[["X|y =", matrix], *sheet.lines]) for sheet in _sheets(now, slice(1))
    ]
    return Scene(panels=[*plots(now, "data"), *sheets])


def normal(now: Now) -> Scene:
    sheets = _sheets(now) if "size" in now.passed else []
    scene = Scene(panels=[*plots(now, "data"), *(replace(each, share=0.8) for each in sheets)])
    return scene + live_numbers(rows=len(now.state.points))


def projection(now: Now) -> Scene:
    unseen = [] if "angle" in now.passed else ["own"]
    numbered = [
        keyed(plot, [*plot.marks[:-1], DataPoints(numbered=True, selectable=False)])
        for plot in plots(now, "data")
    ]
    return Scene(panels=[*numbered, *solids(now, without=unseen)])


def shortest(now: Now) -> Scene:
    unseen = [] if "shorten" in now.passed else ["best"]
    words = now.viewer.words
    shown = [unnamed(plot, words("systems.chosen")) for plot in plots(now, "data", without=unseen)]
    for plot in (each for each in now.view.panels if each.id == "minimisers"):
        assert isinstance(plot, Plot)
        all_best = words("systems.legend.minimisers")
        marks = [
            mark
            for mark in plot.marks
            if key_of(mark) not in unseen or (isinstance(mark, Curve) and mark.name == all_best)
        ]
        shown.append(with_marks(plot, marks))
    return Scene(panels=shown, controls=controls(now, "along"))


def cost(now: Now) -> Scene:
    words = now.viewer.words
    forming, solving = costs.multiplications(ROWS, FEATURES)
    marks: list[Mark] = [
        Curve(ROWS, np.full(len(ROWS), solving), Color.OWN, words("systems.cost.solve"), width=3)
    ]
    if "free" in now.passed:
        marks.append(Curve(ROWS, forming, Color.BEST, words("systems.cost.form"), width=3))
    titles = (words("systems.cost.rows"), words("systems.story.multiplications"))
    plot = Plot(
        "work",
        now.viewer.frame("work", Frame((1.9, 6.1), (4.6, 10.4))),
        titles=titles,
        description=" / ".join(titles),
        marks=[],
        x_axis=Axis(log=True, step=1, in_full=True),
        y_axis=Axis(log=True, step=1),
        heading=f"n = {FEATURES}",
    )
    return Scene(panels=[keyed(plot, marks)])
