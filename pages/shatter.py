"""Shattering and VC dimension: each view has its own definitions."""

from ui.lessons.shatter import LESSON
from ui.lessons.shatter.state import ShatterState
from ui.server.page import Page

page = Page(LESSON, ShatterState.exercise)
topic = page.state.exercise if page.state.view == "exercises" else page.state.view

if topic in ("gallery", "labeling"):
    with page.section("about.shattering"):
        page.formula(r"\bigl| \{\, (h(x_1), \dots, h(x_N)) : h \in H \,\} \bigr| = 2^N")
        page.say("about.shattering.boundary")
        page.derivation("about.exact")

if topic in ("gallery", "game", "dimension"):
    with page.section("about.vc"):
        page.formula(
            r"VC(H) \ge N \iff \exists\, x_1, \dots, x_N \;\; \forall\, y_1, \dots, y_N \;\;"
            r"\exists\, h \in H : \; h(x_1) = y_1, \dots, h(x_N) = y_N"
        )
        page.say("about.vc.order")

if topic == "growth":
    with page.section("about.growth"):
        page.formula(r"\Pi(N) \le \Phi(N) = \sum_{i=0}^{d} \binom{N}{i} \qquad d = VC(H)")
        page.numbers("sauer")
        page.say("about.growth.meaning")
        page.derivation("about.maxima")

if topic == "sine":
    with page.section("about.sine"):
        page.formula(
            r"x_i = 2^{-i} \qquad \theta = \pi \Bigl( 1 + \sum_{i=1}^{m} (1 - y_i)\, 2^i \Bigr)"
        )
        page.numbers("theta")
        page.say("about.sine.why")

if topic == "planes":
    with page.section("about.planes"):
        page.formula(r"2 \sum_{i=0}^{n} \binom{N - 1}{i}")
        page.numbers("cover")
    with page.section("about.perceptron"):
        page.numbers("plane")

if topic == "trees":
    with page.section("about.trees"):
        page.say("about.trees.method")

if topic == "network":
    with page.section("about.network"):
        page.numbers("network")
        page.say("about.network.size")
