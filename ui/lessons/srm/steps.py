"""The guided steps of "Bounds and structural risk minimisation"."""

from ui.lessons.srm.state import SrmState
from ui.scene.fields import cleared

USUAL_RUN = SrmState.edit(ends=None, n=500, noise=0.1, seed=1, k=None, eta=0.05, shared=None)
USUAL_BOUNDS = SrmState.edit(size=1000, vc=10, eta=0.05, error=0.1, epsilon=0.1, delta=0.05)
USUAL_CLASSES = cleared(SrmState.names, SrmState.errors, SrmState.vcs)

STEPS = {
    "vacuous": USUAL_BOUNDS | SrmState.edit(view="vapnik", over="size", size=30),
    "price": USUAL_BOUNDS | SrmState.edit(view="blumer", against="epsilon"),
    "greedy": USUAL_RUN | SrmState.edit(view="run", k=10, n=250),
    "narrow": USUAL_RUN | SrmState.edit(view="run"),
    "few": USUAL_RUN | SrmState.edit(view="ranking", n=300),
    "rivals": USUAL_RUN | SrmState.edit(view="compare"),
    "exam": USUAL_CLASSES | SrmState.edit(view="exam", size=1000, eta=0.05, shared=None),
}
