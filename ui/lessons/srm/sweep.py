"""One input of a bound, swept along a logarithmic horizontal axis while the others stay put."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from core.inputs import LARGEST
from core.theory.bounds import HUGE
from ui.lessons.srm.state import SrmState
from ui.scene.controls import Option, Select
from ui.scene.fields import Field
from ui.scene.frames import Frame
from ui.scene.handles import Knob
from ui.scene.marks import Curve, Dots, Mark
from ui.scene.parts import Color, Number, Range
from ui.scene.viewer import Viewer
from ui.scene.words import Words

CURVE_PLACES = 90


@dataclass(frozen=True)
class Input:
    field: Field[Any]
    label_key: str
    usual_span: Range
    is_whole: bool = False
    """If not, it lies between 0 and 1."""


INPUTS = {
    "size": Input(SrmState.size, "learning.size", (1, 1e6), is_whole=True),
    "vc": Input(SrmState.vc, "srm.vc", (1, 1e4), is_whole=True),
    "eta": Input(SrmState.eta, "srm.eta", (1e-4, 0.9)),
    "epsilon": Input(SrmState.epsilon, "learning.epsilon", (1e-3, 0.9)),
    "delta": Input(SrmState.delta, "learning.delta", (1e-4, 0.9)),
}


class Sweep:
    def __init__(self, swept: Input, state: SrmState, viewer: Viewer) -> None:
        self.input = swept
        self.viewer = viewer
        self.value: float = state[swept.field]
        self.label = viewer.words(swept.label_key)

    def frame(self, figure: str, heights: Range) -> Frame:
        """Over the input's usual span, and wider if its value needs that."""
        low, high = map(math.log10, self.input.usual_span)
        here = math.log10(self.value or 1)
        right_margin = 0.15 if self.input.is_whole else 0.04
        across = min(low, here) - 0.15, max(high, here) + right_margin
        subject = f"{self.input.field.name} {heights}"
        return self.viewer.frame(figure, Frame(across, heights, subject), [here])

    def places(self, frame: Frame, also: Sequence[float] = ()) -> list[Any]:
        """Allowed values of the input, whole if need be, from edge to edge of the figure."""
        powers = np.linspace(*frame.x, CURVE_PLACES).clip(-math.log10(LARGEST), math.log10(HUGE))
        values = np.union1d(10**powers, [self.value, *also])
        if self.input.is_whole:
            return [int(value) for value in np.unique(values.round()).tolist() if value >= 1]
        return [value for value in values.tolist() if value < 1]

    def marker(self, heights: Range, result: Number) -> list[Mark]:
        """An upright line at the input's value, and a dot at its result."""
        x = self.value if self.value > 0 else None  # A logarithmic axis has no 0.
        return [
            Curve([x, x], heights, Color.OWN, width=1, dash="dot"),
            Dots([x], [result], Color.PROBE),
        ]

    def knobs(self, height: float) -> list[Knob]:
        if self.value == 0:
            return []
        field, whole = self.input.field, self.input.is_whole
        limits = (1, HUGE) if whole else (1 / LARGEST, 0.99)
        return [Knob("input", self.label, field, height, Color.OWN, within=limits, whole=whole)]


def input_menu(field: Field[Any], chosen: str, words: Words, *, among: Sequence[str]) -> Select:
    options = [Option(name, words(INPUTS[name].label_key), field.to(name)) for name in among]
    return Select(field.name, words("learning.curve_over"), options, chosen=chosen, new_axes=False)


def ends_of_log_axis(powers: Range) -> Range:
    """The numbers at the ends of a frame's axis."""
    low, high = 10.0 ** np.clip(powers, -300, 300)
    return low, high
