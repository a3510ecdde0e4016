import os

import pytest

from tests.oracles import ROOT
from ui.lesson import READY, lesson_named

AXE = ROOT / "node_modules/axe-core/axe.min.js"
FINDINGS = """async () => (await axe.run('.sl-stage', {resultTypes: ['violations']})).violations
  .filter(({ impact }) => ['serious', 'critical'].includes(impact))
  .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 110)}`))"""
SPILL = """() => [...document.querySelectorAll('.sl-stage > *, .sl-panels > *, .sl-controls > *')]
  .filter((each) => each.getBoundingClientRect().right > innerWidth)
  .map((each) => each.className)"""


@pytest.mark.skipif(not AXE.exists() and not os.environ.get("CI"), reason="axe-core needs npm")
@pytest.mark.parametrize("slug", READY)
def test_every_view_fits_a_phone_and_passes_axe_in_both_themes(new_student, slug):
    student = new_student(viewport={"width": 390, "height": 800}, has_touch=True).open(
        f"{slug}?lang=hr"
    )
    student.page.add_script_tag(path=AXE)
    found = []
    for view in lesson_named(slug).views:
        student[f"view-{view}"].tap()
        student.settle()
        found += student.page.evaluate(SPILL) + student.page.evaluate(FINDINGS)
    dark = new_student(color_scheme="dark").open(f"{slug}?task=3")
    dark.page.add_script_tag(path=AXE)
    assert sorted({*found, *dark.page.evaluate(FINDINGS)}) == []
