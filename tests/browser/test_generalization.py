import numpy as np
from playwright.sync_api import expect

from tests.browser.driver import until


def test_the_polynomial_and_its_errors_follow_a_held_point(student):
    student.open("overfit?n=12&degree=4").hold(10, -60, index=5)
    x, y = np.array(student.points()).T
    student.reads(error=np.polyfit(x, y, 4, full=True)[1][0] / 2)
    assert student.painted(x[3], np.polyval(np.polyfit(x, y, 4), x[3]))
    student.page.mouse.up()
    expect(student.reload()["true"]).to_be_visible()


def test_a_typed_polynomial_is_found_again(student):
    student.open("overfit?function=typed&noise=0&degree=2&view=weights&lang=hr")
    student.type("list-coefficients", "3; -0,5; 2")
    expect(
        student["grid-weights"].locator("tbody .sl-selected").filter(has_text="−0,5")
    ).to_have_count(1)
    student.type("list-coefficients", "1; dva")
    expect(student.page.locator(".sl-feedback").filter(has_text="dva")).to_be_visible()
    assert student.link()["coefficients"] == "3,-0.5,2"


def test_a_class_is_flipped_added_and_removed_with_its_point(student):
    student.open(
        "overfit?view=classes&classifier=tree&depth=0&px=-0.5,0,0.5&py=0,0,0&labels=1,1,1"
    ).reads(training=0)
    student["point"].nth(1).click()
    student.reads(training=1 / 3)
    student.click("add")
    assert student.link()["labels"] == "1,0,1,0"
    student["point"].first.press("Delete")
    until(lambda: student.link()["labels"] == "0,1,0")


def test_points_travel_from_the_line_to_the_polynomial(student):
    moved = student.open("fit?x=1,2,3,4&y=1,3,2,5").points()
    assert student.visit("Underfitting").points() == moved
    expect(student["select-data"]).to_have_value("unknown")


def test_reshaping_the_truth_changes_the_bias_alone(student):
    student.open("bias-variance?view=fits").reads(
        bias2=0.00652949882089315, variance=0.036, noise=0.09
    )
    student.hold(0, -60, "knot", 3)
    until(lambda: student.value("bias2") > 0.02)
    student.reads(variance=0.036)
    student.page.mouse.up()
    student.click("sets-step")
    assert student.link()["sets"] == "13"
    student.click("view-probe")
    student.drag(400, 0, "probe")
    assert student.link()["probe"] == "1"
