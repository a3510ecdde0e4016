"""The state of "Gaussian likelihood", and its guided steps."""

from dataclasses import dataclass

from core.inputs import LARGEST
from core.regression.sampling import DRAWS
from ui.scenes.point_data import DEFAULT_POINTS, LineState
from ui.state import choice, flag, number, whole

VIEWS = ("bells", "weights", "sigma", "readings", "samples", "noise")
HEIGHTS = ("log", "plain", "error")
SOURCES = ("laplace", "heavy", "unequal", "dependent", "gauss", "own")
SUITED_TO_DATA = ("w0", "w1", "sigma")
MOST_EXAMPLES = 200


@dataclass(frozen=True)
class LikelihoodState(LineState):
    view: str = choice(*VIEWS)
    sigma: float | None = number(None, 1 / LARGEST)
    solid: bool = flag()
    height: str = choice(*HEIGHTS)
    size: int = whole(10, 3, MOST_EXAMPLES)
    spread: float = number(1.0, 0.01, 100)
    draws: int = whole(1, 0, DRAWS)
    law: str = choice(*SOURCES)
    sample: int = whole(0, 0, DRAWS - 1)


def _scene(view: str, fresh: bool = False, **settings: object) -> dict[str, object]:
    points = DEFAULT_POINTS | dict.fromkeys(SUITED_TO_DATA) if fresh else {}
    return {"view": view, "solid": False, "height": "log", **points, **settings}


STEPS = {
    "bells": _scene("bells", w0=None, w1=None, sigma=None),
    "peak": _scene("weights", solid=True),
    "same": _scene("weights", height="error"),
    "sigma": _scene("sigma", True, w0=2.6, w1=0.4, sigma=2),
    "readings": _scene("readings", True, w0=2.3, w1=0.65),
    "samples": _scene("samples", draws=1, size=10, spread=1),
    "laplace": _scene("noise", law="laplace"),
    "dependent": _scene("noise", law="dependent"),
}
