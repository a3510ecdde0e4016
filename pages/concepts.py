"""Concepts and version spaces: each view has its own definitions."""

from ui.lessons.concepts import LESSON
from ui.server.page import Page

page = Page(LESSON)
view = page.state.view

if view == "spaces":
    with page.section("about.spaces"):
        page.say("about.spaces.counting")

if view in ("ways", "race"):
    with page.section("about.ways"):
        page.link("pac")

if view in ("version", "ways"):
    with page.section("about.version"):
        page.formula(r"VS_{H,T} = \{\, h \in H : h(x) = y \;\; \forall\, (x, y) \in T \,\}")
        page.say("about.version.boundaries")
        page.numbers("boundaries")
        page.say("about.version.votes")

if view == "bias":
    with page.section("about.bias"):
        page.say("about.bias.ways_out")
