"""Bounds and structural risk minimisation: each view has its own formulas."""

from ui.lessons.srm import LESSON
from ui.server.page import Page

page = Page(LESSON)
view = page.state.view

if view == "blumer":
    with page.section("about.blumer"):
        page.formula(
            r"N \ge \frac{1}{\varepsilon} \left( 4 \log_2 \frac{2}{\delta}"
            r"+ 8\, VC(H) \log_2 \frac{13}{\varepsilon} \right)"
        )
        page.numbers("blumer")
        page.say("about.blumer.limits")
else:
    with page.section("about.vapnik"):
        page.formula(
            r"e_\Delta(h) \le e_T(h) + \sqrt{\frac{VC(H) \left( \ln \frac{2N}{VC(H)} + 1 \right)"
            r"- \ln \frac{\eta}{4}}{N}}"
        )
        page.numbers("bound")
        page.say("about.vapnik.limits")

if view not in ("vapnik", "blumer"):
    with page.section("about.srm"):
        page.say("about.srm.shared")

if view in ("run", "ranking", "compare"):
    with page.section("about.intervals"):
        page.formula(r"e_\Delta = \rho + (1 - 2\rho)\, \lambda")
        page.derivation("about.fitting")

if view == "compare":
    with page.section("about.rivals"):
        page.say("about.rivals.verdict")
