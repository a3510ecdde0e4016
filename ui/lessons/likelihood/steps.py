"""The guided steps of "Gaussian likelihood"."""

from ui.lessons.likelihood.state import SUITED_TO_DATA, LikelihoodState
from ui.lessons.shared.points import DEFAULT_POINTS
from ui.scene.fields import cleared

PLAIN = LikelihoodState.edit(solid=False, height="log")
FRESH = PLAIN | DEFAULT_POINTS | cleared(*SUITED_TO_DATA)

STEPS = {
    "bells": PLAIN | LikelihoodState.edit(view="bells") | cleared(*SUITED_TO_DATA),
    "peak": PLAIN | LikelihoodState.edit(view="weights", solid=True),
    "same": PLAIN | LikelihoodState.edit(view="weights", height="error"),
    "sigma": FRESH | LikelihoodState.edit(view="sigma", w0=2.6, w1=0.4, sigma=2),
    "readings": FRESH | LikelihoodState.edit(view="readings", w0=2.3, w1=0.65),
    "samples": PLAIN | LikelihoodState.edit(view="samples", draws=1, size=10, spread=1),
    "laplace": PLAIN | LikelihoodState.edit(view="noise", law="laplace"),
    "dependent": PLAIN | LikelihoodState.edit(view="noise", law="dependent"),
}
