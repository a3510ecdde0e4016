"""Fit a line: the three parts of the algorithm, the closed form, and how good the line is."""

from ui.lessons.fit import LESSON
from ui.lessons.fit.state import FitState
from ui.server.page import Page

page = Page(LESSON, FitState.origin)
origin = page.state.origin

if page.state.view == "predict":
    with page.section("prediction"):
        page.numbers("prediction")

if page.state.view == "influence":
    with page.section("leverage"):
        page.formula(
            r"\ell_i = \frac{x_i^2}{\sum_j x_j^2}"
            if origin
            else r"\ell_i = \frac{1}{N} + \frac{(x_i - \bar x)^2}{\sum_j (x_j - \bar x)^2}"
        )
        page.say("leverage.symbols")

with page.section("parts"):
    page.say("parts.model")
    page.formula(r"h(x) = w_1 x" if origin else r"h(x) = w_0 + w_1 x")
    page.say("parts.loss")
    page.formula(r"r_i = y_i - h(x_i) \qquad E = \tfrac12 \sum_{i=1}^{N} r_i^2")
    page.say("parts.optimiser")

if origin:
    with page.section("origin_form"):
        page.formula(r"w_1 = \frac{\sum x_i y_i}{\sum x_i^2}")
        page.numbers("closed_form")
        page.derivation("origin_derivation")
else:
    with page.section("closed_form"):
        page.formula(
            r"w_1 = \frac{\sum x_i y_i - N \bar x \bar y}{\sum x_i^2 - N \bar x^2}"
            r"\qquad w_0 = \bar y - w_1 \bar x"
        )
        page.numbers("closed_form")
        page.derivation("derivation")

with page.section("quality"):
    page.formula(
        r"R^2 = 1 - \frac{\sum r_i^2}{\sum y_i^2}"
        if origin
        else r"R^2 = 1 - \frac{\sum r_i^2}{\sum (y_i - \bar y)^2}"
    )
    page.numbers("quality")
    page.say("quality.origin" if origin else "quality.centred")
    page.say("quality.others")
