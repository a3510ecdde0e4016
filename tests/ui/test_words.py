import re
from fractions import Fraction

import pytest

from ui.stage.parts import literal
from ui.words import words_in

ENGLISH, CROATIAN = words_in("en"), words_in("hr")


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", re.sub(r"\$[^$]+\$", "", text)))


def test_both_languages_have_every_text_with_the_same_placeholders():
    english, croatian = (
        {key: placeholders(text) for key, text in words.texts.items()}
        for words in (ENGLISH, CROATIAN)
    )
    assert english == croatian


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (0.05, "0.05"),
        (-0.0, "0"),
        (Fraction(2, 3), "0.6667"),
        (1e-6, "1×10⁻⁶"),
        (-1.23456e100, "−1.235×10¹⁰⁰"),
        (1234.5, "1235"),
        (9.99996, "10"),
        (-84999995, "−84\u202f999\u202f995"),
        (Fraction(10) ** 500, "1×10⁵⁰⁰"),
    ],
)
def test_numbers_show_significant_digits(value, shown):
    assert ENGLISH.number(value) == shown
    assert CROATIAN.number(value) == shown.replace(".", ",")


def test_text_for_plotly_is_neither_markup_nor_a_template():
    assert literal("<b>%{y}") == "&lt;b&gt;&#37;{y}"
