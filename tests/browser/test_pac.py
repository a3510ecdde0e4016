from playwright.sync_api import expect

from tests.browser.driver import until


def test_days_are_labeled_by_pointer_and_by_keys_and_taken_back(student):
    student.open("concepts?view=spaces").click("hypothesis-1###")
    student.reload().reads(covered=8)
    student.click("view-version")
    x, y = student.centre("yes-1100")
    student.page.mouse.click(x, y + 30)  # Anywhere in that half of the day.
    student.reads(size=16)
    student.page.keyboard.press("ArrowRight")
    student.page.keyboard.press("Enter")
    expect(student["note"]).to_contain_text("both labels")
    student.click("button-take-back")
    student.reads(size=16, specific=1, general=1)


def test_each_way_finds_the_target(student):
    student.open("concepts?view=ways&way=teach&target=1%230%23")
    for _ in range(4):
        student.click("button-best")
    expect(student["note"]).to_contain_text("Examples used: 4")
    student.choose("way", "ask")
    assert "target" not in student.link()  # A target that has been seen is no secret.
    student.open("concepts?view=ways&way=ask&target=1%230%23").click("day-1100")
    student.reads(size=16)
    student.open("concepts?view=ways&way=chance&draws=500").reads(size=1)


def test_both_errors_follow_a_held_corner(student):
    student.open("pac?hx=0.3,0.7&hy=0.3,0.7").reads(true=0.3 - 0.16)
    student.hold(25, -20, "corner")
    x, y = (float(student["corner"].first.get_attribute(f"data-{name}")) for name in "xy")
    assert x > 0.3 < y
    student.reads(true=0.3 - (0.7 - x) * (0.7 - y))
    student.page.mouse.up()
    student.click("button-tightest")
    student.reads(training=0)


def test_the_epsilon_line_changes_who_is_bad_and_the_player_kills_them(student):
    student.open("pac?view=exhaust&t=0&epsilon=0.1").reads(alive=81, bad=80, needed=74)
    student.drag(200, 0, "epsilon")
    assert student.value("bad") < 40
    student["t-play"].click()
    until(lambda: student.value("bad") == 0)
    expect(student["note"]).to_contain_text("is ε-exhausted")


def test_a_mistyped_size_stays_in_its_box_to_be_mended(student):
    typed, answer = "2^1024", 14288
    student.open("pac?view=calculator&space=typed&h=81").type("text-h", f"{typed})")
    expect(student["alert"]).to_contain_text("written like")
    expect(student["text-h"]).to_have_value(f"{typed})")
    student.type("text-h", typed)
    student.reload().reads(answer=answer)
