"""Gaussian likelihood: each view has its own formulas."""

from ui.lessons.likelihood import LESSON
from ui.server.page import Page

page = Page(LESSON)
view = page.state.view

if view in ("bells", "weights", "readings"):
    with page.section("model"):
        page.formula(
            r"p(y_i \mid x_i, \mathbf w) = \frac{1}{\sigma \sqrt{2\pi}}"
            r"\exp\left( -\frac{r_i^2}{2\sigma^2} \right)"
        )
        page.say("model.density")

if view in ("bells", "weights"):
    with page.section("product"):
        page.formula(
            r"L = \prod_{i=1}^N p(y_i \mid x_i, \mathbf w) \qquad "
            r"\ln L = -N \ln\left( \sigma \sqrt{2\pi} \right) - \frac{E}{\sigma^2}"
        )
        page.numbers("product")
        page.say("product.moral")
        page.derivation("derivation")

if view == "sigma":
    with page.section("width"):
        page.formula(r"\hat\sigma^2 = \frac{1}{N} \sum r_i^2")
        page.numbers("sigma")
        page.say("width.bias")
        page.derivation("width_derivation")

if view == "readings":
    with page.section("readings"):
        page.formula(r"\int p \, dy = 1 \qquad \int L \, dw_1 = \frac{1}{\lvert x_i \rvert}")
        page.say("readings.moral")

if view == "samples":
    with page.section("scatter"):
        page.formula(
            r"\operatorname{sd}(\hat w_1) = \frac{\sigma}{\sqrt{\sum (x_i - \bar x)^2}} \qquad "
            r"\mathbb E\left[ \hat\sigma^2 \right] = \frac{N - 2}{N}\, \sigma^2"
        )
        page.say("scatter.symbols")

if view == "noise":
    with page.section("assumptions"):
        page.formula(
            r"p(r) = \frac{1}{2b}\, e^{-\lvert r \rvert / b} \quad\Rightarrow\quad "
            r"\ln L = -N \ln(2b) - \frac{1}{b} \sum \lvert r_i \rvert"
        )
        page.say("assumptions.laplace")
        page.say("assumptions.plots")
