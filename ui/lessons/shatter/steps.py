"""The guided steps of "Shattering and VC dimension"."""

from ui.lessons.shatter.state import NEW_HYPOTHESIS, NEW_POINTS, NEW_STUDY, ShatterState, View
from ui.scene.fields import Edit

PLAIN = ShatterState.edit(show="all", snap=False, reveal=False, table=False)
TRIANGLE = ShatterState.edit(x=[0, -3, 3], y=[3, -2, -2])
SQUARE = ShatterState.edit(x=[-2, 2, 2, -2], y=[2, 2, -2, -2])


def _fresh(view: View, class_id: str | None = None) -> Edit:
    anew = PLAIN | NEW_POINTS | NEW_HYPOTHESIS | NEW_STUDY
    return anew | ShatterState.edit(view=view, class_=class_id)


STEPS = {
    "three": _fresh("gallery", "halfplane") | TRIANGLE | ShatterState.edit(snap=True),
    "four": _fresh("gallery", "halfplane") | SQUARE,
    "why": _fresh("labeling", "halfplane") | SQUARE | ShatterState.edit(labels=[1, 0, 1, 0]),
    "game": _fresh("game", "rectangle") | SQUARE,
    "runs": _fresh("dimension", "intervals-2") | ShatterState.edit(n=5),
    "growth": _fresh("growth", "halfplane") | ShatterState.edit(n=7),
    "sine": _fresh("exercises") | ShatterState.edit(exercise="sine", m=4, spacing="halving"),
    "xor": _fresh("exercises") | ShatterState.edit(exercise="network", units=2, relu=False),
}
