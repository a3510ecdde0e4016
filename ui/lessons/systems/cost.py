"""Time the normal equations on this machine, one size at a time."""

from dataclasses import dataclass

import numpy as np

from core.inputs import Floats
from core.regression import cost
from ui.lessons.systems.state import SystemsState
from ui.scene.controls import Job
from ui.scene.fields import Edit
from ui.scene.frames import Frame
from ui.scene.marks import Curve, Dots, Mark, Marker
from ui.scene.panels import Axis, Plot, Tooltips
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

LARGEST_THREE = slice(-3, None)  # Overhead hides the growth at small sizes.
LEAST_MILLISECONDS = 1e-6  # A logarithmic axis has no 0.


@dataclass(frozen=True)
class Stage:
    """A part of the work that is timed by itself."""

    name: str
    color: Color
    marker: Marker


STAGES = (Stage("form", Color.BEST, "circle"), Stage("solve", Color.OWN, "square"))


@dataclass(frozen=True, kw_only=True)
class Sweep:
    """One of N and n grows while the other is held."""

    name: str
    symbol: str
    held: str
    sizes: Floats
    times: Floats
    """A row for each size that is measured so far, and a column for each stage."""


def measure_next(state: SystemsState) -> Edit | None:
    times = state.times or ()
    done = len(times) // len(STAGES)
    if done == len(cost.SIZES):
        return None
    seconds = cost.time_normal_equations(*cost.SIZES[done])
    milliseconds = [max(float(f"{1000 * each:.3g}"), LEAST_MILLISECONDS) for each in seconds]
    return SystemsState.edit(times=[*times, *milliseconds])


def scene(state: SystemsState, viewer: Viewer) -> Scene:
    words = viewer.words
    times = np.reshape(state.times or (), (-1, len(STAGES)))
    rows, features = _sweeps(times)
    label = words("systems.cost.measure")
    notes = ["measured", "method"] if len(times) else ["unmeasured"]
    anew = SystemsState.edit(times=[])
    return Scene(
        panels=[_chart(rows, viewer), _chart(features, viewer)],
        readouts=[*_readouts(rows, words), *_readouts(features, words)],
        controls=[Job("measure", label, anew, done=len(times), total=len(cost.SIZES))],
        notes=[words(f"systems.cost.{note}") for note in notes],
    )


def _sweeps(times: Floats) -> tuple[Sweep, Sweep]:
    rows = Sweep(
        name="rows",
        symbol="N",
        held=f"n = {cost.FIXED_FEATURES}",
        sizes=np.array(cost.ROWS, float),
        times=times[: len(cost.ROWS)],
    )
    features = Sweep(
        name="features",
        symbol="n",
        held=f"N = {cost.FIXED_ROWS}",
        sizes=np.array(cost.FEATURES, float),
        times=times[len(cost.ROWS) :],
    )
    return rows, features


def _chart(sweep: Sweep, viewer: Viewer) -> Plot:
    words = viewer.words
    measured = sweep.sizes[: len(sweep.times)]
    marks: list[Mark] = []
    for stage, times in zip(STAGES, sweep.times.T, strict=True):
        label = words(f"systems.cost.{stage.name}")
        marks.append(Curve(measured, times, stage.color))
        marks.append(Dots(measured, times, stage.color, label, symbol=stage.marker))
    titles = (words(f"systems.cost.{sweep.name}"), words("systems.cost.time"))
    return Plot(
        sweep.name,
        _frame(sweep, viewer),
        titles=titles,
        description=" / ".join(titles),
        marks=marks,
        x_axis=Axis(log=True, ticks=sweep.sizes, in_full=True),
        y_axis=Axis(log=True, step=1, in_full=True),
        tooltips=[Tooltips(measured, times, "ms") for times in sweep.times.T],
        heading=sweep.held,
    )


def _frame(sweep: Sweep, viewer: Viewer) -> Frame:
    """In powers of ten. It always spans 0.01 ms to 100 ms."""
    sizes = np.log10(sweep.sizes)
    times = np.log10(sweep.times).ravel()
    across = (sizes[0] - 0.1, sizes[-1] + 0.1)
    up = (float(times.min(initial=-2)) - 0.3, float(times.max(initial=2)) + 0.3)
    return viewer.frame(sweep.name, Frame(across, up), y=times)


def _readouts(sweep: Sweep, words: Words) -> list[Readout]:
    readouts = []
    for stage, times in zip(STAGES, sweep.times.T, strict=True):
        power = _power(sweep.sizes, times)
        readouts.append(
            Readout(
                f"{stage.name}-{sweep.name}",
                "p",
                power,
                words(
                    "systems.cost.power", of=sweep.symbol, stage=words(f"systems.cost.{stage.name}")
                ),
                color=stage.color,
                text="–" if power is None else None,
            )
        )
    return readouts


def _power(sizes: Floats, times: Floats) -> float | None:
    """The p in time ∝ sizeᵖ, once every size is measured."""
    if len(times) < len(sizes):
        return None
    power = cost.growth_exponent(sizes[LARGEST_THREE], times[LARGEST_THREE])
    return round(power, ndigits=1) + 0.0  # Adding zero turns −0 into 0.
