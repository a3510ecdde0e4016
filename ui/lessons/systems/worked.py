"""Exact numbers and matrices, as worked lines write them."""

from collections.abc import Iterable
from fractions import Fraction

from core.regression.pseudoinverse import Fractions
from ui.scene.words import Words
from ui.scene.worked import Brackets, Term


def exact(value: Fraction) -> str:
    return str(value).replace("-", "−")


def exact_column(values: Iterable[Fraction]) -> Brackets:
    return Brackets([[exact(value)] for value in values])


def equals(name: str, values: Fractions, words: Words) -> list[Term]:
    """`name = matrix`, exactly if the entries are short, and otherwise rounded, with ≈."""
    table = values.reshape(len(values), -1)
    short = [[_short(value, words) for value in row] for row in table]
    if all(all(row) for row in short):
        return [f"{name} =", Brackets(short)]
    return [f"{name} ≈", Brackets([[words.number(value) for value in row] for row in table])]


def _short(value: Fraction, words: Words) -> str:
    """A short decimal or fraction that is exactly this value; "" if there is none."""
    is_short_decimal = 10**6 % value.denominator == 0 and abs(value.numerator) < 10**9
    if is_short_decimal:
        return words.number(value, digits=15)
    is_short_fraction = value.denominator < 1000 and abs(value.numerator) < 10**5
    return exact(value) if is_short_fraction else ""
