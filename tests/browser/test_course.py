import pytest
from playwright.sync_api import expect

from ui.course import SLUGS, lesson_named


@pytest.mark.parametrize("slug", SLUGS)
def test_every_step_opens_and_fits_a_small_laptop(student, slug):
    student.open(f"{slug}?lang=hr")
    for step in range(1, len(lesson_named(slug).steps) + 1):
        student.click("step-next")
        assert student.link()["step"] == str(step)
        expect(student["alert"]).to_be_empty()
        box = student["step-next"].bounding_box()
        assert box["y"] + box["height"] <= 768


def test_points_travel_between_the_lessons(student):
    student.open("fit?x=1,2,3&y=1,3,2").drag(0, -40)
    moved = student.points()
    assert student.visit("Loss and the error surface").points() == moved
    assert student.reload().points() == moved
    assert student.visit("Exact solution").points() == moved
    student.type("cell-0-1", "9")
    assert student.visit("Gaussian likelihood").points() == [[1, 9], *moved[1:]]
    student.page.go_back()
    student.page.go_back()
    expect(student["sheet-verdict"]).to_be_visible()


def test_points_that_a_lesson_cannot_hold_are_kept_for_the_others(student):
    many = student.open("fit?n=20&seed=4").points()
    expect(student.visit("Exact solution")["alert"]).to_contain_text("limit is 12")
    student.click("view-normal")
    student.choose("example", "plane")
    assert student.visit("Gaussian likelihood").points() == many
    student.drag(0, 30)
    expect(student.visit("Exact solution")["select-example"]).to_have_value("plane")
