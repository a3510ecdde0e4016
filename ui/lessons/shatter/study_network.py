"""Case study: a small network gets XOR by moving the square's corners to where a line works."""

from dataclasses import dataclass
from functools import lru_cache

from core.theory import network, outlines
from core.theory.network import HiddenLayer, Unit
from ui.lessons.shared.learning import class_key
from ui.lessons.shatter.places import Places, exact_points, fixed_points, label_flips, places_of
from ui.lessons.shatter.state import ShatterState
from ui.scene import draw
from ui.scene.controls import Button, Control, Option, Select, Switch
from ui.scene.fields import cleared
from ui.scene.frames import Frame, padded
from ui.scene.handles import Knob
from ui.scene.marks import Arrow, Curve, Dash, Mark
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.state import completed, next_seed
from ui.scene.viewer import Viewer
from ui.scene.words import Words, indexed
from ui.scene.worked import Lines

SQUARE = Places([0.0, 0.0, 1.0, 1.0], [0.0, 1.0, 0.0, 1.0])
CORNERS = exact_points(*SQUARE)
XOR = (0, 1, 1, 0)
PRESET_HANDLES = Places([0.4, 0.5, -0.3, 1.3], [-0.3, 1.3, 0.55, 0.4])
SOLUTION = ShatterState.edit(
    ux=[0.8, -0.3, 1.3, 0.2], uy=[-0.3, 0.8, 0.2, 1.3], units=2, pattern=None
)
HANDLE_FIELDS = (ShatterState.ux, ShatterState.uy)
ROOM = (-0.5, 1.5)
UNIT_DASHES: tuple[Dash, ...] = ("dash", "dot")
_search = lru_cache(maxsize=16)(network.search)


@dataclass(frozen=True)
class Start:
    """Where the handles are until the student moves them, and how they came there."""

    handles: Places
    notes: list[str]


class Network:
    """The hidden layer that the student steers, and an output unit for it if one works."""

    def __init__(self, state: ShatterState, mask: int, start: Places) -> None:
        count = 2 * state.units
        x, y = completed(state.ux, start.x[:count]), completed(state.uy, start.y[:count])
        self.mask = mask
        self.handles = Places(x, y)
        self.keep_handles = ShatterState.edit(ux=x, uy=y)
        self.layer = HiddenLayer.through(exact_points(x, y), state.relu)
        self.output = self.layer.output_for(CORNERS, mask)


def scene(state: ShatterState, viewer: Viewer) -> Scene:
    words = viewer.words
    mask = state.pattern_mask(XOR)
    start = _start(state, mask, words)
    net = Network(state, mask, start.handles)
    verdict = words("shatter.network.works" if net.output else "shatter.network.fails")
    return Scene(
        panels=[_input_space(net, viewer), _hidden_space(net, viewer)],
        controls=_controls(net, state, words),
        notes=[*start.notes, verdict],
        values={ShatterState.ux: net.handles.x, ShatterState.uy: net.handles.y},
        slots={"network": _worked(net, words)},
    )


def _start(state: ShatterState, mask: int, words: Words) -> Start:
    if not state.search or state.ux is not None:
        return Start(PRESET_HANDLES, notes=[])
    found = _search(CORNERS, mask, state.units, state.relu, state.search)
    if found is None:
        return Start(PRESET_HANDLES, [words("shatter.network.not_found", n=network.TRIES)])
    handles, tries = found
    return Start(places_of(handles), [words("shatter.network.found", n=tries)])


def _input_space(net: Network, viewer: Viewer) -> Plot:
    words = viewer.words
    frame = viewer.frame("input", Frame(ROOM, ROOM))
    marks = class_key(words)
    if net.output:
        positive = net.layer.outline(net.output, outlines.window(frame.x, frame.y))
        marks += draw.region(positive, Color.BEST, words("shatter.network.says"))
    for unit in range(len(net.layer.lines)):
        marks += _unit_marks(net.handles, unit, words)
    knobs = [_knob(i, words) for i in range(len(net.handles.x))]
    return Plot(
        "input",
        frame,
        heading=words("shatter.network.input"),
        titles=("x₁", "x₂"),
        description=words("shatter.network.input"),
        marks=[*marks, fixed_points(SQUARE, net.mask)],
        handles=[*label_flips(SQUARE, net.mask, words, also=net.keep_handles), *knobs],
        equal_scales=True,
    )


def _knob(index: int, words: Words) -> Knob:
    label = f"{words('shatter.handle')} {index + 1}"
    x, y = HANDLE_FIELDS
    return Knob("unit", label, x, y, Color.OWN, index=index, pins=HANDLE_FIELDS)


def _unit_marks(handles: Places, unit: int, words: Words) -> list[Mark]:
    """The line through a unit's two handles, and an arrow to its active side."""
    first, second = 2 * unit, 2 * unit + 1
    x, y = handles.x[first], handles.y[first]
    dx, dy = handles.x[second] - x, handles.y[second] - y
    out_of_sight = 50 / max(abs(dx), abs(dy), 1e-3)
    line = Curve(
        [x - out_of_sight * dx, x + out_of_sight * dx],
        [y - out_of_sight * dy, y + out_of_sight * dy],
        Color.OWN,
        words("shatter.network.unit", k=unit + 1),
        dash=UNIT_DASHES[unit],
    )
    tail = x + dx / 4, y + dy / 4
    return [line, Arrow(tail, (dy, -dx), Color.OWN, pixels=24 if dx or dy else 0)]


def _hidden_space(net: Network, viewer: Viewer) -> Plot:
    images = places_of(net.layer.images(CORNERS))
    usual_top = 2.5 if net.layer.relu else 1
    room = padded([0, usual_top, *images.x, *images.y], margin=0.25)
    frame = viewer.frame("hidden", Frame(room, room, subject=str(net.layer.relu)), *images)
    positive: list[Mark] = []
    if net.output:
        window = outlines.window(frame.x, frame.y)
        positive = draw.region(outlines.outline(net.output, window), Color.BEST)
    return Plot(
        "hidden",
        frame,
        heading=viewer.words("shatter.network.hidden"),
        titles=("h₁", "h₂"),
        description=viewer.words("shatter.network.hidden"),
        marks=[*positive, fixed_points(images, net.mask)],
        equal_scales=True,
    )


def _controls(net: Network, state: ShatterState, words: Words) -> list[Control]:
    unmoved = cleared(*HANDLE_FIELDS)
    sizes = [Option(str(k), str(k), ShatterState.edit(units=k, search=0) | unmoved) for k in (1, 2)]
    search_again = ShatterState.search.to(next_seed(state.search)) | unmoved
    return [
        Select("units", words("shatter.network.units"), sizes, chosen=str(state.units)),
        Switch(ShatterState.relu, words("shatter.network.relu"), also=net.keep_handles),
        Button("search", words("shatter.network.search"), search_again),
        Button("solution", words("shatter.network.solution"), SOLUTION),
    ]


def _worked(net: Network, words: Words) -> Lines:
    units = net.layer.written(net.output, CORNERS)
    lines: Lines = []
    for k, unit in enumerate(units[: len(net.layer.lines)], 1):
        total = _weighted_sum(unit, "x", words)
        value = f"max(0; {total})" if net.layer.relu else f"[{total} > 0]"
        lines.append([f"{indexed('h', k)} = {value}"])
    if net.output:
        lines.append([f"y = [{_weighted_sum(units[-1], 'h', words)} > 0]"])
    return lines


def _weighted_sum(unit: Unit, symbol: str, words: Words) -> str:
    w1, w2, bias = unit
    first = f"{words.number(w1, digits=15)}·{symbol}₁"
    second = f"{words.factor(w2, digits=15)}·{symbol}₂"
    return f"{first} + {second} + {words.factor(bias, digits=15)}"
