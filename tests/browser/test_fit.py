import numpy as np
import pytest
import statsmodels.api as sm
from playwright.sync_api import expect

from tests.browser.driver import until

FOUR = "fit?x=1,2,3,4&y=1,3,2,5"


def test_your_line_is_scored_against_a_best_line_that_can_hide(student):
    student.open(FOUR + "&view=guess&hide=1&w0=1&w1=0&formulas=1")
    student.reads(own_error=10.5, error=1.35, w0=None, w1=None)
    assert not student.painted(3.5, 3.85)
    expect(student["figure-worked"]).to_contain_text("hidden")

    other = student.centre("line-handle", 0)
    student.hold(0, -150, "line-handle", 1)
    assert student.centre("line-handle", 0) == pytest.approx(other, abs=1.5)
    w0, w1 = student.value("own-w0"), student.value("own-w1")
    assert w1 > 0.5
    student.reads(own_error=sum((y - w0 - w1 * x) ** 2 for x, y in student.points()) / 2)
    student.page.mouse.up()
    student.click("switch-hide")
    student.reads(w1=1.1)
    assert student.painted(3.5, 3.85)


def test_squares_are_square_on_screen(student):
    student.open("fit?x=0,500,1000&y=0,3,0&squares=1")  # The line is y = 1.
    (left, _), (middle, top), (_, bottom) = (student.centre(index=i) for i in (0, 1, 2))
    side = (bottom - top) * 2 / 3 * 500 / (middle - left)
    assert student.painted(500 - 0.97 * side, 2)
    assert not student.painted(500 - 1.03 * side, 2)


def test_layers_and_the_closed_form_follow_a_held_point(student):
    student.open(FOUR + "&mean=1&more=1&formulas=1")
    expect(student["figure-worked"]).to_contain_text("33 − 4 · 2.5 · 2.75 / 30 − 4 · 2.5²")
    student.hold(0, -100)
    x, y = np.transpose(student.points())
    mse = sm.OLS(y, sm.add_constant(x)).fit().ssr / 4
    student.reads(mean_y=y.mean(), r=np.corrcoef(x, y)[0, 1], mse=mse)
    expect(student["figure-worked"]).to_contain_text(f"Σxy = {x @ y:g};")


def test_the_probe_predicts_and_the_line_can_be_held_at_the_origin(student):
    student.open("fit?x=1,2,3&y=3,5,7&view=predict&probe=2").reads(prediction=5)
    student.hold(80, 0, "probe")
    assert student.value("probe-x") > 2
    student.reads(prediction=1 + 2 * student.value("probe-x"))
    student.page.mouse.up()
    student.type("number-probe", "10")
    student.reads(prediction=21)
    expect(student["note"]).to_contain_text("beyond the data")
    student.click("switch-origin")
    student.reads(w0=0, w1=34 / 14, prediction=340 / 14)
    student.click("switch-formulas")
    expect(student["figure-worked"]).to_contain_text("34 / 14")


def test_python_answers_during_a_drag(student):
    student.open(FOUR + "&view=influence")
    frame = student.value("frame")
    student.hold(-60, 30, index=3)
    x, y = np.transpose(student.points())
    leverage = sm.OLS(y, sm.add_constant(x)).fit().get_influence().hat_matrix_diag[3]
    student.reads(leverage=leverage, w0_without=1, w1_without=0.5)
    assert student.value("frame") > frame


def test_without_the_live_channel_everything_follows_a_drag_by_post(offline_student):
    student = offline_student.open(FOUR + "&view=influence")
    student.hold(100, -50)
    x, y = np.transpose(student.points())
    fit = sm.OLS(y, sm.add_constant(x)).fit()
    student.reads(w1=fit.params[1], leverage=fit.get_influence().hat_matrix_diag[0])
    expect(student["stage"]).to_have_attribute("data-live", "false")
    student.page.mouse.up()
    student.choose("data", "anscombe1")
    assert len(student.points()) == 11
    student.visit("Fit a line")
    assert len(student.points()) == 11


@pytest.mark.parametrize(
    ("link", "why"),
    [("x=1&y=2", "every line through this one point"), ("x=2,2,2&y=1,2,4", "all x are equal")],
)
def test_where_no_line_is_best_the_page_says_why(student, link, why):
    student.open(f"fit?{link}").reads(w0=None, w1=None)
    expect(student["w1"]).to_have_text("undefined")
    expect(student["note"]).to_contain_text(why)
    student.drag(0, 30)
    student.reads(w0=None, w1=None)


def test_constant_labels_have_a_line_but_no_r_squared(student):
    student.open("fit?x=1,2,3&y=0.1,0.1,0.1&more=1").hold(40, 0)
    student.reads(w0=0.1, w1=0, error=0, r2=None, r=None)
    expect(student["note"]).to_contain_text("all y are equal")


def test_timestamps_keep_their_slope_during_a_drag(student):
    student.open("fit?x=1700000000,1700000060,1700000120&y=5,8,11").hold(0, -50, index=1)
    student.reads(w1=0.05)
    assert student.value("error") > 0
    expect(student["w1"]).to_have_text("0.05")


def test_a_tiny_slope_is_not_shown_as_zero(student):
    student.open("fit?x=0.001,0.002,0.003&y=1e-9,2e-9,3e-9").reads(w0=0, w1=1e-6, error=0)
    expect(student["w1"]).to_have_text("1×10⁻⁶")


def test_a_smaller_preset_leaves_no_point_over(student):
    student.open("fit?data=cars&table=1").drag(5, 5)
    student.choose("data", "anscombe4")
    assert sorted(x for x, _ in student.points()) == [8] * 10 + [19]
    expect(student["table-panel"].locator("tbody tr")).to_have_count(12)


def test_the_noise_slider_acts_before_release_and_is_one_undo(student):
    student.open("fit?view=line").click("fold-recipe")
    before = student.points()
    box = student["slider-noise"].bounding_box()
    student.hold(-box["width"], 0, "slider-noise")
    student.reads(w0=2, w1=0.8, error=0)
    student.page.mouse.up()
    until(lambda: student.link() == {"noise": "0"})
    student.click("undo")
    assert student.points() == before
    student["slider-noise"].press("ArrowRight")
    until(lambda: student.link() == {"noise": "1.05"})
    student.click("undo")
    student.type("number-n", "1000000")
    expect(student["alert"]).to_contain_text("from 0 to 5000")
    assert student.points() == before


def test_the_dark_theme_is_followed(new_student):
    student = new_student(color_scheme="dark").open("fit?view=line")
    expect(student["stage"]).to_have_attribute("data-theme", "dark")
    student.page.emulate_media(color_scheme="light")
    expect(student["stage"]).to_have_attribute("data-theme", "light")
