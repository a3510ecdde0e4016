"""The state of "Several features", its data sets and its guided steps."""

from dataclasses import dataclass

from core import InputError
from core.data.reading.decisions import MOST_COLUMNS, MOST_ROWS
from ui.scenes.own_data import NO_FILE, FileState
from ui.state import choice, flag, number, numbers, whole

VIEWS = ("plane", "design", "kinds", "weights", "predict", "collinear")
# Each set's file, and the places of its inputs and outputs to start with.
SETS = {
    "houses": ("ames", (0, 1, 3), (7,)),
    "cars": ("cars", (0, 1, 3), (4,)),
    "penguins": ("penguins", (0, 1, 3), (5,)),
    "linnerud": ("linnerud", (0, 1, 2), (3, 4, 5)),
    "engel": ("engel", (0,), (1,)),
    "longley": ("longley", (0, 1, 2, 3, 4, 5), (6,)),
}
CHECKS = ("residuals", "qq", "leverage")
MOST_OUTPUTS = 8
NEW_PLANE = dict.fromkeys(("px", "py", "pz", "level", "w1", "w2"))
SUITED_TO_DATA = ("inputs", "outputs", "output", "row", "rows", "everything", *NEW_PLANE)


@dataclass(frozen=True)
class FeaturesState(FileState):
    view: str = choice(*VIEWS)
    data: str | None = choice(*SETS, optional=True)
    x: tuple[float, ...] | None = numbers(group="points")
    y: tuple[float, ...] | None = numbers(group="points")
    inputs: tuple[float, ...] | None = numbers(MOST_COLUMNS)
    outputs: tuple[float, ...] | None = numbers(MOST_OUTPUTS)
    output: int | None = whole(None, 0, MOST_COLUMNS)
    """The output that is shown, if there are several."""
    squares: bool = flag()
    interactions: bool = flag()
    row: int | None = whole(None, 1, MOST_ROWS)
    check: str = choice(*CHECKS)

    px: tuple[float, ...] | None = numbers(group="plane")
    py: tuple[float, ...] | None = numbers(group="plane")
    pz: tuple[float, ...] | None = numbers(group="plane")
    table: bool = flag()
    everything: bool | None = flag(None)
    pair: str = choice("first", "second", "floor")
    own: bool = flag()
    level: float | None = number(None)
    w1: float | None = number(None)
    w2: float | None = number(None)

    copy: bool = flag(True)
    jitter: float = number(0.1, 0, 10)
    rows: int | None = whole(None, 1, MOST_ROWS)
    """How many rows the last view uses."""

    def conflicts(self) -> dict[str, InputError]:
        found = self.unpaired("x", "y") | self.unpaired("px", "py", "pz")
        if self.outputs == ():
            found["outputs"] = InputError("no_output")
        return found


def data_edit(name: str) -> dict[str, object]:
    return {"data": name, "x": None, "y": None, **NO_FILE, **dict.fromkeys(SUITED_TO_DATA)}


def _scene(view: str, data: str = "houses", **settings: object) -> dict[str, object]:
    off = dict.fromkeys(("squares", "interactions", "table", "own"), False)
    return {"view": view, **data_edit(data), **off, **settings}


STEPS = {
    "plane": _scene("plane", pair="first"),
    "own": _scene("plane", pair="first", own=True),
    "dummies": _scene("design", inputs=[0, 6], row=326),
    "outputs": _scene("kinds", "linnerud"),
    "sign": _scene("weights", inputs=[3]),
    "intervals": _scene("predict", check="residuals"),
    "twins": _scene("collinear", copy=True, jitter=1),
    "few": _scene("collinear", copy=False, rows=10),
}
