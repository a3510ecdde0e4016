"""Readouts that stand beside another of the same quantity."""

from ui.scene.parts import Color, Live
from ui.scene.scene import Readout
from ui.scene.words import Words


def compared(
    name: str, symbol: str, value: Live, whose: str, words: Words, *, color: Color = Color.GUIDE
) -> Readout:
    """Its name says both what it is and whose, as in "slope, your line"."""
    return Readout(name, symbol, value, f"{words(f'quantity.{symbol}')}, {whose}", color=color)
