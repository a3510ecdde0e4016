"""The (x, y) points that the regression lessons share: their state, menu, axes and table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from core import InputError
from core.data import points as sets
from core.data.points import Points
from ui.stage import controls, parts
from ui.stage.parts import Part
from ui.stage.viewer import Frame, Viewer, padded
from ui.state import MAX_POINTS, MAX_SEED, State, choice, flag, number, numbers, whole
from ui.words import Words

PRESETS: dict[str, Callable[[], Points]] = {
    "savings": sets.savings,
    "cars": sets.cars,
    "houses": sets.houses,
    "outlier": sets.outlier,
    "leverage": sets.leverage,
    **{f"anscombe{k}": partial(sets.anscombe, k) for k in (1, 2, 3, 4)},
}
# Anscombe's sets are compared on the same axes; the far point needs room to reach the others' line.
ROOM = {"anscombe": Frame((4, 19), (3, 13)), "leverage": Frame((1, 18), (1, 11.5))}
POINT_FIELDS = ("data", "n", "noise", "seed", "x", "y")
UNEDITED = {"x": None, "y": None}
DEFAULT_POINTS = {"data": "noisy", "n": 12, "noise": 1.0, "seed": 1, **UNEDITED}


@dataclass(frozen=True)
class PointsState(State):
    """Points from the set that `data` names, unless x and y list them."""

    data: str = choice("noisy", *PRESETS, group="recipe")
    n: int = whole(12, 0, MAX_POINTS, group="recipe")
    noise: float = number(1.0, 0, 100, group="recipe")
    seed: int = whole(1, 0, MAX_SEED, group="recipe")
    x: tuple[float, ...] | None = numbers(group="points")
    y: tuple[float, ...] | None = numbers(group="points")
    table: bool = flag()

    def conflicts(self) -> dict[str, InputError]:
        a, b = len(self.x or ()), len(self.y or ())
        if a != b or (self.x is None) != (self.y is None):
            return {"x": InputError("unequal_lengths", first="x", second="y", a=a, b=b)}
        return {}

    @cached_property
    def points(self) -> Points:
        if self.x is not None:
            return Points(np.array(self.x, float), np.array(self.y, float))
        if self.data in PRESETS:
            return PRESETS[self.data]()
        return sets.noisy_line(self.n, self.noise, self.seed)


@dataclass(frozen=True)
class LineState(PointsState):
    """Points, and a line that the student steers."""

    w0: float | None = number(None, group="line")
    w1: float | None = number(None, group="line")


def point_values(state: PointsState) -> dict[str, object]:
    """The points, if the browser does not have them already."""
    return {"x": state.points.x, "y": state.points.y} if state.x is None else {}


def axis_titles(state: PointsState, words: Words) -> tuple[str, str]:
    named = f"data.{state.data}.x" in words.texts
    return (words(f"data.{state.data}.x"), words(f"data.{state.data}.y")) if named else ("x", "y")


def data_frame(
    state: PointsState,
    viewer: Viewer,
    more_x: list[float],
    more_y: list[float],
    subject: str = "",
    welcome: tuple[Sequence[float], Sequence[float]] = ((), ()),
) -> Frame:
    """Axes that hold the points and these further values; if chosen anew, the `welcome` too."""
    x, y = np.append(state.points.x, more_x), np.append(state.points.y, more_y)
    wanted = Frame(
        padded(np.append(x, welcome[0])),
        padded(np.append(y, welcome[1]), 0.2),
        state.data + subject,
    )
    if state.x is None and (room := ROOM.get(state.data.rstrip("1234"))):
        wanted = Frame(padded([*x, *room.x]), padded([*y, *room.y, *welcome[1]]), wanted.subject)
    return viewer.frame("data", wanted, x, y)


def data_controls(state: PointsState, words: Words, stale: tuple[str, ...] = ()) -> list[Part]:
    """The menu of data sets. Choosing one also clears the `stale` fields, which suited the last."""
    fresh = UNEDITED | dict.fromkeys(stale)
    options = [
        (name, words(f"data.{name}.label"), {"data": name, **fresh}) for name in ("noisy", *PRESETS)
    ]
    if state.x is not None:
        edited = words("data.edited", name=words(f"data.{state.data}.label"))
        options.insert(0, ("edited", edited if state.data in PRESETS else words("data.own"), {}))
    menu = controls.select(
        "data", words("data.label"), options[0][0] if state.x is not None else state.data, options
    )
    if state.data in PRESETS:
        return [menu, controls.caption("source", words(f"data.{state.data.rstrip('1234')}.source"))]
    recipe = [
        controls.slider("n", words("data.size"), 2, MAX_POINTS, 1, UNEDITED, log=True),
        controls.slider("noise", words("data.noise"), 0, 4, 0.05, UNEDITED),
        controls.entry("seed", words("data.seed"), UNEDITED),
        controls.button(
            "resample", words("data.resample"), {"seed": (state.seed + 1) % MAX_SEED, **UNEDITED}
        ),
        controls.caption("source", words("data.noisy.source")),
    ]
    return [menu, controls.fold("recipe", words("data.recipe"), recipe)]


def table_panels(state: PointsState, stale: tuple[str, ...] = ()) -> list[Part]:
    """The table of points, if it is open."""
    replaced = {"data": "noisy", **dict.fromkeys(stale)}
    return [parts.table({"x": "x", "y": "y"}, MAX_POINTS, replaced)] if state.table else []
