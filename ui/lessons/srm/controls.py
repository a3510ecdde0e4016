"""The controls for the inputs of the bounds, which several views share."""

from typing import Any

from ui.lessons.srm.state import SrmState
from ui.scene.controls import Slider
from ui.scene.fields import Field
from ui.scene.words import Words


def size_slider(field: Field[Any], words: Words) -> Slider:
    return Slider(field, words("learning.size"), low=1, high=10**6, step=1, log=True)


def vc_slider(words: Words) -> Slider:
    return Slider(SrmState.vc, words("srm.vc"), low=1, high=10**4, step=1, log=True)


def eta_slider(words: Words) -> Slider:
    return Slider(SrmState.eta, words("srm.eta"), low=1e-4, high=0.5, log=True)
