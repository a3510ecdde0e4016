"""Exercise: a small network that gets XOR, by moving the square's corners to where a line works."""

from fractions import Fraction
from functools import lru_cache

from core.theory import network, outlines
from core.theory.hypotheses import HalfPlane
from ui.scenes.shatter import pictures
from ui.scenes.shatter.state import ShatterState
from ui.stage import controls, marks
from ui.stage.parts import EQUAL_AXES, Lines, Part, Scene, plot
from ui.stage.viewer import Frame, Viewer, padded
from ui.state import completed, next_seed
from ui.words import SUBSCRIPTS, Words

PLACES = [0.0, 0.0, 1.0, 1.0], [0.0, 1.0, 0.0, 1.0]
CORNERS, XOR = pictures.exact(*PLACES), [0, 1, 1, 0]
START = [0.4, 0.5, -0.3, 1.3], [-0.3, 1.3, 0.55, 0.4]
SOLUTION = {"ux": [0.8, -0.3, 1.3, 0.2], "uy": [-0.3, 0.8, 0.2, 1.3], "units": 2}
ROOM = (-0.5, 1.5)
_search = lru_cache(maxsize=16)(network.search)


def network_scene(state: ShatterState, viewer: Viewer) -> Scene:
    words, mask, count = viewer.words, pictures.pattern_of(state, XOR), 2 * state.units
    scene, start = Scene([]), START
    if state.search and state.ux is None:
        found = _search(CORNERS, mask, state.units, state.relu, state.search)
        start = pictures.columns_of(found[0]) if found else START
        tries = found[1] if found else network.TRIES
        scene.notes.append(words(f"shatter.network.{'found' if found else 'not_found'}", n=tries))
    x, y = completed(state.ux, start[0][:count]), completed(state.uy, start[1][:count])
    scene.values = {"ux": x, "uy": y}
    layer = network.HiddenLayer.through(pictures.exact(x, y), state.relu)
    output = layer.output_for(CORNERS, mask)

    frame = viewer.frame("input", Frame(ROOM, ROOM))
    window = outlines.window(frame.x, frame.y)
    painted = pictures.class_key(words)
    if output:
        painted += marks.region(
            layer.outline(output, window), "$best", words("shatter.network.says")
        )
    for k in range(state.units):
        painted += _unit(words, k, x[2 * k : 2 * k + 2], y[2 * k : 2 * k + 2])
    label = words("shatter.handle")
    handles = [
        *pictures.flips(words, PLACES, mask, ux=x, uy=y),
        *(
            marks.handle(
                "unit", f"{label} {i + 1}", "@ux", "@uy", "$own", index=i, pins=["ux", "uy"]
            )
            for i in range(count)
        ),
    ]
    painted.append(pictures.fixed_points(PLACES, mask))
    heading = words("shatter.network.input")
    inputs = plot("input", frame, ("x₁", "x₂"), heading, painted, handles, [], EQUAL_AXES)
    scene.panels = [inputs | {"heading": heading}, _hidden(viewer, layer, output, mask)]

    again = {"search": next_seed(state.search), "ux": None, "uy": None}
    fresh = {"search": 0, "ux": None, "uy": None}
    units = [(str(k), str(k), {"units": k, **fresh}) for k in (1, 2)]
    scene.controls = [
        controls.select("units", words("shatter.network.units"), str(state.units), units),
        controls.switch("relu", words("shatter.network.relu"), {"ux": x, "uy": y}),
        controls.button("search", words("shatter.network.search"), again),
        controls.button(
            "solution", words("shatter.network.solution"), SOLUTION | {"pattern": None}
        ),
    ]
    scene.notes.append(words(f"shatter.network.{'works' if output else 'fails'}"))
    scene.slots["network"] = _worked(words, layer, output)
    return scene


def _unit(words: Words, k: int, x: list[float], y: list[float]) -> list[Part]:
    """A unit's line, and an arrow to its active side."""
    dx, dy = x[1] - x[0], y[1] - y[0]
    far = 50 / max(abs(dx), abs(dy), 1e-3)
    name, dash = words("shatter.network.unit", k=k + 1), ("dash", "dot")[k]
    line = [x[0] - far * dx, x[0] + far * dx], [y[0] - far * dy, y[0] + far * dy]
    tail = x[0] + dx / 4, y[0] + dy / 4
    arrow = marks.arrow(tail, (dy, -dx), 24 * bool(dx or dy), "$own")
    return [marks.curve(*line, "$own", name, dash=dash), arrow]


def _hidden(
    viewer: Viewer, layer: network.HiddenLayer, output: HalfPlane | None, mask: int
) -> Part:
    places = pictures.columns_of(layer.images(CORNERS))
    room = padded([0, 1, *places[0], *places[1], 2.5 * layer.relu], 0.25)
    frame = viewer.frame("hidden", Frame(room, room, str(layer.relu)), *places)
    painted = []
    if output:
        painted = marks.region(outlines.outline(output, outlines.window(frame.x, frame.y)), "$best")
    painted.append(pictures.fixed_points(places, mask))
    heading = viewer.words("shatter.network.hidden")
    return plot("hidden", frame, ("h₁", "h₂"), heading, painted, layout=EQUAL_AXES, heading=heading)


def _worked(words: Words, layer: network.HiddenLayer, output: HalfPlane | None) -> Lines:
    def weighted(a: Fraction, b: Fraction, bias: Fraction, name: str) -> str:
        terms = f"{words.number(a, 15)}·{name}₁", f"{words.factor(b, 15)}·{name}₂"
        return " + ".join([*terms, words.factor(bias, 15)])

    units, lines = layer.written(output, CORNERS), Lines()
    for k, unit in enumerate(units[: len(layer.lines)]):
        total = weighted(*unit, "x")
        value = f"max(0; {total})" if layer.relu else f"[{total} > 0]"
        lines.append([f"h{str(k + 1).translate(SUBSCRIPTS)} = {value}"])
    if output:
        lines.append([f"y = [{weighted(*units[-1], 'h')} > 0]"])
    return lines
