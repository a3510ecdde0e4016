"""The controls of the model, of the truth and of the training sets."""

from core.regression.polynomial import MAX_DEGREE
from ui.lessons.bias_variance.state import (
    LEAST_STRENGTH,
    MOST_DRAWN,
    MOST_EXAMPLES,
    BiasVarianceState,
    Setting,
)
from ui.scene.controls import Control, Fold, NumberBox, Option, Player, Select, Slider, Switch, menu
from ui.scene.fields import Edit
from ui.scene.words import Words

LABEL_KEYS: dict[Setting, str] = {
    "degree": "learning.degree",
    "n": "learning.size",
    "strength": "bias-variance.strength",
}


def sets_player(words: Words) -> Player:
    return Player(BiasVarianceState.sets, words("bias-variance.sets"), last=MOST_DRAWN, pace=250)


def truth_menu(state: BiasVarianceState, words: Words) -> Select:
    options = [
        Option(
            name,
            words(f"bias-variance.truth.{name}"),
            BiasVarianceState.edit(truth=name, shape=None),
        )
        for name in BiasVarianceState.truth.options
    ]
    label = words("bias-variance.truth.label")
    if state.shape is None:
        return Select("truth", label, options, chosen=state.truth)
    own = Option("own", words("bias-variance.truth.own"), Edit())
    return Select("truth", label, [*options, own], chosen=own.value)


def slider_of(setting: Setting, words: Words) -> Slider:
    label = words(LABEL_KEYS[setting])
    if setting == "degree":
        return Slider(BiasVarianceState.degree, label, low=0, high=MAX_DEGREE, step=1)
    if setting == "n":
        return Slider(BiasVarianceState.n, label, low=2, high=MOST_EXAMPLES, step=1, log=True)
    return Slider(
        BiasVarianceState.strength, label, low=LEAST_STRENGTH, high=1e3, log=True, from_zero=True
    )


def other_controls(state: BiasVarianceState, words: Words, *, besides: Setting) -> list[Control]:
    """All but the slider that the view puts first. The other sliders are folded away."""
    sliders = [
        slider_of("degree", words),
        slider_of("n", words),
        Slider(BiasVarianceState.sigma, words("data.noise"), low=0, high=1, step=0.01),
        slider_of("strength", words),
    ]
    folded: list[Control] = [
        *(slider for slider in sliders if slider.id != besides),
        truth_menu(state, words),
        Switch(BiasVarianceState.log, words("learning.log_errors")),
        NumberBox(BiasVarianceState.seed, words("data.seed")),
    ]
    return [
        sets_player(words),
        menu(BiasVarianceState.design, state.design, words, "bias-variance.design"),
        Fold("more", words("learning.more"), folded),
    ]
