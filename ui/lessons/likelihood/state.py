"""The state of "Gaussian likelihood"."""

from typing import Literal, get_args

from core.inputs import LARGEST
from core.regression.sampling import DRAWS
from ui.lessons.shared.points import LineState
from ui.scene.fields import Field, choice, flag, number, whole

View = Literal["bells", "weights", "sigma", "readings", "samples", "noise"]
Height = Literal["log", "plain", "error"]
Law = Literal["laplace", "heavy", "unequal", "dependent", "gauss", "own"]
FEWEST_EXAMPLES, MOST_EXAMPLES = 3, 200


class LikelihoodState(LineState):
    view: Field[View] = choice(get_args(View))
    """The tab that is open."""
    sigma: Field[float | None] = number(None, low=1 / LARGEST)
    """The student's σ, the width of the noise. By default it is about a seventh of the y axis."""
    solid: Field[bool] = flag(False)
    """Shows a 3-D figure too: the ridge in `bells`, or the surface in `weights`."""
    height: Field[Height] = choice(get_args(Height))
    """What `weights` and `sigma` draw: `log` is ln L, and `plain` is L over its peak.

    `error` is −ln L beside E, in `weights` only.
    """
    formulas: Field[bool] = flag(False)
    """Shows the formulas with the numbers in them, in `bells`, `weights` and `sigma`."""
    size: Field[int] = whole(10, FEWEST_EXAMPLES, MOST_EXAMPLES)
    """N, the number of points in each sample, in `samples`."""
    spread: Field[float] = number(1.0, low=0.01, high=100)
    """The true σ of the noise, in `samples`."""
    draws: Field[int] = whole(1, 0, DRAWS)
    """The number of samples, in `samples`."""
    law: Field[Law] = choice(get_args(Law))
    """The kind of noise that is simulated, in `noise`. `own` examines the student's points."""
    sample: Field[int] = whole(0, 0, DRAWS - 1)
    """Which sample of that kind of noise is shown, in `noise`."""


SUITED_TO_DATA = (LikelihoodState.w0, LikelihoodState.w1, LikelihoodState.sigma)
