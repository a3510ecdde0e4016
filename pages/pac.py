"""Probably approximately correct: each view's formulas, and then the definition."""

from ui.lessons.pac import LESSON
from ui.server.page import Page

page = Page(LESSON)
view = page.state.view

if view == "rectangle":
    with page.section("about.errors"):
        page.formula(
            r"e_T(h) = \frac{\lvert \{\, x \in T : h(x) \ne c(x) \,\} \rvert}{N} \qquad "
            r"e_\Delta(h) = P_{x \sim \Delta} \bigl[ h(x) \ne c(x) \bigr]"
        )
        page.say("about.errors.exact")
    with page.section("about.induction"):
        page.formula(r"\forall\, x_i \in T : \quad (B \wedge h \wedge x_i) \vdash c(x_i)")
        page.say("about.induction.assumption")
        page.say("about.induction.infinite")
        page.link("shatter")

if view == "exhaust":
    with page.section("about.exhausted"):
        page.formula(r"\forall\, h \in VS_{H,T} : \quad e_\Delta(h) < \varepsilon")
        page.say("about.exhausted.why")

if view == "proof":
    with page.section("about.proof"):
        page.formula(
            r"P \le \lvert H \rvert (1 - \varepsilon)^N \le \lvert H \rvert e^{-\varepsilon N}"
            r"\le \delta \quad \Longleftarrow \quad "
            r"N \ge \frac{1}{\varepsilon} \left( \ln \lvert H \rvert + \ln \frac1\delta \right)"
        )
        page.say("about.proof.loose")
        page.derivation("about.exact")

if view == "calculator":
    with page.section("about.sizes"):
        page.say("about.sizes.typing")

if view == "agnostic":
    with page.section("about.agnostic"):
        page.formula(r"P \bigl[ e_\Delta(h) > e_T(h) + \varepsilon \bigr] \le e^{-2N\varepsilon^2}")
        page.say("about.agnostic.union")
        page.formula(
            r"P \bigl[ \exists\, h \in H : e_\Delta(h) > e_T(h) + \varepsilon \bigr]"
            r"\le \lvert H \rvert e^{-2N\varepsilon^2}"
        )
        page.say("about.agnostic.meaning")

with page.section("about.definition"):
    page.say("about.definition.symbols")
