"""Controls and legends that the lessons on learning from samples have in common."""

from typing import Any

from ui.scene.controls import Button, Slider
from ui.scene.fields import Edit, Field
from ui.scene.marks import Dots, Mark
from ui.scene.parts import Color
from ui.scene.state import next_seed
from ui.scene.words import Words


def resample(field: Field[int], seed: int, words: Words, also: Edit | None = None) -> Button:
    """The button that draws new data from the next seed."""
    return Button("resample", words("data.resample"), field.to(next_seed(seed)) | (also or Edit()))


def epsilon_slider(field: Field[Any], words: Words) -> Slider:
    return Slider(field, words("learning.epsilon"), low=1e-3, high=0.5, log=True)


def delta_slider(field: Field[Any], words: Words) -> Slider:
    return Slider(field, words("learning.delta"), low=1e-4, high=0.5, log=True)


def class_key(words: Words) -> list[Mark]:
    """The legend's entries for labeled points."""
    return [
        Dots([], [], Color.POINT, words("learning.positive")),
        Dots([], [], Color.POINT, words("learning.negative"), symbol="circle-open"),
    ]
