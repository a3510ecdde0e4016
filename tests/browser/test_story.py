"""The form of a story, on "Fit a line"."""

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import stats

from tests.browser.driver import until
from ui.course import SLUGS
from ui.lessons.fit.story import DEFAULT, STORY
from ui.lessons.likelihood.story import MIDDLE
from ui.scene.story import Goal

CHAPTERS = {name: each for name, each in STORY.chapters.items() if not each.gathering}
SMALLEST_TEXT = """() => Math.min(
  ...[...document.querySelectorAll('.sl-told :is(p, h2, button), svg text')]
  .filter((each) => each.checkVisibility())
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
PRESS_TWICE = """() => [1, 2].map(() =>
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', bubbles: true })))"""


def is_at(student, name):
    expect(student["chapter"]).to_have_attribute("data-value", name)


def stop(student):
    return student["stop"].locator("visible=true").last


def test_a_bare_link_opens_the_story_whose_chapters_all_fit_a_laptop(student):
    assert student.open("fit").points() == np.column_stack([DEFAULT.x, DEFAULT.y]).tolist()
    student.reads(w1=np.polyfit(DEFAULT.x, DEFAULT.y, 1)[0])
    for name in CHAPTERS:
        is_at(student, name)
        assert student.link() == {"chapter": name}
        figure = student["figure-data"].bounding_box()
        assert figure["width"] * figure["height"] > 1366 * 768 / 3
        for part in ("figure-data", "chapter", "next"):
            expect(student[part]).to_be_in_viewport(ratio=1)
        if name != "recap":
            student.click("next")
    expect(student["next"]).to_be_disabled()
    student.open("fit").click("resume")
    is_at(student, "recap")


def test_answers_and_goals_move_a_chapter_on_and_outlast_a_reload(student):
    student.open("fit?chapter=squares")["option"].first.click()
    expect(student["reply"].first).to_contain_text("Not quite. The side doubles.")
    student.hold(0, 400, index=4)
    x, y = np.transpose(student.points())
    error = ((y - 2.5 - 0.5 * x) ** 2).sum() / 2
    expect(student["chapter"].locator("[data-live=own-error]")).to_have_text(f"{error:.3g}")
    expect(stop(student)).to_have_attribute("data-value", "open")
    student.page.mouse.up()
    expect(stop(student)).to_have_attribute("data-value", "right")
    expect(student.reload()["chapter"]).to_contain_text("Small misses are nearly free")
    assert student.points()[4][1] == y[4]

    student["chapters"].select_option("weights")
    student.type("estimate", "5")
    expect(stop(student)).to_contain_text("Not quite. The answer is 6. That is only the rise")
    student["chapters"].select_option("predict")
    student.drag(0, -400, "guess")
    student.click("check")
    expect(student["reply"].locator("visible=true")).to_contain_text("The line says less, 33.7")
    student["reveal"].last.click()
    student.reads(probe_x=5)
    expect(student["chapter"]).to_contain_text("extrapolation")


def test_a_goal_that_is_met_already_passes_and_a_clicker_can_go_back_behind_it(student):
    student.open("fit?chapter=guess&view=guess&w0=2.33&w1=0.645&present=1")
    expect(student["option"]).to_have_count(3)
    student.page.keyboard.press("PageDown")
    expect(student["chapter"]).to_contain_text("least squares")
    for _ in range(3):
        student.page.keyboard.press("PageUp")
        student.settle()
    assert student.link() == {"chapter": "guess", "present": "1"}


def test_the_language_changes_in_the_middle_of_a_chapter_that_explore_returns_to(student):
    student.open("fit?chapter=residuals&passed=1").page.get_by_text("hr", exact=True).click()
    expect(student["chapter"]).to_contain_text("Zbroj je 0,071")
    student.click("explore")
    student.click("story")
    expect(student["reply"].first).to_contain_text("Ne baš. Tako bi bilo")


def test_a_word_and_its_mark_light_each_other(student):
    word = student.open("fit?chapter=mean").page.locator("[data-mark=mean]")
    ink = """canvas => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
      .data.reduce((sum, value, i) => sum + (i % 4 === 3 && value === 255), 0)"""
    overlay = student["figure-data"].locator(".sl-overlay")
    until(lambda: overlay.evaluate(ink) > 900)
    word.focus()
    until(lambda: 0 < overlay.evaluate(ink) < 400)
    word.blur()
    (x0, y0), (x1, y1) = student.centre(index=9), student.centre(index=10)
    across = (DEFAULT.x.mean() - DEFAULT.x[9]) / (DEFAULT.x[10] - DEFAULT.x[9])
    up = (DEFAULT.y.mean() - DEFAULT.y[9]) / (DEFAULT.y[10] - DEFAULT.y[9])

    def is_lit():
        student.page.mouse.move(x0 + across * (x1 - x0), y0 + up * (y1 - y0))
        return "sl-lit" in word.get_attribute("class")

    until(is_lit)


def test_each_chapter_and_explore_keep_their_own_points(student):
    student.open("fit?x=1,2,3&y=1,3,2").click("story")
    student.drag(0, -60)
    moved = student.points()
    student["chapters"].select_option("measures")
    is_at(student, "measures")
    student.drag(0, -60)
    expect(student["strayed"]).to_be_visible()
    student.click("restore")
    expect(student["strayed"]).to_be_hidden()
    student.click("test")
    expect(student["task-question"]).to_be_visible()
    student.click("explore")
    assert student.points() == [[1, 1], [2, 3], [3, 2]]
    student.click("story")
    student["chapters"].select_option("trend")
    is_at(student, "trend")
    assert student.points() == moved
    student.click("carry")
    expect(student["menu-data"]).to_be_visible()
    assert student.points() == moved
    student.click("undo")
    assert len(student.points()) == 3
    assert student.page.evaluate("Object.keys(localStorage).filter(k => k.includes('table'))") == []


@pytest.mark.parametrize(
    ("link", "chapter", "count"),
    [("step=4", "measures", 60), ("step=1&squares=1&x=1,2,3&y=1,3,2", "squares", 3)],
)
def test_a_link_to_a_step_opens_its_chapter(student, link, chapter, count):
    is_at(student.open(f"fit?{link}"), chapter)
    assert len(student.points()) == count


def test_an_embedded_lesson_opens_explore_which_a_reload_keeps(student):
    expect(student.open("fit?embed=true")["explore"]).to_have_attribute("aria-pressed", "true")
    assert student.link() == {"view": "line", "embed": "true"}


def test_a_clicker_reaches_every_line_in_large_type_and_goes_on_to_the_next_lesson(new_student):
    student = new_student(viewport={"width": 1920, "height": 1080}).open("fit?present=1")
    keys = student.page.keyboard
    seen = []
    while student.page.url.partition("?")[0].endswith("fit"):
        student.settle()
        seen.append(student["chapter"].get_attribute("data-value"))
        assert student.page.evaluate(SMALLEST_TEXT) >= 24
        assert student["chapter"].evaluate("text => text.scrollHeight <= text.clientHeight")
        is_goal = student.page.locator(".sl-goal-stop[data-value=open]").count()
        if is_goal:  # A second press ends the demonstration.
            student.page.evaluate(PRESS_TWICE)
        else:
            keys.press("PageDown")
    assert list(dict.fromkeys(seen)) == list(CHAPTERS)
    assert seen.count("formula") == 6
    student.page.wait_for_url("**/loss?*present=1")


def test_presses_wait_for_a_lesson_that_is_loading_and_a_clicker_can_go_back_to_the_last(student):
    student.open("fit?chapter=recap&passed=0&present=1").page.evaluate(PRESS_TWICE)
    student.page.wait_for_url("**/loss?chapter=dot&passed=0&present=1")
    for _ in range(2):
        student.page.keyboard.press("PageUp")
    is_at(student, "recap")


def test_tries_stay_in_weight_space_and_a_played_descent_reaches_its_goal(student):
    student.open("loss?chapter=tries")
    for dx, dy in ((60, 0), (60, -60), (60, 0), (0, -90), (-90, 0)):
        student.drag(dx, dy, "dot")
    expect(student["option"]).to_have_count(3)
    assert len(student.link()["tried0"].split(",")) == 5
    student["chapters"].select_option("descent")
    student["t-play"].click()
    expect(student["chapter"]).to_contain_text("The steps shrink")


def test_the_whole_story_is_one_page_with_its_figures(student):
    student.open("fit?lang=hr")["chapters"].select_option("*")
    page = student["handout"]
    expect(page.get_by_role("button", name="Ispiši")).to_be_enabled()
    goals = sum(isinstance(ask, Goal) for each in CHAPTERS.values() for ask in each.asks.values())
    expect(page.locator(".xtitle")).to_have_count(len(CHAPTERS) + goals)
    expect(page).to_contain_text("Njegova je pogreška 4,58")
    student["handout-close"].click()
    is_at(student, "trend")
    expect(student["chapters"]).to_be_focused()


def test_a_chapter_opened_by_its_link_speaks_of_the_point_that_it_draws(student):
    density = stats.norm.pdf(DEFAULT.y[MIDDLE], 3.2 + 0.2 * DEFAULT.x[MIDDLE])
    student.open("likelihood?chapter=bell").settle()
    expect(student["chapter"].locator("[data-live=density]")).to_have_text(f"{density:.3g}")


@pytest.mark.parametrize("width", [880, 1366])
def test_the_longest_title_leaves_every_button_of_the_header_free(new_student, width):
    student = new_student(viewport={"width": width, "height": 768}).open("srm?lang=hr")
    for name in ("explore", "test", "reset", "carry"):
        student[name].click(trial=True)


def test_every_lesson_opens_on_few_controls(student):
    for slug in SLUGS:
        controls = student.open(slug)["stage"].locator("button, select, input, a")
        assert 0 < controls.locator("visible=true").count() <= 14, slug
