"""Bias and variance: the decomposition, and how its terms are found."""

from ui.lessons.bias_variance import LESSON
from ui.lessons.bias_variance.state import BiasVarianceState
from ui.server.page import Page

page = Page(LESSON, BiasVarianceState.design)

with page.section("about.terms"):
    page.formula(
        r"\mathbb E \bigl[ (y - h(x))^2 \bigr]"
        r"= \underbrace{\bigl( \bar h(x) - f(x) \bigr)^2}_{b^2}"
        r"+ \underbrace{\mathbb E \bigl[ (h(x) - \bar h(x))^2 \bigr]}_{\mathrm{var}} + \sigma^2"
    )
    if page.state.view != "classic":
        page.numbers("sum")
    page.say("about.terms.meaning")
    page.derivation("about.derivation")

if page.state.view == "classic":
    with page.section("about.classic"):
        page.say("about.classic.moral")
elif page.state.design == "fixed":
    with page.section("about.fixed"):
        page.formula(
            r"b^2 = \frac{\lVert \mathbf S \mathbf f - \mathbf f \rVert^2}{N} \qquad "
            r"\mathrm{var} = \frac{\sigma^2}{N} \sum_{i,j} S_{ij}^2"
        )
        page.say("about.fixed.simple")
else:
    with page.section("about.random"):
        page.say("about.random.wild")
