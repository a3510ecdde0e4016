"""The set of weights with the least error, and its shortest member."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from core.inputs import Floats
from core.regression.system_geometry import Minimisers, minimisers_of
from ui.lessons.shared.readouts import compared
from ui.lessons.shared.weight_space import WeightSpace
from ui.lessons.systems.examples import offer
from ui.lessons.systems.flats import ORIGIN, flat
from ui.lessons.systems.rows_as_points import points_figure, points_frame
from ui.lessons.systems.state import SystemsState
from ui.lessons.systems.worked import equals
from ui.scene import draw
from ui.scene.controls import Caption, Control, Slider
from ui.scene.frames import Frame, around
from ui.scene.marks import Curve, Ellipses, Mark, StraightLine, Through
from ui.scene.panels import Plot, Sheet, Solid
from ui.scene.parts import Color, Paint
from ui.scene.scene import Readout, Scene
from ui.scene.solids import Beads, Body, Wire
from ui.scene.viewer import Viewer
from ui.scene.words import Words
from ui.scene.worked import Lines


@dataclass(frozen=True)
class Choice:
    """The student's choice among many minimisers."""

    minimisers: Minimisers
    along: float
    scale: float
    """A round number near the shortest one's length, which sizes the figures and the slider."""

    @property
    def weights(self) -> Floats:
        return self.minimisers.at(self.along)

    @property
    def norm(self) -> float:
        return self.minimisers.norm_at(self.along)


def scene(state: SystemsState, viewer: Viewer) -> Scene:
    words = viewer.words
    if state.matrix:
        return offer("twice", words, because=words("systems.note.needs_y"))
    system = state.system
    minimisers = minimisers_of(system)
    formula = [equals("w = X⁺y", system.weights, words)]
    hint = words("systems.shortest")
    listed = _listed(minimisers.shortest, words)
    shortest = Scene(
        readouts=[
            Readout(
                "shortest-w",
                "w",
                None,
                words("systems.shortest_weights"),
                color=Color.BEST,
                text=listed,
            ),
            compared("shortest-norm", "‖w‖", minimisers.least_norm, hint, words, color=Color.BEST),
            compared("error", "E", system.error, hint, words, color=Color.BEST),
        ],
        slots={"shortest": formula},
    )
    if not len(minimisers.directions):
        return shortest + _only_one(formula, state, viewer)
    scale = float(f"{minimisers.least_norm:.1g}") or 1.0
    choice = Choice(minimisers, scale if state.along is None else state.along, scale)
    return shortest + _chosen(choice, state, words) + _figures(choice, state, viewer)


def _only_one(formula: Lines, state: SystemsState, viewer: Viewer) -> Scene:
    offered = offer("twice", viewer.words, because=viewer.words("systems.note.one_minimiser"))
    panel = _bowl(state, viewer) if state.has_points else Sheet("only", formula)
    return offered + points_figure(state, viewer) + Scene(panels=[panel])


def _bowl(state: SystemsState, viewer: Viewer) -> Plot:
    words = viewer.words
    sums = state.sums
    assert sums is not None
    space = WeightSpace(sums, points_frame(state, viewer))
    return Plot(
        "bowl",
        space.frame(viewer, keep=[], name="bowl"),
        titles=(words("space.plain.w0"), words("space.plain.w1")),
        description=words("space.weights"),
        marks=[
            space.rings(space.radii, Color.BEST.faded(0.55), words("space.contours")),
            space.minimum(words("space.minimum")),
        ],
        heading=words("space.weights"),
    )


def _chosen(choice: Choice, state: SystemsState, words: Words) -> Scene:
    hint = words("systems.chosen")
    return Scene(
        readouts=[
            compared("own-norm", "‖w‖", choice.norm, hint, words, color=Color.OWN),
            compared("own-error", "E", state.system.error, hint, words, color=Color.OWN),
        ],
        controls=_controls(choice, words),
        notes=[words("systems.note.minimisers", count=len(choice.minimisers.directions))],
        values={SystemsState.along: choice.along},
    )


def _controls(choice: Choice, words: Words) -> list[Control]:
    scale = choice.scale
    slider = Slider(
        SystemsState.along, words("systems.along"), low=-2 * scale, high=2 * scale, step=scale / 50
    )
    # What is only an error of rounding is shown as 0.
    rounded = [round(w / scale, ndigits=12) * scale for w in choice.weights]
    return [slider, Caption("weights", f"w = {_listed(rounded, words)}")]


def _listed(weights: Iterable[float], words: Words) -> str:
    return f"({'; '.join(words.number(w, digits=3) for w in weights)})"


def _figures(choice: Choice, state: SystemsState, viewer: Viewer) -> Scene:
    words = viewer.words
    if state.has_points:
        weights = _in_a_plane(choice, (words("space.plain.w0"), words("space.plain.w1")), viewer)
        return points_figure(state, viewer, _both_lines(choice, words)) + Scene(panels=[weights])
    section = _in_a_plane(
        replace(choice, minimisers=choice.minimisers.section()),
        (words("systems.axis_free"), words("systems.axis_shortest")),
        viewer,
    )
    space = [_in_space(choice, viewer)] if state.system.column_count == 3 else []
    return Scene(panels=[*space, section], notes=[words("systems.note.section")])


def _both_lines(choice: Choice, words: Words) -> list[Mark]:
    shortest = Through(0, *choice.minimisers.shortest)
    own = Through(0, *choice.weights)
    return [
        StraightLine(shortest, Color.BEST, words("systems.shortest")),
        StraightLine(own, Color.OWN, words("systems.chosen"), dash="dash"),
    ]


def _in_a_plane(choice: Choice, titles: tuple[str, str], viewer: Viewer) -> Plot:
    """The line of minimisers touches the circle through the shortest, and cuts any larger one."""
    words = viewer.words
    minimisers = choice.minimisers
    shortest, own = minimisers.shortest, choice.weights
    span = around(0, max(2.6 * choice.scale, 1.15 * choice.norm))
    wanted = Frame(span, span, subject=f"{choice.scale} {titles}")
    frame = viewer.frame("minimisers", wanted, *np.column_stack([own, shortest]))
    far = 20 * frame.width
    ends = np.array([minimisers.at(-far), minimisers.at(far)])
    return Plot(
        "minimisers",
        frame,
        titles=titles,
        description=words("space.weights"),
        marks=[
            _circle(minimisers.least_norm, Color.BEST),
            _circle(choice.norm, Color.OWN.faded(0.7)),
            draw.path(ends, Color.BEST.faded(0.5), words("systems.legend.minimisers"), width=6),
            Curve([0, shortest[0]], [0, shortest[1]], Color.BEST),
            Curve([0, own[0]], [0, own[1]], Color.OWN, dash="dash"),
            draw.places(shortest, Color.BEST, words("systems.shortest"), symbol="diamond", size=14),
            draw.places(own, Color.OWN, words("systems.chosen"), size=12),
        ],
        equal_scales=True,
        heading=words("space.weights"),
    )


def _circle(radius: float, color: Paint) -> Ellipses:
    return Ellipses(centre=(0, 0), axes=((1, 0), (0, 1)), radii=[radius], color=color, dash="dot")


def _in_space(choice: Choice, viewer: Viewer) -> Solid:
    return Solid(
        "solutions",
        titles=("w₀", "w₁", "w₂"),
        description=viewer.words("space.solid"),
        bodies=_bodies(choice),
        ranges=[around(w / 2, reach=1.6 * choice.scale) for w in choice.minimisers.shortest],
        equal_scales=True,
        heading=viewer.words("space.solid"),
    )


def _bodies(choice: Choice) -> list[Body]:
    shortest, own = choice.minimisers.shortest, choice.weights
    return [
        flat(shortest, choice.minimisers.directions, reach=2 * choice.scale),
        Wire([ORIGIN, shortest], Color.BEST),
        Wire([ORIGIN, own], Color.OWN, dash="dash"),
        Beads([shortest], Color.BEST, symbol="diamond", text="X⁺y"),
        Beads([own], Color.OWN),
        Beads([ORIGIN], Color.POINT, size=3, text="0"),
    ]
