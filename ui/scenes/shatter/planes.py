"""Exercise: hyperplanes in two and three dimensions, and the perceptron."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from core.theory import hyperplanes, outlines
from core.theory.labelings import Whole, mask_of, split
from ui.scenes.shatter import pictures
from ui.scenes.shatter.state import CORNERS, MOST_UPDATES, ShatterState
from ui.stage import controls, marks, solids
from ui.stage.parts import EQUAL_AXES, Part, Scene, plot, readout
from ui.stage.viewer import Frame, Viewer
from ui.words import SUBSCRIPTS

SIMPLEX = ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))
POINTS: dict[str, tuple[Whole, ...]] = {
    "square": hyperplanes.boolean_cube(2),
    "cube": hyperplanes.boolean_cube(3),
    "simplex": SIMPLEX,
    "five": (*SIMPLEX, (1, 1, 1)),
}
ROOM = (-0.35, 1.35)


def planes_scene(state: ShatterState, viewer: Viewer) -> Scene:
    words, points = viewer.words, POINTS[state.corners]
    n, dimension, possible = len(points), len(points[0]), hyperplanes.separable(points)
    mask = pictures.pattern_of(state, [int(2 * p[0] + sum(p[1:]) > 1.5) for p in points])
    path, converged = hyperplanes.perceptron(points, mask, MOST_UPDATES)
    last = len(path) - 1
    t = last if state.t is None else min(state.t, last)
    bias, *normal = path[t]
    wrong = mask ^ mask_of([bias + np.dot(normal, point) > 0 for point in points])

    # Tiles show space obliquely.
    flat = [(p[0] + 0.45 * p[1], p[2] + 0.3 * p[1]) if dimension == 3 else p for p in points]
    edges = [(i, j) for i, j in combinations(range(n), 2) if _joined(points[i], points[j], n)]
    wire = marks.curve(*marks.joined([flat[i], flat[j]] for i, j in edges), "$guide/0.6", width=1)
    frame = Frame((-0.2, 1.65), (-0.25, 1.6)) if dimension == 3 else Frame(ROOM, ROOM)
    choosing: Part = {"field": "pattern", "also": {"t": None}, "chosen": pictures.bits_of(mask, n)}
    tiles = pictures.gallery(
        state, words, frame, pictures.columns_of(flat), possible, under=[wire], **choosing
    )
    if dimension == 2:
        figure = _square(viewer, points, mask, wrong, path[t])
    else:
        figure = _space(viewer, points, edges, mask, wrong, path[t])

    scene = Scene([figure, tiles], pictures.counts(words, len(possible), n), values={"t": t})
    scene.readouts += [
        readout("vc", "VC", dimension + 1, words("shatter.planes.vc", n=dimension)),
        readout("wrong", "✕", wrong.bit_count(), words("shatter.wrong"), color="$wrong"),
    ]
    options = [
        (name, words(f"shatter.planes.{name}"), {"corners": name, "pattern": None, "t": None})
        for name in CORNERS
    ]
    scene.controls = [
        controls.select("corners", words("shatter.points"), state.corners, options),
        controls.player("t", words("shatter.planes.update"), last, 500),
        pictures.filter_menu(state, words),
    ]
    outcome = "under_way" if t < last else "found" if converged else "not_found"
    scene.notes.append(words(f"shatter.planes.{outcome}", updates=t))
    terms = [f"{words.factor(w)}·x{str(k + 1).translate(SUBSCRIPTS)}" for k, w in enumerate(normal)]
    scene.slots["plane"] = [[" + ".join([words.number(bias), *terms]) + " > 0"]]
    cover = hyperplanes.cover_count(dimension, n)
    scene.slots["cover"] = [[words("shatter.planes.cover", n=dimension, size=n, count=cover)]]
    return scene


def _joined(p: Whole, q: Whole, count: int) -> bool:
    """The edges of a cube, or all pairs of a few points in space."""
    return sum(a != b for a, b in zip(p, q, strict=True)) == 1 or (len(p) == 3 and count < 8)


def _square(viewer: Viewer, points: Sequence[Whole], mask: int, wrong: int, w: Whole) -> Part:
    words, places = viewer.words, pictures.columns_of(points)
    frame = viewer.frame("square", Frame(ROOM, ROOM))
    side = outlines.clipped(outlines.window(frame.x, frame.y), [(-w[1], -w[2], w[0])])
    painted = [
        *pictures.class_key(words),
        *marks.region(outlines.Outline([side] * any(w)), "$best", words("shatter.planes.legend")),
        pictures.mistakes(words, places, wrong),
        pictures.fixed_points(places, mask),
    ]
    handles, description = pictures.flips(words, places, mask, t=None), _describe(viewer)
    return plot("square", frame, ("x₁", "x₂"), description, painted, handles, layout=EQUAL_AXES)


def _space(
    viewer: Viewer,
    points: Sequence[Whole],
    edges: list[tuple[int, int]],
    mask: int,
    wrong: int,
    w: Whole,
) -> Part:
    def build() -> list[Part]:
        positive, negative = split(points, mask)
        corners = hyperplanes.section(w, *ROOM)
        wire = [row for i, j in edges for row in (points[i], points[j], (np.nan,) * 3)]
        return [
            solids.path(wire, "$guide", 2),
            solids.polygon(corners, "$best", 0.3),
            solids.path([*corners, *corners[:1]] or [(np.nan,) * 3], "$best"),
            solids.dots(positive, "$point", size=8),
            solids.dots(negative, "$point", "circle-open", 9),
            solids.dots(split(points, wrong)[0], "$wrong", "diamond-open", 13),
        ]

    words = viewer.words
    key = [
        *pictures.class_key(words),
        marks.area([], [], "$best/0.3", words("shatter.planes.legend")),
        pictures.mistakes(words, ([], []), 0),
    ]
    titles, eye = ("x₁", "x₂", "x₃"), (1.55, -1.25, 0.75)
    return solids.solid("space", viewer, titles, _describe(viewer), build, eye, [ROOM] * 3, key)


def _describe(viewer: Viewer) -> str:
    return viewer.words("shatter.description.planes")
