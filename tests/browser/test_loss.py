import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.driver import until

TWO_FRAMES = "await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame)"
FOUR = "loss?x=-1,0,1,3&y=1,3,2,5&w0=1&w1=0"


@pytest.mark.parametrize("standardise", [0, 1])
def test_the_dot_and_the_line_move_each_other(student, standardise):
    student.open(f"{FOUR}&standardise={standardise}")
    (x, y), handle = student.centre("dot"), student.centre("line-handle", 1)
    student.drag(30, -40, "dot")
    assert student.centre("dot") == pytest.approx((x + 30, y - 40), abs=1.5)
    assert student.centre("line-handle", 1)[1] < handle[1]
    w0, w1 = (float(student.link()[name]) for name in ("w0", "w1"))
    student.reads(own_error=sum((b - w0 - w1 * a) ** 2 for a, b in student.points()) / 2)
    student.reads(own_w1=float(student["dot"].get_attribute("data-y")))
    student.hold(0, 60, "line-handle", 1)
    until(lambda: student.centre("dot")[1] > y - 38)


def test_the_line_can_be_lifted_anywhere_and_the_dot_snaps_to_the_minimum(student):
    student.open("loss?x=-1,0,1&y=0,1,5&w0=2&w1=0&view=slopes")  # The best line is 2 + 2.5x.
    (left, y), (right, _) = (student.centre("line-handle", k) for k in (0, 1))
    student.page.mouse.move(0.7 * left + 0.3 * right, y)
    student.page.mouse.down()
    student.page.mouse.move(right, y - 40)
    student.page.mouse.up()
    student.settle()
    assert (student.value("own-w0") > 2.5, student.value("own-w1")) == (True, 0)

    graph = student["figure-weights"].locator(".sl-graph")
    scale = graph.evaluate("g => g._fullLayout.xaxis.c2p(1) - g._fullLayout.xaxis.c2p(0)")
    student.drag((2 - student.value("own-w0")) * scale + 2, -2.5 * scale + 2, "dot")
    student.reads(slope0=0, slope1=0)


def test_a_held_point_moves_the_minimum_and_not_the_students_line(student):
    student.open("loss?view=surface")
    own, ranges = student.value("own-w0"), student.ranges("weights")
    student.hold(0, -200)
    w1, w0 = np.polyfit(*np.transpose(student.points()), 1)
    student.reads(w0=w0, w1=w1, own_w0=own)
    until(lambda: student.painted(w0, w1, "weights"))
    assert student.ranges("weights") == ranges


def test_descent_steps_plays_as_one_undo_and_names_divergence(student):
    student.open(FOUR + "&view=descent&rate=0.1&t=0").click("t-step")
    student.reads(descent_w0=1.7, descent_w1=1.3)  # Σr = 7 and Σxr = 13 at the start.
    student["t-play"].click()
    expect(student["t-step"]).to_be_disabled()
    expect(student["t-play"]).to_have_text("Play")
    student.settle()
    assert student.value("descent-w1") == pytest.approx(student.value("w1"), rel=1e-3)
    student.click("undo")
    student.reads(descent_w0=1.7)
    expect(student["mark-rate"]).to_contain_text("0.1652")  # 2 / (7.5 + √21.25)
    student.type("number-rate", "0,2")
    expect(student["note"]).to_contain_text("diverges")


def test_a_surface_follows_a_drag_and_its_link_keeps_its_angle(student):
    def picture():
        student.page.evaluate(f"async () => {{ {TWO_FRAMES} }}")
        return student["figure-surface"].locator(".sl-overlay").evaluate("c => c.toDataURL()")

    student.open(FOUR + "&solid=1").settle()
    first = picture()
    student.drag(60, 20, "figure-surface")
    until(lambda: "angle" in student.link())
    turned = picture()
    assert turned != first
    student.reload().settle()
    until(lambda: picture() == turned)
    student.hold(0, -40)
    student.settle()
    held = picture()
    student.page.mouse.move(*np.add(student.centre(), (0, -40)))
    until(lambda: picture() != held)
