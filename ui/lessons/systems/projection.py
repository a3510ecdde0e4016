"""Least squares as a projection: three labels are one point in space."""

import numpy as np

from core.inputs import Floats
from core.regression.exact_system import ExactSystem
from core.regression.system_geometry import Projection, norm, projection_of
from ui.lessons.shared.formulas import formula_parts
from ui.lessons.systems.examples import offer
from ui.lessons.systems.flats import ORIGIN, flat
from ui.lessons.systems.rows_as_points import points_figure
from ui.lessons.systems.state import SystemsState
from ui.lessons.systems.worked import equals
from ui.scene.frames import around
from ui.scene.marks import Area, Curve
from ui.scene.panels import Solid
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.solids import Beads, Body, Wire
from ui.scene.viewer import Viewer
from ui.scene.words import Words, indexed
from ui.scene.worked import Lines

DIMENSIONS = 3
MOST_COLUMNS_DRAWN = 3
HARD_TO_SEE = 1 / 8  # A residual's length, as a share of y's.


def scene(state: SystemsState, viewer: Viewer) -> Scene:
    words = viewer.words
    points = points_figure(state, viewer)
    if state.matrix:
        return offer("scattered", words, because=words("systems.note.needs_y"))
    if len(state.features) != DIMENSIONS:
        return points + offer("scattered", words, because=words("systems.note.needs_three"))
    system = state.system
    projection = projection_of(system)
    size = norm(projection.y) or 1.0
    view = Scene(
        panels=[_figure(system, projection, size, viewer)],
        readouts=_readouts(system, projection, words),
        notes=_notes(system, words),
        slots={"projection": _worked(system, words)},
    )
    if 0 < projection.distance < HARD_TO_SEE * size:
        view += offer("scattered", words, because=words("systems.note.small_miss"))
    return points + view + formula_parts(state, SystemsState.formulas, view, words)


def _figure(system: ExactSystem, projection: Projection, size: float, viewer: Viewer) -> Solid:
    words = viewer.words
    centre = projection.fitted / 2 + projection.residuals / 4
    return Solid(
        "projection",
        titles=[words("systems.axis_example", i=i + 1) for i in range(DIMENSIONS)],
        description=words("systems.labels_space"),
        bodies=_bodies(system, projection, size),
        eye=(-1.75, 0.25, 1.0),
        ranges=[around(middle, reach=0.68 * size) for middle in centre],
        equal_scales=True,
        key=[
            Area([], [], Color.BEST.faded(0.3), words("systems.legend.column_space")),
            Curve([], [], Color.OWN, "r = y − Xw", width=3),
        ],
        heading=words("systems.labels_space"),
        share=1.45,
    )


def _bodies(system: ExactSystem, projection: Projection, size: float) -> list[Body]:
    y, fitted = projection.y, projection.fitted
    misses = projection.distance > 0
    return [
        *_column_space(projection, size),
        *_columns(system, size),
        *_right_angle(projection, size),
        Wire([ORIGIN, y], Color.POINT, width=6),
        Wire([ORIGIN, fitted], Color.BEST, width=6),
        Wire([fitted, y], Color.OWN, width=6),
        Beads([y], Color.POINT, text="y" if misses else "y = Xw"),
        Beads([fitted], Color.BEST, symbol="diamond", text="Xw" if misses else ""),
    ]


def _column_space(projection: Projection, size: float) -> list[Body]:
    """Unless it is the whole space."""
    if len(projection.basis) == DIMENSIONS:
        return []
    directions = _turned_along(projection.fitted, projection.basis)
    return [flat(projection.fitted / 2, directions, reach=0.62 * size)]


def _turned_along(vector: Floats, basis: Floats) -> Floats:
    """The same line or plane, with its first direction turned to lie along a vector in it."""
    if len(basis) == 1 or not vector.any():
        return basis
    cos, sin = basis @ vector / norm(vector)
    turned: Floats = np.array([[cos, sin], [-sin, cos]]) @ basis
    return turned


def _columns(system: ExactSystem, size: float) -> list[Body]:
    bodies: list[Body] = []
    for k, column in enumerate(system.entries.T[:MOST_COLUMNS_DRAWN].astype(float)):
        if 0 < norm(column) < size:  # A longer one would only leave the figure.
            bodies.append(Wire([ORIGIN, column], Color.GUIDE, width=3))
            bodies.append(Beads([column], Color.GUIDE, size=2, text=indexed("x", k)))
    return bodies


def _right_angle(projection: Projection, size: float) -> list[Body]:
    """The small square in the corner between Xw and the residual."""
    if projection.distance == 0:
        return []
    fitted = projection.fitted
    side = min(0.12 * size, 0.4 * projection.distance)
    up = side * projection.residuals / projection.distance
    back = -side * (fitted / norm(fitted) if fitted.any() else projection.basis[0])
    return [Wire(fitted + np.array([up, up + back, back]), Color.OWN, width=3)]


def _readouts(system: ExactSystem, projection: Projection, words: Words) -> list[Readout]:
    return [
        Readout("miss", "‖r‖", projection.distance, words("systems.distance"), color=Color.OWN),
        Readout("error", "E", system.error, words("systems.half_square"), color=Color.BEST),
        Readout("rank", f"{words('space.rank')} X", system.rank, words("systems.dimension")),
    ]


def _notes(system: ExactSystem, words: Words) -> list[str]:
    notes = [words(f"systems.note.span{system.rank}")]
    if system.rank < DIMENSIONS and system.error == 0:
        notes.append(words("systems.note.inside"))
    return notes


def _worked(system: ExactSystem, words: Words) -> Lines:
    fitted = equals("Xw", system.fitted, words)
    residuals = equals("r", system.residuals, words)
    return [[*fitted, *residuals, *equals("Xᵀr", system.residual_moments, words)]]
