"""The state of "Loss and the error surface"."""

from collections.abc import Sequence
from typing import Literal, get_args

from core.inputs import LARGEST
from core.regression.losses import Loss
from core.regression.surface import Convention
from ui.lessons.shared.points import LineState
from ui.scene.fields import Field, choice, flag, number, numbers, whole
from ui.scene.state import Conflicts

View = Literal["surface", "losses", "slopes", "descent"]
MOST_STEPS = 200
MOST_TRIES = 30


class LossState(LineState):
    view: Field[View] = choice(get_args(View))
    """The tab that is open."""
    solid: Field[bool] = flag(False)
    """Shows the surface in 3-D, in `surface` and `losses`."""
    standardise: Field[bool] = flag(False)
    """Shows the weights of standardised x. `w0` and `w1` stay in the data's units."""
    loss: Field[Loss] = choice(get_args(Loss))
    """The loss that is shown, in `losses`."""
    factor: Field[Convention] = choice(get_args(Convention))
    """The error that is shown in `slopes`: `half` is ½Σr², `sum` is Σr² and `mean` is Σr²/N."""
    rate: Field[float | None] = number(None, low=1 / LARGEST)
    """The learning rate, in `descent`. By default it is 0.4 of the stable limit."""
    t: Field[int | None] = whole(None, 0, MOST_STEPS)
    """The step of descent that is shown, in `descent`. By default it is the last."""
    formulas: Field[bool] = flag(False)
    """Shows the view's formulas with the numbers in them, in every view but `losses`."""
    tried0: Field[Sequence[float] | None] = numbers(MOST_TRIES, group="tried")
    """The intercepts of the lines that were tried, in the chapter `tries`."""
    tried1: Field[Sequence[float] | None] = numbers(MOST_TRIES, group="tried")
    """Their slopes."""

    def conflicts(self) -> Conflicts:
        return super().conflicts() | self.unpaired(LossState.tried0, LossState.tried1)


SUITED_TO_DATA = (LossState.w0, LossState.w1, LossState.rate, LossState.t)
