"""Parts of a view's scene for a chapter, which shows only what it has introduced.

The words know a mark by its colour, as in `mark:own`, so all marks of a colour light up together.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, TypeVar

from ui.lessons.shared.points import PointsState
from ui.scene.controls import Control
from ui.scene.marks import Arrow, Band, DataPoints, Dots, Labels, Mark, StraightLine
from ui.scene.panels import Plot, Solid
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.solids import Body
from ui.scene.story import Moment

P = TypeVar("P", bound=PointsState)


def key_of(mark: Mark | Body) -> str:
    """The name of its colour; the data and an arrow have names of their own."""
    if isinstance(mark, DataPoints | Arrow):
        return "points" if isinstance(mark, DataPoints) else "arrow"
    paint = mark.color.value if isinstance(mark.color, Color) else mark.color
    name = paint.removeprefix("$").partition("/")[0]
    return "points" if name == "point" else name


def keyed(plot: Plot, marks: Sequence[Mark]) -> Plot:
    """The plot with these marks, and with every name that they have."""
    return replace(plot, marks=marks, keys=[key_of(mark) for mark in marks], share=1)


def with_marks(plot: Plot, marks: Sequence[Mark]) -> Plot:
    """Only lines and single places keep their names, each once."""
    shown: list[Mark] = []
    named = set[str]()
    for mark in marks:
        if isinstance(mark, DataPoints):
            mark = replace(mark, name="", selectable=False)
        elif isinstance(mark, StraightLine | Dots) and mark.name not in named:
            named.add(mark.name)
        elif not isinstance(mark, Labels | Band):
            mark = replace(mark, name="")
        shown.append(mark)
    return keyed(plot, shown)


def unnamed(plot: Plot, *kept: str) -> Plot:
    """With no names beside its marks, but for these."""
    return keyed(
        plot,
        [
            replace(mark, name="")
            if isinstance(mark, StraightLine | Dots) and mark.name not in kept
            else mark
            for mark in plot.marks
        ],
    )


def plots(now: Moment[Any], *ids: str, without: Sequence[str] = ()) -> list[Plot]:
    return [
        with_marks(panel, [mark for mark in panel.marks if key_of(mark) not in without])
        for panel in now.view.panels
        if isinstance(panel, Plot) and panel.id in ids
    ]


def solids(now: Moment[Any], *, without: Sequence[str] = ()) -> list[Solid]:
    shown = []
    for panel in now.view.panels:
        if isinstance(panel, Solid):
            bodies = [body for body in panel.bodies if key_of(body) not in without]
            keys = [key_of(body) for body in bodies]
            shown.append(replace(panel, bodies=bodies, keys=keys, key=(), share=1.5))
    return shown


def controls(now: Moment[Any], *ids: str) -> list[Control]:
    return [control for control in now.view.controls if control.id in ids]


def of_points(draw: Callable[[Moment[P]], Scene]) -> Callable[[Moment[P]], Scene]:
    """With no points there is nothing to tell, and the view says so."""

    @wraps(draw)
    def either(now: Moment[P]) -> Scene:
        if not len(now.state.points):
            return Scene(panels=plots(now, "data"), notes=now.view.notes)
        return draw(now) + Scene(browser_fit=now.view.browser_fit)

    return either
