"""The guided steps of "Loss and the error surface"."""

from ui.lessons.loss.state import SUITED_TO_DATA, LossState
from ui.lessons.shared.points import DEFAULT_POINTS
from ui.scene.fields import Edit, cleared

PLAIN = LossState.edit(solid=False, standardise=False, loss="squared", factor="half")


def _on(data: str) -> Edit:
    return PLAIN | DEFAULT_POINTS | LossState.edit(data=data) | cleared(*SUITED_TO_DATA)


STEPS = {
    "dot": PLAIN | LossState.edit(view="surface"),
    "bowl": PLAIN | LossState.edit(view="surface", solid=True),
    "signed": PLAIN | LossState.edit(view="losses", loss="signed"),
    "outlier": _on("outlier") | LossState.edit(view="losses", loss="absolute"),
    "far": _on("leverage") | LossState.edit(view="losses", loss="absolute"),
    "slopes": _on("noisy") | LossState.edit(view="slopes", w0=0.5, w1=0.2),
    "rate": _on("noisy") | LossState.edit(view="descent", w0=0, w1=0, t=0),
    "needles": _on("savings") | LossState.edit(view="descent"),
}
