import pytest
from playwright.sync_api import expect

from ui.course import SLUGS, lesson_named


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if lesson_named(slug).steps])
def test_every_step_opens_and_fits_a_small_laptop(student, slug):
    student.open(f"{slug}?lang=hr")
    for step in range(1, len(lesson_named(slug).steps) + 1):
        student.click("step-next")
        assert student.link()["step"] == str(step)
        expect(student["alert"]).to_be_empty()
        box = student["step-next"].bounding_box()
        assert box["y"] + box["height"] <= 768
