"""What we rely on in Plotly, and what other browsers need."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import PHONE
from tests.oracles import ROOT

PRIVATE_FIELDS = """(graph) => {
  const { xaxis, yaxis, _size, dragmode } = graph._fullLayout;
  const box = graph.querySelector(".nsewdrag").getBBox();
  return {
    told: [xaxis._offset, yaxis._offset, xaxis._length, yaxis._length, _size.w, _size.h],
    drawn: [box.x, box.y, box.width, box.height, box.width, box.height],
    dragmode,
  };
}"""
SMALL_FIELDS = """() => [...document.querySelectorAll("input, select, textarea")]
  .filter((each) => !["checkbox", "radio", "range", "file"].includes(each.type))
  .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 16)
  .map((each) => each.outerHTML)"""


def test_plotlys_private_fields_mean_what_we_take_them_to(student):
    scripts = "".join(path.read_text() for path in (ROOT / "ui/stage").rglob("*.js"))
    used = set(re.findall(r"(?:\.|[{,] )(_[a-z]\w+)", scripts))
    assert used <= set(re.findall(r"_\w+", PRIVATE_FIELDS))

    figure = student.open("fit?view=line")["figure-data"]
    figure.get_by_label("Shift the view").click()
    fields = figure.locator(".sl-graph").evaluate(PRIVATE_FIELDS)
    assert fields["told"] == pytest.approx(fields["drawn"], abs=0.5)
    assert fields["dragmode"] == "pan"


def test_no_field_is_so_small_that_an_iphone_zooms_in_on_it(new_student):
    student = new_student(**PHONE).open("systems?view=verdict")
    student.click("test")
    student.click("share")
    student.click("scenes-add")
    for size in ({"width": 390, "height": 800}, {"width": 932, "height": 430}):
        student.page.set_viewport_size(size)
        assert student.page.evaluate(SMALL_FIELDS) == []


def test_no_underline_is_written_in_the_shorthand_that_webkit_drops():
    styles = "".join(path.read_text() for path in (ROOT / "ui").rglob("*.css"))
    assert re.findall(r"text-decoration: \w+ .*", styles) == []


def test_every_page_names_its_language(student):
    html = student.page.locator("html")
    student.page.goto(f"{student.base}/?lang=hr")
    expect(html).to_have_attribute("lang", "hr")
    student.page.goto(f"{student.base}/glossary?lang=hr")
    expect(html).to_have_attribute("lang", "hr")
    student.page.locator(".st-key-lang").get_by_text("en").click()
    expect(html).to_have_attribute("lang", "en")
