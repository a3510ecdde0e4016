"""Several features: each view has its own formulas."""

from ui.lessons.features import LESSON
from ui.server.page import Page

page = Page(LESSON)
view = page.state.view

if view == "plane":
    with page.section("about.plane"):
        page.formula(r"h(\mathbf x; \mathbf w) = w_0 + w_1 x_1 + w_2 x_2")
        page.numbers("plane")
        page.say("about.plane.reading")

if view == "design":
    with page.section("about.design"):
        page.formula(
            r"h(\mathbf x; \mathbf w) = w_0 x_0 + w_1 x_1 + \dots + w_n x_n"
            r"= \mathbf w^\top \mathbf x \qquad \mathbf w = \mathbf X^+ \mathbf y"
        )
        page.say("about.design.features")

if view == "kinds":
    with page.section("about.kinds"):
        page.say("about.kinds.residuals")

if view == "weights":
    with page.section("about.weights"):
        page.formula(
            r"s^2 = \frac{\sum r_i^2}{N - n - 1} \qquad "
            r"\mathrm{SE}_j = s \sqrt{(\mathbf X^\top \mathbf X)^{-1}_{jj}} \qquad "
            r"t_j = \frac{w_j}{\mathrm{SE}_j}"
        )
        page.say("about.weights.columns")

if view == "predict":
    with page.section("about.predict"):
        page.formula(r"h \pm t^* s \sqrt{\ell} \qquad\qquad h \pm t^* s \sqrt{1 + \ell}")
        page.say("about.predict.caution")

if view == "collinear":
    with page.section("about.collinear"):
        page.say("about.collinear.condition")
        page.link("systems")
