"""Case study: hyperplanes in two and three dimensions, and the perceptron."""

import math
from itertools import combinations

from core.theory import hyperplanes, outlines
from core.theory.labelings import Whole, labels_of, mistakes, split
from ui.lessons.shared.learning import class_key
from ui.lessons.shatter import tiles
from ui.lessons.shatter.places import (
    Places,
    fixed_points,
    label_flips,
    mistake_marks,
    mistake_readout,
    places_of,
)
from ui.lessons.shatter.state import MOST_UPDATES, Corners, ShatterState
from ui.scene import draw
from ui.scene.controls import Control, Option, Player, Select
from ui.scene.fields import cleared
from ui.scene.frames import Frame
from ui.scene.marks import Area
from ui.scene.panels import Gallery, Plot, Solid
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.solids import Beads, Body, Polygon, Wire
from ui.scene.viewer import Viewer
from ui.scene.words import Words, indexed
from ui.scene.worked import Lines

SIMPLEX = ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))
POINTS: dict[Corners, tuple[Whole, ...]] = {
    "square": hyperplanes.boolean_cube(2),
    "cube": hyperplanes.boolean_cube(3),
    "simplex": SIMPLEX,
    "five": (*SIMPLEX, (1, 1, 1)),
}
PRESET_PLANE = (-1, 2, 1, 1)  # (b, w₁, w₂, w₃), which gives the labels at first.
ROOM = (-0.35, 1.35)
OBLIQUE_FRAME = Frame((-0.2, 1.65), (-0.25, 1.6))
GAP = (math.nan, math.nan, math.nan)
TO_THE_LAST_UPDATE = cleared(ShatterState.t)


class Training:
    """The labeled points, and the perceptron at the update that is shown."""

    def __init__(self, state: ShatterState) -> None:
        self.points = POINTS[state.corners]
        self.n = len(self.points)
        self.dimension = len(self.points[0])
        self.edges = _edges(state.corners)
        self.possible = hyperplanes.separable(self.points)
        preset = hyperplanes.plane_labeling(PRESET_PLANE[: self.dimension + 1], self.points)
        self.mask = state.pattern_mask(labels_of(preset, self.n))
        path, self.converged = hyperplanes.perceptron(self.points, self.mask, MOST_UPDATES)
        self.last = len(path) - 1
        self.t = self.last if state.t is None else min(state.t, self.last)
        self.weights = path[self.t]
        self.wrong = mistakes(hyperplanes.plane_labeling(self.weights, self.points), self.mask)


def scene(state: ShatterState, viewer: Viewer) -> Scene:
    words = viewer.words
    training = Training(state)
    figure = _square(training, viewer) if training.dimension == 2 else _space(training, viewer)
    return Scene(
        panels=[figure, _gallery(training, state, words)],
        readouts=_readouts(training, words),
        controls=_controls(training, state, words),
        notes=[_progress(training, words)],
        values={ShatterState.t: training.t},
        slots={"plane": _inequality(training, words), "cover": _cover(training, words)},
    )


def _edges(corners: Corners) -> list[tuple[Whole, Whole]]:
    """Those of the square or the cube; otherwise all pairs of points."""
    pairs = list(combinations(POINTS[corners], 2))
    if corners in ("square", "cube"):
        return [(p, q) for p, q in pairs if math.dist(p, q) == 1]
    return pairs


def _square(training: Training, viewer: Viewer) -> Plot:
    words = viewer.words
    places = places_of(training.points)
    frame = viewer.frame("square", Frame(ROOM, ROOM))
    side = hyperplanes.positive_side(training.weights, outlines.window(frame.x, frame.y))
    return Plot(
        "square",
        frame,
        titles=("x₁", "x₂"),
        description=words("shatter.description.planes"),
        marks=[
            *class_key(words),
            *draw.region(side, Color.BEST, words("shatter.planes.legend")),
            mistake_marks(places, training.wrong, words),
            fixed_points(places, training.mask),
        ],
        handles=label_flips(places, training.mask, words, also=TO_THE_LAST_UPDATE),
        equal_scales=True,
    )


def _space(training: Training, viewer: Viewer) -> Solid:
    words = viewer.words
    return Solid(
        "space",
        titles=("x₁", "x₂", "x₃"),
        description=words("shatter.description.planes"),
        bodies=_bodies(training),
        eye=(1.55, -1.25, 0.75),
        ranges=[ROOM, ROOM, ROOM],
        equal_scales=True,
        key=[
            *class_key(words),
            Area([], [], Color.BEST.faded(0.3), words("shatter.planes.legend")),
            mistake_marks(Places([], []), [], words),
        ],
    )


def _bodies(training: Training) -> list[Body]:
    positive, negative = split(training.points, training.mask)
    wrong = [training.points[i] for i in training.wrong]
    section = hyperplanes.section(training.weights, *ROOM).tolist()
    return [
        Wire([row for p, q in training.edges for row in (p, q, GAP)], Color.GUIDE, width=2),
        Polygon(section, Color.BEST, opacity=0.3),
        Wire([*section, section[0]] if section else [GAP], Color.BEST),
        Beads(positive, Color.POINT, size=8),
        Beads(negative, Color.POINT, symbol="circle-open", size=9),
        Beads(wrong, Color.WRONG, symbol="diamond-open", size=13),
    ]


def _gallery(training: Training, state: ShatterState, words: Words) -> Gallery:
    shown = tiles.judged(training.n, training.possible, state.show, words)
    edges = ([_on_a_tile(p), _on_a_tile(q)] for p, q in training.edges)
    return Gallery(
        "labelings",
        Frame(ROOM, ROOM) if training.dimension == 2 else OBLIQUE_FRAME,
        points=places_of([_on_a_tile(point) for point in training.points]),
        tiles=shown.listed,
        heading=shown.heading,
        empty=words("shatter.tile.none"),
        writes_to=ShatterState.pattern,
        also=TO_THE_LAST_UPDATE,
        chosen=tiles.tile_id(training.mask, training.n),
        under=[draw.polylines(edges, Color.GUIDE.faded(0.6), width=1)],
    )


def _on_a_tile(point: Whole) -> tuple[float, ...]:
    """Tiles show space obliquely."""
    if len(point) == 2:
        return point
    across, depth, up = point
    return across + 0.45 * depth, up + 0.3 * depth


def _readouts(training: Training, words: Words) -> list[Readout]:
    vc = hyperplanes.vc_dimension(training.dimension)
    return [
        *tiles.count_readouts(training.n, training.possible, words),
        Readout("vc", "VC", vc, words("shatter.planes.vc", n=training.dimension)),
        mistake_readout(training.wrong, words),
    ]


def _controls(training: Training, state: ShatterState, words: Words) -> list[Control]:
    afresh = cleared(ShatterState.pattern, ShatterState.t)
    options = [
        Option(name, words(f"shatter.planes.{name}"), ShatterState.corners.to(name) | afresh)
        for name in ShatterState.corners.options
    ]
    return [
        Select("corners", words("shatter.points"), options, chosen=state.corners),
        Player(ShatterState.t, words("shatter.planes.update"), last=training.last, pace=500),
        tiles.filter_menu(state, words),
    ]


def _progress(training: Training, words: Words) -> str:
    if training.t < training.last:
        return words("shatter.planes.under_way", updates=training.t)
    key = "shatter.planes.found" if training.converged else "shatter.planes.not_found"
    return words(key, updates=training.t)


def _inequality(training: Training, words: Words) -> Lines:
    bias, *normal = training.weights
    terms = [f"{words.factor(w)}·{indexed('x', k)}" for k, w in enumerate(normal, 1)]
    return [[" + ".join([words.number(bias), *terms]) + " > 0"]]


def _cover(training: Training, words: Words) -> Lines:
    count = hyperplanes.cover_count(training.dimension, training.n)
    return [[words("shatter.planes.cover", n=training.dimension, size=training.n, count=count)]]
