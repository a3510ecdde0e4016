"""The state of "Fit a line", and its guided steps."""

from dataclasses import dataclass

from ui.scenes.point_data import UNEDITED, LineState
from ui.state import choice, flag, number

VIEWS = ("line", "guess", "predict", "influence")
SUITED_TO_DATA = ("w0", "w1", "probe")


@dataclass(frozen=True)
class FitState(LineState):
    view: str = choice(*VIEWS)
    squares: bool = flag()
    mean: bool = flag()
    more: bool = flag()
    origin: bool = flag()
    hide: bool = flag()
    probe: float | None = number(None)


def _scene(view: str, data: str = "", **layers: object) -> dict[str, object]:
    """One view with only these layers on; the student's points stay unless `data` names others."""
    off = dict.fromkeys(("squares", "mean", "more", "origin", "hide"), False)
    points = {"data": data, **UNEDITED, **dict.fromkeys(SUITED_TO_DATA)} if data else {}
    return {"view": view, **off, **points, **layers}


STEPS = {
    "squares": _scene("line", squares=True),
    "guess": _scene("guess", hide=True, w0=None, w1=None),
    "mean": _scene("line", mean=True),
    "measures": _scene("line", "cars", more=True),
    "predict": _scene("predict", "savings", probe=50),
    "outlier": _scene("influence", "outlier"),
    "leverage": _scene("influence", "leverage"),
    "anscombe": _scene("line", "anscombe2", more=True),
}
