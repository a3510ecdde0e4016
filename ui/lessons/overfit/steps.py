"""The guided steps of "Underfitting and overfitting"."""

from ui.lessons.overfit.state import UNEDITED_CLASSES, OverfitState
from ui.lessons.shared.points import UNEDITED

edit = OverfitState.edit

SINE = edit(data="noisy", function=None, n=25, noise=0.3, seed=1, low=0, high=1, even=True)
PLAIN = SINE | UNEDITED | edit(check="test", metric="rms", log=False, table=False)
PERFECT_FIT = PLAIN | edit(n=10, degree=9)
PENALISED = PERFECT_FIT | edit(view="penalty", intercept=False, standardise=False)
CLASSES = PLAIN | UNEDITED_CLASSES | edit(view="classes", size=90, flips=0.1)

STEPS = {
    "under": PLAIN | edit(view="degree", degree=1),
    "over": PERFECT_FIT | edit(view="degree"),
    "weights": PERFECT_FIT | edit(view="weights"),
    "more": PLAIN | edit(view="learning", n=15, degree=9, even=False),
    "unknown": PLAIN | edit(view="degree", function="unknown", check="kfold", degree=1),
    "ridge": PENALISED | edit(penalty="ridge", strength=1e-12),
    "lasso": PENALISED | edit(penalty="lasso", strength=1e-3),
    "classes": CLASSES | edit(classifier="neighbours", k=1),
}
