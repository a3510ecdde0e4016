"""The guided steps of "Bias and variance"."""

from ui.lessons.bias_variance.state import BiasVarianceState

edit = BiasVarianceState.edit

SINE = edit(truth="sine", shape=None, design="fixed", n=10, sigma=0.3, seed=1)
PLAIN = SINE | edit(strength=0, against="degree", sets=12)

STEPS = {
    "bias": PLAIN | edit(view="fits", degree=1, sets=1),
    "variance": PLAIN | edit(view="fits", degree=8, sets=1),
    "truth": PLAIN | edit(view="fits", degree=1),
    "more": PLAIN | edit(view="fits", degree=5, against="n"),
    "ridge": PLAIN | edit(view="fits", degree=9, against="strength", strength=1e-7),
    "probe": PLAIN | edit(view="probe", degree=7, probe=0),
    "wild": PLAIN | edit(view="fits", degree=5, design="random"),
    "classic": PLAIN | edit(view="classic", sets=30),
}
