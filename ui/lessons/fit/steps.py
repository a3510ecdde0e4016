"""The guided steps of "Fit a line"."""

from ui.lessons.fit.state import SUITED_TO_DATA, FitState
from ui.lessons.shared.points import UNEDITED
from ui.scene.fields import Edit, cleared

PLAIN = FitState.edit(squares=False, mean=False, more=False, origin=False, hide=False)


def _on(data: str) -> Edit:
    return PLAIN | FitState.edit(data=data) | UNEDITED | cleared(*SUITED_TO_DATA)


STEPS = {
    "squares": PLAIN | FitState.edit(view="line", squares=True),
    "guess": PLAIN | FitState.edit(view="guess", hide=True, w0=None, w1=None),
    "mean": PLAIN | FitState.edit(view="line", mean=True),
    "measures": _on("cars") | FitState.edit(view="line", more=True),
    "predict": _on("savings") | FitState.edit(view="predict", probe=50),
    "outlier": _on("outlier") | FitState.edit(view="influence"),
    "leverage": _on("leverage") | FitState.edit(view="influence"),
    "anscombe": _on("anscombe2") | FitState.edit(view="line", more=True),
}
