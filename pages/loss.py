"""Loss and the error surface: each view has its own formulas."""

from ui.lessons.loss import LESSON
from ui.server.page import Page

page = Page(LESSON)
view = page.state.view

if view == "surface":
    with page.section("bowl"):
        page.formula(r"E(w_0, w_1) = E^* + \tfrac12 \left( N a^2 + S_{xx}\, b^2 \right)")
        page.numbers("bowl")
        page.say("bowl.symbols")
        page.derivation("bowl_derivation")

if view == "losses":
    with page.section("three"):
        page.say("three.signed")
        page.formula(r"\sum r_i = N \left( \bar y - h(\bar x) \right)")
        page.say("three.absolute")
        page.formula(r"\sum \lvert r_i \rvert")
        page.say("three.squared")
        page.formula(r"E = \tfrac12 \sum r_i^2")
        page.derivation("absolute_method")

if view == "slopes":
    with page.section("gradient"):
        page.formula(
            r"\nabla E = \left( \frac{\partial E}{\partial w_0}, \frac{\partial E}{\partial w_1}"
            r"\right) = \left( -\sum r_i,\; -\sum x_i r_i \right)"
        )
        page.numbers("gradient")
        page.say("gradient.factor")

if view == "descent":
    with page.section("descent"):
        page.formula(r"\mathbf w \leftarrow \mathbf w - \eta\, \nabla E(\mathbf w)")
        page.numbers("descent")
        page.say("descent.limit")
        page.formula(r"0 < \eta < \frac{2}{\lambda_{\max}}")
        page.derivation("limit_derivation")

with page.section("standardising"):
    page.formula(r"z = \frac{x - \bar x}{s} \qquad h = v_0 + v_1 z")
    page.say("standardising.back")
