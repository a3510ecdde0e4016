"""The set of minimisers with its shortest member, and least squares as a projection."""

import math

import numpy as np

from core.inputs import Floats
from core.regression import line as lines
from core.regression.pseudoinverse import null_space
from ui.scenes.systems.state import EXAMPLES
from ui.scenes.systems.system import System, indexed
from ui.scenes.weight_space import WeightSpace
from ui.stage import controls, marks, solids
from ui.stage.parts import EQUAL_AXES, Part, plot, readout, sheet
from ui.stage.viewer import Frame, around


def _offer(system: System, why: str, example: str) -> None:
    """Say why this view cannot show this system, and offer one that it can."""
    words = system.words
    system.scene.notes.append(words(f"systems.note.{why}"))
    edit = EXAMPLES[example]
    system.scene.controls.append(
        controls.button("offer", words(f"systems.offer.{example}"), edit, reframe=True)
    )


def _norm(vector: Floats) -> float:
    return math.hypot(*vector)


def shortest_view(system: System) -> None:
    words, scene = system.words, system.scene
    if system.state.matrix:
        _offer(system, "needs_y", "twice")
        return
    shortest, free = system.weights.astype(float), null_space(system.design).astype(float)
    length = _norm(shortest)
    scene.readouts = [
        readout("shortest-norm", "‖w‖", length, words("systems.shortest"), color="$best"),
        readout("error", "E", system.error, words("systems.shortest"), color="$best"),
    ]
    scene.slots["shortest"] = [system.equals("w = X⁺y", system.weights)]
    if not len(free):
        _offer(system, "one_minimiser", "twice")
        scene.panels += (
            [system.data_plot(), _bowl(system)]
            if system.has_points
            else [sheet("only", scene.slots["shortest"])]
        )
        return

    directions = np.linalg.qr(free.T)[0].T
    directions *= np.sign(directions[:, [np.abs(directions[0]).argmax()]] + 1e-300)
    size = float(f"{length:.1g}") or 1.0
    along = size if system.state.along is None else system.state.along
    own = shortest + along * directions[0]
    scene.values["along"] = along
    scene.controls.append(
        controls.slider("along", words("systems.along"), -2 * size, 2 * size, size / 50)
    )
    scene.readouts += [
        readout(
            "own-norm", "‖w‖", math.hypot(length, along), words("systems.chosen"), color="$own"
        ),
        readout("own-error", "E", system.error, words("systems.chosen"), color="$own"),
    ]
    scene.notes.append(words("systems.note.minimisers", count=len(free)))
    chosen = "; ".join(words.number(round(w / size, 12) * size, 3) for w in own)
    scene.controls.append(controls.caption("weights", f"w = ({chosen})"))

    if system.has_points:
        drawn = [
            marks.line((0, shortest[0]), shortest[1], "$best", words("systems.shortest")),
            marks.line((0, own[0]), own[1], "$own", words("systems.chosen"), dash="dash"),
        ]
        titles = (words("space.plain.w0"), words("space.plain.w1"))
        scene.panels += [
            system.data_plot(drawn),
            _plane(system, titles, shortest, directions[0], along, size),
        ]
        return
    # The plane through the origin, the shortest w and one free direction shows true lengths.
    titles = (words("systems.axis_free"), words("systems.axis_shortest"))
    if system.unknowns == 3:
        scene.panels.append(_minimisers_in_space(system, shortest, directions, own, size))
    scene.panels.append(
        _plane(system, titles, np.array([0, length]), np.array([1.0, 0]), along, size)
    )
    scene.notes.append(words("systems.note.section"))


def _bowl(system: System) -> Part:
    words, points = system.words, system.state.points
    sums = lines.line_sums(points.x, points.y)
    assert sums is not None
    space = WeightSpace(sums, system.frame)
    painted = [
        space.rings(space.radii, "$best/0.55", words("space.contours")),
        space.minimum(words("space.minimum")),
    ]
    titles, heading = (words("space.plain.w0"), words("space.plain.w1")), words("space.weights")
    return plot(
        "bowl", space.frame(system.viewer, [], "bowl"), titles, heading, painted, heading=heading
    )


def _plane(
    system: System,
    titles: tuple[str, str],
    shortest: Floats,
    direction: Floats,
    along: float,
    size: float,
) -> Part:
    """The line of minimisers touches the circle through the shortest, and cuts any larger one."""
    words, own, length = system.words, shortest + along * direction, _norm(shortest)
    span = around(0, max(2.6 * size, 1.15 * _norm(own)))
    frame = system.viewer.frame(
        "minimisers", Frame(span, span, f"{size} {titles}"), *np.array([own, shortest]).T
    )
    floor = shortest + np.outer([-20, 20], direction) * frame.width
    circle = ((0, 0), ((1, 0), (0, 1)))
    painted = [
        marks.ellipses(*circle, [length], "$best", dash="dot"),
        marks.ellipses(*circle, [_norm(own)], "$own/0.7", dash="dot"),
        marks.path(floor, "$best/0.5", words("systems.legend.minimisers"), 6),
        marks.curve([0, shortest[0]], [0, shortest[1]], "$best"),
        marks.curve([0, own[0]], [0, own[1]], "$own", dash="dash"),
        marks.places(shortest, "$best", words("systems.shortest"), "diamond", 14),
        marks.places(own, "$own", words("systems.chosen"), size=12),
    ]
    heading = words("space.weights")
    return plot("minimisers", frame, titles, heading, painted, layout=EQUAL_AXES, heading=heading)


def _flat(centre: Floats, directions: Floats, reach: float, color: str) -> Part:
    """A piece of the line or plane with these orthonormal directions."""
    if len(directions) == 1:
        return solids.path(centre + reach * np.outer([-1, 1], directions[0]), f"{color}/0.6", 9)
    a, b = np.meshgrid([-reach, reach], [-reach, reach])
    x, y, z = (centre[k] + a * directions[0, k] + b * directions[1, k] for k in range(3))
    return solids.surface(x, y, z, color, 0.3) | {
        "colorscale": [[0, color], [1, color]],
        "hoverinfo": "skip",
    }


def _along(vector: Floats, basis: Floats) -> Floats:
    """The same line or plane, with its first direction turned to lie along a vector in it."""
    if len(basis) == 1 or not vector.any():
        return basis
    a, b = basis @ vector / _norm(vector)
    turned: Floats = np.array([[a, b], [-b, a]]) @ basis
    return turned


def _minimisers_in_space(
    system: System, shortest: Floats, directions: Floats, own: Floats, size: float
) -> Part:
    origin, heading = np.zeros(3), system.words("space.solid")

    def traces() -> list[Part]:
        return [
            _flat(shortest, directions, 2 * size, "$best"),
            solids.path([origin, shortest], "$best"),
            solids.path([origin, own], "$own", dash="dash"),
            solids.dots(shortest, "$best", "diamond", text="X⁺y"),
            solids.dots(own, "$own"),
            solids.dots(origin, "$point", size=3, text="0"),
        ]

    ranges = [around(middle / 2, 1.6 * size) for middle in shortest]
    return solids.solid(
        "solutions",
        system.viewer,
        ("w₀", "w₁", "w₂"),
        heading,
        traces,
        ranges=ranges,
        heading=heading,
    )


def projection_view(system: System) -> None:
    words, scene = system.words, system.scene
    if system.state.matrix or system.rows != 3:
        _offer(system, "needs_y" if system.state.matrix else "needs_three", "scattered")
        system.add_points()
        return
    y, miss = system.y.astype(float), system.residuals.astype(float)
    fitted, basis = (system.y - system.residuals).astype(float), system.svd.u.T
    size = _norm(y) or 1.0

    def traces() -> list[Part]:
        origin = np.zeros(3)
        drawn = (
            [_flat(fitted / 2, _along(fitted, basis), 0.5 * size, "$best")]
            if system.rank < 3
            else []
        )
        for k, column in enumerate(system.design.T.astype(float)[:3]):
            if 0 < _norm(column) < size:  # A longer one would only leave the figure.
                drawn += [
                    solids.path([origin, column], "$guide", 3),
                    solids.dots(column, "$guide", size=2, text=indexed("x", k)),
                ]
        if miss.any():
            side = min(0.12 * size, 0.4 * _norm(miss))
            up, back = (
                side * miss / _norm(miss),
                -side * (fitted / _norm(fitted) if fitted.any() else basis[0]),
            )
            drawn.append(solids.path(fitted + np.array([up, up + back, back]), "$point", 3))
        return [
            *drawn,
            solids.path([origin, y], "$point", 6),
            solids.path([origin, fitted], "$best", 6),
            solids.path([fitted, y], "$own", 6),
            solids.dots(y, "$point", text="y" if miss.any() else "y = Xw"),
            solids.dots(fitted, "$best", "diamond", text="Xw" if miss.any() else ""),
        ]

    key = [
        marks.area([], [], "$best/0.3", words("systems.legend.column_space")),
        marks.curve([], [], "$own", "r = y − Xw", 3),
    ]
    titles = [words("systems.axis_example", i=i) for i in (1, 2, 3)]
    ranges = [around(middle, 0.68 * size) for middle in fitted / 2 + miss / 4]
    heading = words("systems.labels_space")
    system.add_points()
    scene.panels.append(
        solids.solid(
            "projection",
            system.viewer,
            titles,
            heading,
            traces,
            (-1.75, 0.25, 1.0),
            ranges,
            key,
            heading=heading,
            share=1.45,
        )
    )
    scene.readouts = [
        readout("miss", "‖r‖", _norm(miss), words("systems.distance"), color="$own"),
        readout("error", "E", system.error, "½‖r‖²", color="$best"),
        readout("rank", f"{words('systems.rank')} X", system.rank, words("systems.dimension")),
    ]
    scene.notes.append(words(f"systems.note.span{system.rank}"))
    if system.rank < 3 and not miss.any():
        scene.notes.append(words("systems.note.inside"))
    elif 0 < _norm(miss) < size / 8:
        _offer(system, "small_miss", "scattered")
    scene.slots["projection"] = [
        [
            *system.equals("Xw", system.y - system.residuals),
            *system.equals("r", system.residuals),
            *system.equals("Xᵀr", system.design.T @ system.residuals),
        ]
    ]
