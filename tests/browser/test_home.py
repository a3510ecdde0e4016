import re

import numpy as np
import pytest
from playwright.sync_api import expect

from ui.course import SLUGS


def test_the_home_page_fits_a_line_shows_the_course_and_leads_back_to_the_last_chapter(student):
    student.open("loss").click("next")
    student.go_home()
    before = student["home-line"].get_attribute("d")
    student.hold(0, 80, "home-point")
    student.page.mouse.up()
    drawn = student["home-line"].get_attribute("d")
    x0, y0, x1, y1 = map(float, re.split("[ L]", drawn[1:]))
    places = student["home-point"].evaluate_all(
        "all => all.map(p => [p.cx, p.cy].map(c => c.baseVal.value))"
    )
    assert drawn != before
    assert np.polyval(np.polyfit(*np.transpose(places), 1), [x0, x1]) == pytest.approx(
        [y0, y1], abs=0.01
    )

    for slug in SLUGS:
        picture = student[f"card-{slug}"].locator("img")
        picture.scroll_into_view_if_needed()
        expect(picture).to_have_js_property("naturalWidth", 480)
    student["continue"].click()
    expect(student.arrive()["chapter"]).to_have_attribute("data-value", "tries")


def test_on_a_phone_the_menu_closes_and_the_tap_beside_it_adds_no_point(new_student):
    student = new_student(viewport={"width": 390, "height": 750}, has_touch=True, is_mobile=True)
    before = student.open("fit?view=line").points()
    link = student["stSidebarNavLink"].filter(has_text="Loss and")
    student["stExpandSidebarButton"].tap()
    expect(student["stSidebarCollapseButton"]).to_be_in_viewport()
    expect(student.page.locator(".st-key-lang")).to_be_hidden()
    student.page.touchscreen.tap(350, student.centre("figure-data")[1])
    expect(link).not_to_be_in_viewport()
    assert student.points() == before

    student["stExpandSidebarButton"].tap()
    link.tap()
    expect(student["chapter"]).to_have_attribute("data-value", "dot")
    expect(link).not_to_be_in_viewport()
    student.click("explore")
    for figure in ("data", "weights"):
        expect(student[f"figure-{figure}"]).to_be_in_viewport(ratio=1)
