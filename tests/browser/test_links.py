import pytest
from playwright.sync_api import expect

from core.data.points import noisy_line

DEFAULT = noisy_line(12, 1, 1)
# Each rerun has the stage set its theme. Streamlit's own "running" may be too brief to be drawn.
NOTE_A_RERUN = """(stage) => new MutationObserver(() => {
  window.reran = true;
}).observe(stage, { attributeFilter: ["data-theme"] })"""


def test_points_survive_a_reload_another_page_and_another_language(student):
    student.open("fit?view=line")
    entries = student.page.evaluate("history.length")
    student.drag(30, -60)
    moved = student.points()
    student.page.get_by_text("hr", exact=True).click()
    expect(student["undo"]).to_have_text("Poništi")
    expect(student["w1"]).to_contain_text(",")
    expect(student["fold-recipe"]).to_have_text("Veličina, šum i sjeme")
    assert student.points() == moved
    assert student.page.evaluate("history.length") == entries
    assert student.visit("Prilagodi pravac").points() == moved
    assert student.link()["lang"] == "hr"
    assert student.reload().points() == moved

    student.go_home()
    student.page.go_back()
    assert student.arrive().points() == moved
    assert [x for x, _ in student.open("fit").points()] == DEFAULT.x.tolist()


def test_choosing_the_open_lesson_in_the_menu_keeps_its_link(student):
    student.open("fit?x=1,2&y=3,5")
    student["stTopNavSection"].first.click()
    student["stage"].evaluate(NOTE_A_RERUN)
    student.page.locator("a", has_text="Fit a line").first.click()
    student.page.wait_for_function("window.reran")
    student.wait_for("[data-test-script-state=notRunning]")
    student.page.wait_for_url("**/fit?x=1,2&y=3,5")
    assert student.points() == [[1, 3], [2, 5]]


def test_a_state_too_long_for_a_link_is_kept_by_this_browser_alone(student, new_student):
    student.open("fit?n=2000&seed=3").drag(20, -70)
    moved, slope, address = student.points(), student.value("w1"), student.page.url
    assert len(address) < 200
    expect(student["note"]).to_contain_text("too many for a link")
    student.reload().reads(w1=slope)
    assert student.points() == moved

    stranger = new_student().open(address.removeprefix(f"{student.base}/"))
    expect(stranger["alert"]).to_contain_text("only the browser that made it")
    assert stranger.points() != moved


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("x=1,2,3&y=1,2", "differ: 3 and 2"),
        ("x=1,<img src=//example.org/a>&y=1,2&lang=hr", "x sadrži „<img"),
        ("n=1000000000&seed=5", "n must be a whole number"),
    ],
)
def test_a_bad_link_opens_the_default_and_says_what_was_wrong(student, query, said):
    expect(student.open(f"fit?{query}")["alert"]).to_contain_text(said)
    assert [y for _, y in student.points()] == DEFAULT.y.tolist()
    student.drag(0, 20)
    expect(student["alert"]).to_be_empty()


def test_an_unknown_language_is_named(student):
    student.page.goto(f"{student.base}/fit?lang=de&x=1,2&y=3,5")
    expect(student.page.get_by_text("other than en or hr")).to_be_visible()
    assert student.arrive().points() == [[1, 3], [2, 5]]


def test_the_home_page_maps_the_course_and_leads_to_the_first_lesson(student):
    student.page.goto(student.base)
    expect(student.page.get_by_text("Bias and variance")).to_be_visible()
    student.page.get_by_role("link", name="Start with the first lesson").click()
    assert len(student.arrive().points()) == 12
