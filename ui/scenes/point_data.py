"""The (x, y) points that the regression lessons share: their state, menu, axes and table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeVar

import numpy as np

from core import InputError
from core.data import points as sets
from core.data.points import Points
from ui.scenes import own_data
from ui.scenes.own_data import NO_FILE, FileState
from ui.stage import controls, parts
from ui.stage.parts import Part, Scene
from ui.stage.viewer import Frame, Viewer, padded
from ui.state import MAX_POINTS, MAX_SEED, choice, flag, number, numbers, whole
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
POINT_FIELDS = ("data", "n", "noise", "seed", "x", "y", *NO_FILE)
UNEDITED = {"x": None, "y": None, **NO_FILE}
DEFAULT_POINTS = {"data": "noisy", "n": 12, "noise": 1.0, "seed": 1, **UNEDITED}


@dataclass(frozen=True)
class PointsState(FileState):
    """The points that x and y list, or else a file's, or else the set that `data` names."""

    data: str = choice("noisy", *PRESETS, group="recipe")
    n: int = whole(12, 0, MAX_POINTS, group="recipe")
    noise: float = number(1.0, 0, 100, group="recipe")
    seed: int = whole(1, 0, MAX_SEED, group="recipe")
    x: tuple[float, ...] | None = numbers(group="points")
    y: tuple[float, ...] | None = numbers(group="points")
    table: bool = flag()

    def conflicts(self) -> dict[str, InputError]:
        return self.unpaired("x", "y")

    @property
    def is_own(self) -> bool:
        """Whether the points came from the student's file, whatever `data` says."""
        return bool(self.source or self.xname or self.yname)

    @cached_property
    def points(self) -> Points:
        if self.x is not None:
            return Points(np.array(self.x, float), np.array(self.y, float))
        if self.file:
            return own_data.file_points(self.file)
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
    x, y = state.points.x[:MAX_POINTS], state.points.y[:MAX_POINTS]
    return {"x": x, "y": y} if state.x is None else {}


def axis_titles(state: PointsState, words: Words) -> tuple[str, str]:
    if state.is_own:
        return state.xname or "x", state.yname or "y"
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
        (str(state.source) if state.is_own else state.data) + subject,
    )
    if state.x is None and not state.is_own and (room := ROOM.get(state.data.rstrip("1234"))):
        wanted = Frame(padded([*x, *room.x]), padded([*y, *room.y, *welcome[1]]), wanted.subject)
    return viewer.frame("data", wanted, x, y)


def data_controls(state: PointsState, words: Words, stale: tuple[str, ...] = ()) -> list[Part]:
    """The menu of data sets. Choosing one also clears the `stale` fields, which suited the last."""
    fresh = UNEDITED | dict.fromkeys(stale)
    options = [
        (name, words(f"data.{name}.label"), {"data": name, **fresh}) for name in ("noisy", *PRESETS)
    ]
    files = own_data.file_controls(state, words)
    if state.is_own:
        options.insert(0, ("file", state.file.name if state.file else words("data.own"), {}))
        return [controls.select("data", words("data.label"), "file", options), *files]
    if state.x is not None:
        edited = words("data.edited", name=words(f"data.{state.data}.label"))
        options.insert(0, ("edited", edited if state.data in PRESETS else words("data.own"), {}))
    menu = controls.select(
        "data", words("data.label"), options[0][0] if state.x is not None else state.data, options
    )
    if state.data in PRESETS:
        return [
            menu,
            *files,
            controls.caption("source", words(f"data.{state.data.rstrip('1234')}.source")),
        ]
    recipe = [
        controls.slider("n", words("data.size"), 2, MAX_POINTS, 1, UNEDITED, log=True),
        controls.slider("noise", words("data.noise"), 0, 4, 0.05, UNEDITED),
        controls.entry("seed", words("data.seed"), UNEDITED),
        controls.button(
            "resample", words("data.resample"), {"seed": (state.seed + 1) % MAX_SEED, **UNEDITED}
        ),
        controls.caption("source", words("data.noisy.source")),
    ]
    return [menu, controls.fold("recipe", words("data.recipe"), recipe), *files]


def table_panels(state: PointsState, stale: tuple[str, ...] = ()) -> list[Part]:
    """The table of points, if it is open."""
    replaced = {"data": "noisy", **NO_FILE, **dict.fromkeys(stale)}
    return [parts.table({"x": "x", "y": "y"}, MAX_POINTS, replaced)] if state.table else []


P = TypeVar("P", bound=PointsState)


def with_own_data(
    slug: str, scene: Callable[[P, Viewer], Scene], tied: Sequence[str]
) -> Callable[[P, Viewer], Scene]:
    """Gives a lesson on points the preview of a file, and a way to show too many to drag."""

    def sized(state: P, viewer: Viewer) -> Scene:
        made = scene(state, viewer)
        if state.source and len(state.points) > MAX_POINTS:
            _thin(made, len(state.points))
            points, titles = state.points, axis_titles(state, viewer.words)
            table = viewer.table(lambda: [titles, *np.column_stack([points.x, points.y]).tolist()])
            made.panels = [p | {"table": table} if p["id"] == "data" else p for p in made.panels]
            made.notes.append(viewer.words("own.sample", n=len(state.points), drawn=MAX_POINTS))
        if state.file:
            made.notes += own_data.reminders(state.file, viewer.words)
        return made

    return own_data.with_preview(slug, sized, tied)


def _thin(scene: Scene, n: int) -> None:
    """Python alone fits them, and markers that stand for all the points become a sample."""
    scene.twin, scene.panels = None, [each for each in scene.panels if each["kind"] != "table"]
    for panel in (each for each in scene.panels if each["kind"] == "plot"):
        panel["handles"] = [each for each in panel["handles"] if each["kind"] != "points"]
        for mark in panel["marks"]:
            if mark.get("mode") == "markers" and len(mark["x"]) == n:
                rows = np.linspace(0, n - 1, MAX_POINTS).astype(int)
                mark |= {axis: np.take(mark[axis], rows) for axis in "xy"}
