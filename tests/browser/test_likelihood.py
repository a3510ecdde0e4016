import numpy as np
from playwright.sync_api import expect
from scipy import stats

from tests.browser.driver import until

FIVE = "likelihood?x=0,1,2,3,4&y=1.1,2.9,5.2,6.8,9.1&w0=1&w1=2&sigma=0.5"


def test_the_likelihood_follows_a_held_slider_and_a_held_point(student):
    student.open(FIVE).reads(
        w0=1.04, w1=1.99, sigma_ml=0.146287388383, max_log_likelihood=2.51621822636
    )
    student.reads(log_likelihood=-1.34895676322)
    student.hold(30, 0, "slider-sigma")
    x, y = np.transpose(student.points())
    until(lambda: student["number-sigma"].input_value() != "0.5")
    student.settle()
    sigma = float(student["number-sigma"].input_value())
    student.reads(log_likelihood=stats.norm.logpdf(y, 1 + 2 * x, sigma).sum())
    student.page.mouse.up()
    student.hold(0, -60)
    x, y = np.transpose(student.points())
    student.reads(sigma_ml=np.std(y - np.polyval(np.polyfit(x, y, 1), x)))


def test_a_perfect_fit_is_explained(student):
    student.open("likelihood?x=0.1,0.2,0.3&y=0.3,0.6,0.9").reads(
        sigma_ml=0, max_log_likelihood=None
    )
    expect(student["note"]).to_contain_text("no maximum")


def test_one_handle_varies_y_and_the_other_the_slope(student):
    student.open("likelihood?view=readings&w0=2&w1=0.5")
    before = student.points()
    student.drag(40, 0, "vary-y")
    after = student.points()
    assert after[0][0] == before[0][0]
    assert after[0][1] > before[0][1]
    assert (after[1:], student.link()["w1"]) == (before[1:], "0.5")
    student.drag(-40, 0, "vary-w")
    w1, sigma = float(student.link()["w1"]), float(student.link()["sigma"])
    assert w1 < 0.5
    student.reads(density=stats.norm.pdf(after[0][1], 2 + w1 * after[0][0], sigma))


def test_samples_play_also_without_the_live_channel(offline_student):
    student = offline_student.open("likelihood?view=samples")
    student.reads(spread=None)
    student["draws-play"].click()
    until(lambda: int(student.link().get("draws", 1)) > 3)
    student.click("draws-play")
    assert student.value("spread") > 0
    student.click("undo")
    student.reads(spread=None)
