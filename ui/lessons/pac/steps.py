"""The guided steps of "Probably approximately correct"."""

from ui.lessons.pac.state import TIGHTEST_FIT, PacState

PLAIN = (
    PacState.edit(n=40, seed=1, epsilon=None, delta=None, target="1#0#")
    | PacState.edit(hide=False, train="uniform", test="same")
    | TIGHTEST_FIT
)
LECTURE = PacState.edit(
    unknown="examples", setting="consistent", space="conjunctions", attributes=10
)

STEPS = {
    "guess": PLAIN | PacState.edit(view="rectangle", hide=True, n=20, hx=[0.4, 0.6], hy=[0.4, 0.6]),
    "more": PLAIN | PacState.edit(view="rectangle", n=10),
    "shift": PLAIN | PacState.edit(view="rectangle", n=100, seed=14, train="low"),
    "exhaust": PLAIN | PacState.edit(view="exhaust", t=0),
    "proof": PLAIN | PacState.edit(view="proof", line=1, linear=False),
    "loose": PLAIN | PacState.edit(view="proof", line=3, linear=False),
    "lecture": PLAIN | PacState.edit(view="calculator") | LECTURE,
    "luck": PLAIN | PacState.edit(view="agnostic", noise=0.5, seed=6),
}
