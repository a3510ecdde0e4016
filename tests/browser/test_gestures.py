import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import stats

FOUR = "fit?x=1,2,3,4&y=1,3,2,5"
POINTS = [[1, 1], [2, 3], [3, 2], [4, 5]]


def assert_fits_its_points(student):
    x, y = np.transpose(student.points())
    fit = stats.linregress(x, y)
    error = ((y - fit.intercept - fit.slope * x) ** 2).sum() / 2
    student.reads(w0=fit.intercept, w1=fit.slope, error=error, r2=fit.rvalue**2)
    return fit


def test_the_line_follows_while_the_point_is_held(student):
    student.open(FOUR).reads(w0=0, w1=1.1, error=1.35)
    assert student.points() == POINTS
    assert student.painted(2.5, 2.75)
    x, y = student.centre()
    student.hold(30, -200)
    assert student.centre() == pytest.approx((x + 30, y - 200), abs=1)
    fit = assert_fits_its_points(student)
    assert student.painted(1.5, fit.intercept + 1.5 * fit.slope)
    assert not student.painted(1.5, 1.65)

    student.page.mouse.up()
    student.settle()
    assert_fits_its_points(student)
    assert [float(v) for v in student.link()["y"].split(",")] == [p[1] for p in student.points()]


def test_nothing_jumps_after_a_release_and_a_second_drag_can_start_at_once(student):
    student.open(FOUR)
    ranges, (x, y) = student.ranges(), student.centre(index=1)
    student.hold(0, -120)
    student.page.mouse.up()
    student.hold(10, 40, index=1)
    student.settle()  # The first drag's answer has come, and could have done its harm.
    student.page.mouse.move(x + 20, y + 80)
    student.page.mouse.up()
    released = student.points()
    student.settle()
    assert student.centre(index=1) == pytest.approx((x + 20, y + 80), abs=1)
    assert (student.points(), student.ranges()) == (released, ranges)
    assert released[0][1] > 2


@pytest.mark.parametrize(
    ("link", "handle"), [(FOUR, "point"), (FOUR + "&view=guess", "line-handle")]
)
def test_a_handle_released_outside_the_window_stays_reachable(student, link, handle):
    student.open(link)
    ranges = student.ranges()
    student.hold(-2000, -2000, handle)
    assert student.ranges() == ranges
    student.page.mouse.up()
    student.settle()
    assert student.ranges() == ranges
    x, y = student.centre(handle)
    student.drag(0, 100, handle)
    assert student.centre(handle) == pytest.approx((x, y + 100), abs=2)


def test_a_finger_drags_a_point_on_a_phone_without_scrolling(new_student):
    student = new_student(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 800})
    x, y = student.open(FOUR).centre()
    device = student.page.context.new_cdp_session(student.page)
    for kind, dy in [("touchStart", 0), ("touchMove", -30), ("touchMove", -90), ("touchEnd", None)]:
        fingers = [] if dy is None else [{"x": x + 15, "y": y + dy}]  # A little beside the point.
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    student.settle()
    assert student.centre() == pytest.approx((x, y - 90), abs=1)
    assert student.points()[0][1] > 2
    assert_fits_its_points(student)
    student.page.touchscreen.tap(x + 150, y)
    expect(student["point"]).to_have_count(5)
    assert student["stMain"].evaluate("main => main.scrollWidth <= main.clientWidth")


def test_a_pen_drags_a_point(student):
    x, y = student.open(FOUR).centre()
    device = student.page.context.new_cdp_session(student.page)
    for kind, dy in [("mousePressed", 0), ("mouseMoved", -80), ("mouseReleased", -80)]:
        pen = {"pointerType": "pen", "button": "left", "buttons": int(kind != "mouseReleased")}
        device.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y + dy, **pen})
    assert student.centre() == pytest.approx((x, y - 80), abs=1)


def test_keys_move_remove_undo_and_redo(student):
    student.open(FOUR)["point"].nth(1).focus()
    keys = student.page.keyboard
    keys.press("ArrowUp")
    keys.press("ArrowLeft")
    moved = student.points()
    assert moved[1][0] < 2 < 3 < moved[1][1]
    assert_fits_its_points(student)
    keys.press("n")
    keys.press("Delete")
    assert student.points() == [*moved[:2], [4, 5]]
    for _ in range(3):
        keys.press("Control+z")
    assert student.points() == POINTS
    keys.press("Control+y")
    keys.press("Control+Shift+Z")
    assert student.points() == moved


def test_a_drag_is_one_undo_and_escape_cancels_it(student):
    student.open(FOUR).drag(40, -40)
    moved = student.points()
    student.hold(50, -50)
    student.page.keyboard.press("Escape")
    student.page.mouse.up()
    assert student.points() == moved
    student.click("undo")
    assert student.points() == POINTS
    expect(student["undo"]).to_be_disabled()
    student.click("redo")
    assert student.points() == moved
    student.click("reset")
    assert (len(student.points()), student.link()) == (12, {"view": "line"})
    student.click("undo")
    assert student.points() == moved


def test_points_are_added_by_a_click_and_by_the_button_and_removed(student):
    student.open(FOUR)
    student.page.mouse.click(student.centre(index=3)[0], student.centre(index=0)[1])
    assert student.points()[4] == pytest.approx([4, 1], abs=0.03)
    student.click("add")
    assert len(student.points()) == 6
    assert_fits_its_points(student)
    for _ in range(6):
        student.click("remove")
    student.reads(w0=None, w1=None, error=None, r2=None)
    assert student.link() == {"x": "", "y": ""}
    expect(student.reload()["note"]).to_contain_text("With no points")


def test_points_stay_under_the_hand_after_zooming_and_the_picture_can_be_saved(student):
    student.open(FOUR)
    ranges = student.ranges()
    student.page.get_by_role("button", name="Zoom out").click()
    student.settle()
    assert student.ranges()[0][1] > ranges[0][1]
    assert student.painted(4, 5)
    x, y = student.centre()
    student.drag(-20, 20)
    assert student.centre() == pytest.approx((x - 20, y + 20), abs=1)

    student.page.evaluate(
        "const save = Plotly.downloadImage;"
        "Plotly.downloadImage = (figure, options) => save(window.saved = figure, options); 0"
    )
    with student.page.expect_download() as download:
        student.page.get_by_role("button", name="Save as a picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    assert "best line" in student.page.evaluate("saved.data.map(trace => trace.name)")


def test_among_five_thousand_points_any_can_be_grabbed(student):
    student.open("fit?n=5000&seed=1")
    expect(student["point"]).to_have_count(1)
    first, (x, y) = student.points(), student.centre()
    student.page.mouse.click(x + 100, y - 20)
    assert student.points() != first
    student.drag(0, -60)
    student.click("add")
    expect(student["alert"]).to_contain_text("limit is 5000")
