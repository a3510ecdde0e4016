"""Underfitting and overfitting: each view has its own formulas."""

from ui.lessons.overfit import LESSON
from ui.lessons.overfit.state import OverfitState
from ui.server.page import Page

page = Page(LESSON, OverfitState.penalty, OverfitState.intercept, OverfitState.standardise)
state = page.state

if state.view in ("degree", "weights"):
    with page.section("about.polynomial"):
        page.formula(r"h(x; \mathbf w) = w_0 + w_1 x + w_2 x^2 + \dots + w_d x^d")
        page.say("about.polynomial.weights")

if state.view == "degree":
    with page.section("about.errors"):
        page.formula(
            r"E = \tfrac12 \sum_{i=1}^{N} \bigl( y_i - h(x_i) \bigr)^2 \qquad "
            r"\mathrm{MSE} = \frac{2E}{N} \qquad \mathrm{RMS} = \sqrt{\mathrm{MSE}}"
        )
        page.numbers("errors")
        page.say("about.errors.unseen")
        page.derivation("about.functions")

if state.view == "learning":
    with page.section("about.learning"):
        page.say("about.learning.method")

if state.view == "penalty":
    with page.section("about.penalty"):
        w, first = "v" if state.standardise else "w", int(not state.intercept)
        ridge = rf"\frac{{\lambda}}{{2}} \sum_{{j={first}}}^{{d}} {w}_j^2"
        lasso = rf"\lambda \sum_{{j={first}}}^{{d}} \lvert {w}_j \rvert"
        page.formula(f"J = E + {ridge if state.penalty == 'ridge' else lasso}")
        page.numbers("objective")
        page.say("about.penalty.switches")
        page.derivation("about.libraries")

if state.view == "classes":
    with page.section("about.classes"):
        page.say("about.classes.models")
