"""Exact solution or least squares: each view has its own formulas."""

from ui.lessons.systems import LESSON
from ui.server.page import Page

page = Page(LESSON)
view = page.state.view

if view in ("verdict", "elimination"):
    with page.section("system"):
        page.formula(r"\mathbf X \mathbf w = \mathbf y")
        page.say("system.ranks")
        page.say("system.shapes")

if view == "elimination":
    with page.section("elimination"):
        page.say("elimination.reading")

if view == "normal":
    with page.section("normal_equations"):
        page.formula(r"\mathbf X^\top \mathbf X\, \mathbf w = \mathbf X^\top \mathbf y")
        page.derivation("derivation")
    with page.section("decomposition"):
        page.formula(
            r"\mathbf X = \mathbf U \boldsymbol\Sigma \mathbf V^\top \qquad "
            r"\mathbf X^+ = \mathbf V \boldsymbol\Sigma^{-1} \mathbf U^\top"
        )
        page.say("decomposition.condition")

if view == "shortest":
    with page.section("minimisers"):
        page.formula(
            r"\mathbf w = \mathbf X^+ \mathbf y + \mathbf v \qquad \mathbf X \mathbf v = \mathbf 0"
        )
        page.numbers("shortest")
        page.say("minimisers.why")

if view == "projection":
    with page.section("projection"):
        page.formula(r"\mathbf X^\top (\mathbf y - \mathbf X \mathbf w) = \mathbf 0")
        page.numbers("projection")
        page.say("projection.normal")

if view == "cost":
    with page.section("growth"):
        page.formula(r"t \;\approx\; c_1 N n^2 + c_2\, n^3")
        page.say("growth.method")
