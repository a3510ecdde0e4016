"""The state of "Loss and the error surface", and its guided steps."""

from dataclasses import dataclass

from core.inputs import LARGEST
from ui.scenes.point_data import DEFAULT_POINTS, LineState
from ui.state import choice, flag, number, whole

VIEWS = ("surface", "losses", "slopes", "descent")
LOSSES = ("squared", "absolute", "signed")
FACTORS = ("half", "sum", "mean")
SUITED_TO_DATA = ("w0", "w1", "rate", "t")
MOST_STEPS = 200


@dataclass(frozen=True)
class LossState(LineState):
    view: str = choice(*VIEWS)
    solid: bool = flag()
    standardise: bool = flag()
    loss: str = choice(*LOSSES)
    factor: str = choice(*FACTORS)
    rate: float | None = number(None, 1 / LARGEST)
    t: int | None = whole(None, 0, MOST_STEPS)
    """The step of descent that is shown; None for the last."""


def _scene(view: str, data: str = "", **settings: object) -> dict[str, object]:
    points = {**DEFAULT_POINTS, "data": data, **dict.fromkeys(SUITED_TO_DATA)} if data else {}
    plain = {"solid": False, "standardise": False, "loss": "squared", "factor": "half"}
    return {"view": view, **plain, **points, **settings}


STEPS = {
    "dot": _scene("surface"),
    "bowl": _scene("surface", solid=True),
    "signed": _scene("losses", loss="signed"),
    "outlier": _scene("losses", "outlier", loss="absolute"),
    "far": _scene("losses", "leverage", loss="absolute"),
    "slopes": _scene("slopes", "noisy", w0=0.5, w1=0.2),
    "rate": _scene("descent", "noisy", w0=0, w1=0, t=0),
    "needles": _scene("descent", "savings"),
}
