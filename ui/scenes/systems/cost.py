"""Time the normal equations on this machine, one size at a time."""

import numpy as np

from core.inputs import Floats
from core.regression import cost
from ui.scenes.systems.state import SystemsState
from ui.stage import controls, marks
from ui.stage.parts import Edit, Part, Scene, plot, readout
from ui.stage.viewer import Frame, Viewer

STAGES = (("form", "$best", "circle"), ("solve", "$own", "square"))
LARGEST_THREE = slice(-3, None)  # Overhead hides the growth at small sizes.


def measure_next(state: SystemsState) -> Edit | None:
    times = state.times or ()
    if len(times) == 2 * len(cost.SIZES):
        return None
    seconds = cost.time_normal_equations(*cost.SIZES[len(times) // 2])
    return {"times": [*times, *(max(float(f"{1000 * s:.3g}"), 1e-6) for s in seconds)]}


def cost_scene(state: SystemsState, viewer: Viewer) -> Scene:
    words, times = viewer.words, np.reshape(state.times or (), (-1, 2))
    split = len(cost.ROWS)
    scene = Scene(
        [],
        controls=[
            controls.job(
                "measure", words("systems.cost.measure"), len(times), len(cost.SIZES), {"times": []}
            )
        ],
    )
    for symbol, sizes, measured, fixed in (
        ("N", cost.ROWS, times[:split], f"n = {cost.FIXED_FEATURES}"),
        ("n", cost.FEATURES, times[split:], f"N = {cost.FIXED_ROWS}"),
    ):
        name = "rows" if symbol == "N" else "features"
        scene.panels.append(_chart(name, np.array(sizes, float), measured, fixed, viewer))
        for k, (stage, color, _) in enumerate(STAGES):
            power = None
            if len(measured) == len(sizes):
                power = (
                    round(
                        cost.growth_exponent(
                            np.array(sizes[LARGEST_THREE]), measured[LARGEST_THREE, k]
                        ),
                        1,
                    )
                    + 0.0
                )
            hint, text = words(f"systems.cost.{stage}"), "–" if power is None else None
            scene.readouts.append(
                readout(f"{stage}-{name}", f"{symbol}ᵖ, p ≈", power, hint, color=color, text=text)
            )
    scene.notes.append(words("systems.cost.measured" if len(times) else "systems.cost.unmeasured"))
    return scene


def _chart(name: str, sizes: Floats, times: Floats, fixed: str, viewer: Viewer) -> Part:
    words, logs = viewer.words, np.log10(times).ravel()
    span = (float(logs.min(initial=-2)) - 0.3, float(logs.max(initial=2)) + 0.3)
    wanted = Frame((np.log10(sizes[0]) - 0.1, np.log10(sizes[-1]) + 0.1), span)
    traces, painted = [], []
    for k, (stage, color, symbol) in enumerate(STAGES):
        x, label = sizes[: len(times)], words(f"systems.cost.{stage}")
        painted += [
            marks.curve(x, times[:, k], color),
            marks.dots(x, times[:, k], color, label, symbol),
        ]
        traces.append(
            marks.dots(x, times[:, k], f"{color}/0") | {"hovertemplate": "%{y} ms<extra></extra>"}
        )
    layout = {
        "xaxis": {"type": "log", "tickvals": sizes, "exponentformat": "none"},
        "yaxis": {"type": "log", "dtick": 1, "exponentformat": "none"},
    }
    titles = (words(f"systems.cost.{name}"), words("systems.cost.time"))
    frame = viewer.frame(name, wanted, [], logs)
    return plot(name, frame, titles, " / ".join(titles), painted, (), traces, layout, heading=fixed)
