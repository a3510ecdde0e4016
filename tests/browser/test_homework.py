"""From setting a homework, through doing it, to its marks."""

import csv
import json

from playwright.sync_api import expect

from tests.browser.driver import saved
from tests.browser.test_classes import at_desk


def set_homework(lecturer):
    at_desk(lecturer)["decks-homework"].click()
    for exercise in ("shatter hyperplanes", "fit negative"):
        lecturer["ours-homework"].select_option(exercise)
        lecturer["add-homework"].click()
    for form, fields in {
        "choice": {"question": "Which?", "choices": "this\nthat"},
        "number": {"question": "How much?", "result": "2.5", "within": "0.1"},
        "written": {"question": "Why?"},
    }.items():
        lecturer[f"add-{form}"].click()
        for name, text in fields.items():
            lecturer[f"field-{name}"].fill(text)
    lecturer["deck-give"].click()
    link = lecturer["share-link"].input_value()
    assert "2.5" not in saved(lecturer, "hand-file").read_text()
    lecturer.page.keyboard.press("Escape")
    return link


def begin(student, name):
    student["work-name"].fill(name)
    student["work-begin"].click()
    expect(student.page.locator("[data-testid=item][data-value=open]")).to_have_count(5)
    return int(student["item"].first.inner_text().split("with ")[1].split()[0])


def answer(student, index, text):
    box = student["item"].nth(index).get_by_role("textbox")
    box.fill(text)
    box.blur()


def as_file(name, contents):
    text = contents if isinstance(contents, str) else json.dumps(contents)
    return {"name": name, "mimeType": "application/json", "buffer": text.encode()}


def test_a_homework_is_done_handed_in_and_marked_anew(student, new_student):
    lecturer, pupil = student, new_student()
    pupil.page.goto(set_homework(lecturer))
    answer(pupil, 0, str(begin(pupil, "=1+1") + 1))
    pupil["work-figure"].click()
    pupil.arrive().drag(0, -600)  # This solves each of the six sets that she may be dealt.
    left = pupil.reload().points()
    for closed in ("task-verdict", "task-help", "task-again", "explore"):
        expect(pupil[closed]).to_be_hidden()
    pupil["task-back"].click()
    pupil.page.get_by_label("this").check()
    answer(pupil, 3, "2.58")
    answer(pupil, 4, "@Because, <b>so</b>")
    pupil.page.reload()
    expect(pupil.page.get_by_label("this")).to_be_checked()
    expect(pupil["work-count"]).to_contain_text("5 of 5")
    first = json.loads(saved(pupil, "work-hand_in").read_text())

    pupil["work-other"].click()
    answer(pupil, 0, str(begin(pupil, "Student 2")))
    answer(pupil, 3, "2.7")
    answer(pupil, 0, "x = 5")
    expect(pupil["work-count"]).to_contain_text("1 of 5")
    answer(pupil, 0, "1000")
    second = json.loads(saved(pupil, "work-hand_in").read_text())

    lecturer["slide"].nth(2).click()
    lecturer["field-choices"].fill("other\nthat\nthis")
    lecturer["deck-marks"].click()
    lecturer["marks-choose-input"].set_input_files(
        [
            as_file("first", first),
            as_file("second", second | {"verdict": "right", "score": 5}),
            as_file("older", first | {"name": " student  2", "saved": "2001"}),
            as_file("cut", json.dumps(first)[:-9]),
            as_file("foreign", first | {"homework": "another"}),
            as_file("newer", first | {"format": 2}),
        ]
    )
    expect(lecturer["marks-status"]).to_contain_text("marked: 2")
    expect(lecturer["marks-refused"].locator("li")).to_contain_text(
        ["older: There is another", "cut: It is damaged", "foreign: It answers", "newer: It comes"]
    )
    expect(lecturer["marks-questions"]).to_contain_text("1 × 2.7")
    _, *rows = csv.reader(saved(lecturer, "marks-save").read_text("utf-8-sig").splitlines())
    assert rows == [
        ["'=1+1", "1", "1", "1", "1", "'@Because, <b>so</b>", "4"],
        ["Student 2", "0", "", "", "0", "", "0"],
    ]
    lecturer["marks-table"].get_by_role("button", name="=1+1").click()
    lecturer.page.goto(lecturer["dialog"].locator("a[href^=fit]").evaluate("a => a.href"))
    assert lecturer.arrive().points() == left
    expect(lecturer["task-verdict"]).to_have_attribute("data-value", "right")
    expect(lecturer["task-1"]).to_have_attribute("data-value", "open")
