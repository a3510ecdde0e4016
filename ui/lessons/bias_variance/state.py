"""The state of "Bias and variance"."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, get_args

from core import InputError
from core.generalization.decomposition import Model
from core.generalization.experiment import Experiment
from core.generalization.reshaping import KNOTS, Base, resting_heights
from core.regression.polynomial import MAX_DEGREE
from ui.scene.fields import MAX_SEED, Field, choice, flag, number, numbers, whole
from ui.scene.state import Conflicts, State, completed

View = Literal["fits", "probe", "classic"]
Design = Literal["fixed", "random"]
Setting = Literal["degree", "strength", "n"]

MOST_EXAMPLES = 100
MOST_DRAWN = 50
MOST_HEIGHT = 100
LEAST_STRENGTH = 1e-8


class BiasVarianceState(State):
    view: Field[View] = choice(get_args(View))
    """The tab that is open."""
    formulas: Field[bool] = flag(False)
    """Shows the formulas with their numbers, in a view that has any."""
    truth: Field[Base] = choice(get_args(Base))
    """The true function on [−1, 1]: sin(πx), x² or 0.8x."""
    shape: Field[Sequence[float] | None] = numbers(len(KNOTS))
    """The heights of the seven handles that bend the true function, each within ±100. By default
    they lie on `truth`."""
    design: Field[Design] = choice(get_args(Design))
    """`fixed` gives evenly spaced x and exact terms; `random` gives random x and simulated ones."""
    n: Field[int] = whole(10, 1, MOST_EXAMPLES)
    """The number of examples in each training set."""
    sigma: Field[float] = number(0.3, 0, 100)
    """The standard deviation of their noise."""
    seed: Field[int] = whole(1, 0, MAX_SEED)
    """The seed that the training sets are drawn from."""
    degree: Field[int] = whole(3, 0, MAX_DEGREE)
    """The degree of the fitted polynomial."""
    strength: Field[float] = number(0.0, 0, 1e12)
    """Ridge's λ, which is 0 or at least 10⁻⁸."""
    against: Field[Setting] = choice(get_args(Setting))
    """What the terms are drawn against, in `fits`."""
    log: Field[bool | None] = flag(None)
    """Makes the axis of the terms logarithmic, in `fits`. By default it is so with random x."""
    sets: Field[int] = whole(12, 0, MOST_DRAWN)
    """How many fits are drawn."""
    probe: Field[float] = number(0.5, -1, 1)
    """The x at which the terms are taken, in the view `probe`."""

    def conflicts(self) -> Conflicts:
        found: Conflicts = {}
        if 0 < self.strength < LEAST_STRENGTH:
            found[BiasVarianceState.strength] = InputError("too_weak", low="10⁻⁸")
        return found | self.outside(BiasVarianceState.shape, -MOST_HEIGHT, MOST_HEIGHT)

    @property
    def is_log(self) -> bool:
        return self.design == "random" if self.log is None else self.log

    @cached_property
    def model(self) -> Model:
        return Model(self.n, self.degree, self.strength)

    @cached_property
    def experiment(self) -> Experiment:
        heights = tuple(completed(self.shape, resting_heights(self.truth)))
        return Experiment(self.truth, heights, self.sigma, self.seed, fixed=self.design == "fixed")
