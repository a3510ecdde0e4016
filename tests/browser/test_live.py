"""A live class in real browsers: a projector, and phones that have never seen the app."""

import csv
import json

import pytest
from playwright.sync_api import expect

from benchmarks.server import CHECKOUT, serving
from tests.browser.driver import saved, until
from tests.browser.hall import PHONE, has, press, spread, start_class, vote
from tests.browser.nginx import port_of
from tests.browser.test_access import AXE, FINDINGS, needs_axe
from tests.browser.test_files import upload


@pytest.fixture
def phone(new_student, server):
    def join(code, base=server.url, **device):
        return new_student(base, PHONE, locale="en-GB", **device).open(f"join?code={code}")

    return join


@needs_axe
def test_a_poll_from_the_code_to_the_saved_results(student, new_student, phone):
    code = start_class(student, "fit?chapter=residuals")
    expect(student["class-card"]).to_contain_text("shatterline --classroom")
    typist = new_student(viewport=PHONE, locale="hr-HR")
    fetched = []
    typist.page.on("response", lambda response: fetched.append(response))
    typist.page.goto(f"{typist.base}/join")
    typist["join-code"].fill("zzzzzz")
    typist["join"].click()
    expect(typist["join-refusal"]).to_contain_text("Nijedan sat nema taj kôd")
    typist["join-code"].fill(f"{code[:3]} {code[3:]}".lower())
    typist["join"].click()
    expect(typist["chapter"]).to_contain_text("Za koliko pravac promašuje?")
    assert (
        sum(
            int(each.headers.get("content-length", 0))
            for each in fetched
            if "blob:" not in each.url
        )
        < 500_000
    )
    scanner = phone(code)
    has(student, "class-size", 2)
    expect(scanner["chapter"]).to_contain_text("r=1.48")  # Of the point that is ringed on hers.

    press(student)  # The card goes.
    vote(typist, 2)
    vote(typist, 1)
    vote(scanner, 3)
    has(student, "poll", 2)
    has(typist.reload(), "poll", "true")
    assert (student.value("poll"), student.value("class-size"), spread(student)) == (2, 2, [])
    press(student)
    until(lambda: spread(student) == spread(typist) == ["1", "0", "1"])
    expect(scanner["reply"].locator("visible=true")).to_have_count(0)
    press(student, "a")
    until(lambda: spread(typist) == [])
    vote(typist, 3)
    has(student, "poll", 1)
    press(student)
    press(student)
    has(typist, "stop", "right")
    has(scanner, "stop", "shown")
    assert spread(student) == spread(scanner) == ["1 0", "0 0", "1 1"]
    for each in (student, typist):
        each.page.add_script_tag(path=AXE)
        assert each.page.evaluate(FINDINGS) == []

    press(student)
    has(scanner, "chapter", "fit-squares")
    scanner["back"].click()
    has(scanner, "chapter", "fit-residuals")
    press(student)
    scanner["to-live"].click()
    expect(scanner["chapter"]).to_contain_text("Drag one dot until its square")

    student["class-badge"].click()
    student["class-lock"].click()
    expect(student["class-size"]).to_contain_text("locked")
    has(scanner.reload(), "chapter", "fit-squares")
    student["class-end"].click()
    student["class-end-sure"].click()
    with saved(student, "class-save").open(encoding="utf-8-sig") as file:
        rows = [(r["round"], r["student"], r["answer"], r["correct"]) for r in csv.DictReader(file)]
    assert rows == [
        ("1", "1", "A large positive number", "0"),
        ("1", "2", "About zero", "1"),
        ("2", "1", "About zero", "1"),
    ]
    has(scanner, "join-refusal", "ended")
    scanner.page.goto(scanner["slides-link"].get_attribute("href"))
    expect(scanner["chapter"]).to_contain_text("By how much does the line miss?")
    expect(scanner["chapters"].locator("option")).to_have_count(2)


def test_guesses_are_pooled_in_two_lessons_and_a_stray_one_is_removed(student, phone):
    code = start_class(student, "fit?chapter=guess&passed=0,0,0")
    press(student)
    press(student)
    has(student, "chapter", "room-lines")
    fair, stray = phone(code), phone(code)
    for each, dy in ((fair, -70), (stray, 120)):
        expect(each["send"]).to_be_disabled()
        each.drag(0, dy, "line-handle", 1)
        each["send"].click()
    expect(student["figure-data"]).to_have_attribute("data-answers", "2")
    held = fair["line-handle"].nth(1).get_attribute("data-y")
    expect(fair.reload()["line-handle"].nth(1)).to_have_attribute("data-y", held)
    press(student, "a")
    expect(student["figure-data"]).to_have_attribute("data-answers", "0")
    press(student, "PageUp")
    expect(student["figure-data"]).to_have_attribute("data-answers", "2")
    has(stray, "poll", "true")
    end = [float(stray["line-handle"].nth(1).get_attribute(f"data-{name}")) for name in "xy"]
    at = (
        student["figure-data"]
        .locator(".sl-graph")
        .evaluate(
            """(graph, [x, y]) => {
          const [{ xaxis, yaxis }, box] = [graph._fullLayout, graph.getBoundingClientRect()];
          return [box.x + xaxis._offset + xaxis.c2p(x), box.y + yaxis._offset + yaxis.c2p(y)];
        }""",
            end,
        )
    )
    student.page.mouse.click(*at)
    student["class-remove"].click()
    expect(student["figure-data"]).to_have_attribute("data-answers", "1")

    press(student)
    for each in (fair, stray):
        expect(each["figure-data"]).to_have_attribute("data-answers", "1")
    until(lambda: (own_ink(fair) > 100, own_ink(stray)) == (True, 0))
    student["class-answers"].click()
    student["remove-answer"].filter(has_text="Put it back").click()
    until(lambda: own_ink(stray) > 100)

    student.open("loss?chapter=room&present=1")
    expect(student["figure-guesses"]).to_have_attribute("data-answers", "2")
    has(fair, "chapter", "loss-room")
    has(fair, "poll", "true")


def own_ink(student):
    """How many pixels of the figure have the colour of what is the student's own."""
    return student.page.locator(".sl-overlay").first.evaluate(
        """canvas => {
          const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
          return data.filter((red, k) => k % 4 === 0 && red === 200 && data[k + 1] === 80).length;
        }"""
    )


def test_every_kind_of_question_and_each_own_sample_reaches_the_projector(student, phone):
    code = start_class(student, "fit?chapter=weights")
    press(student)
    one = phone(code, has_touch=True, is_mobile=True)
    one["estimate"].fill("10,5")
    one["send"].tap()
    has(student, "poll", 1)
    press(student)
    expect(student["stop"]).to_contain_text("10.5100%")
    press(student)
    expect(one["chapter"].get_by_text("You swapped the two numbers")).to_be_visible()

    def show(slug, chapter):
        student.page.evaluate(
            "to => { history.pushState(null, '', to); dispatchEvent(new Event('popstate')) }",
            f"{slug}?chapter={chapter}&present=1",
        )
        has(one, "chapter", f"{slug}-{chapter}")

    show("fit", "predict")
    one.page.locator(".sl-knob").press("ArrowUp")
    one["send"].tap()
    has(student, "poll", 1)
    for slug, then in (("likelihood", ""), ("overfit", "send"), ("shatter", "button-give-up")):
        show(slug, "room")
        one["deal"].tap()
        if then:
            one[then].tap()
        expect(student.page.locator("[data-answers]")).to_have_attribute("data-answers", "1")
    press(student)
    expect(one.page.locator("[data-testid=tile][aria-current=true]")).to_have_count(1)

    student.open("fit?task=3&present=1")
    one["task-reply"].fill("2.5")
    one["task-check"].tap()
    press(student)
    expect(student["task-hint"]).not_to_be_empty()
    expect(one.reload()["task-reply"]).to_have_value("2.5")


def test_her_own_slides_and_file_reach_the_phones_but_not_her_notes(student, phone):
    student.open("fit?view=line")
    upload(student, b"u,v\n" + b"".join(b"%d,%d\n" % (k, 7 * k) for k in range(6000)))
    student.click("button-use")
    figure = {"lesson": "fit", "state": {"source": student.link()["source"].split(",")}}
    asking = {"title": "<b>Mine</b>", "question": "So?", "choices": "no\nyes", "notes": "secret"}
    deck = {"shatterline": "scenes", "format": 2, "scenes": [asking | {"right": 2}, figure]}
    student.page.goto(f"{student.base}/class")
    file = {"name": "c.json", "mimeType": "text/plain", "buffer": json.dumps(deck).encode()}
    student["decks-open-input"].set_input_files(file)
    student["deck-present"].click()
    student.arrive()["start-class"].click()
    expect(student["class-qr"]).to_be_visible()
    one = phone(student["class-code"].get_attribute("data-value"))
    expect(one["chapter"].get_by_role("heading")).to_have_text("<b>Mine</b>")
    vote(one, 1)
    has(student, "poll", 1)
    for _ in range(3):
        press(student)
    has(one, "stop", "wrong")
    assert "secret" not in one.page.evaluate("JSON.stringify(localStorage)")
    press(student)
    one.reads(w1=7)

    student["class-explore"].click()
    has(one, "join-status", "exploring")
    one.click("view-guess")
    student["class-explore"].click()
    has(one, "join-status", "live")
    expect(one["line-handle"]).to_have_count(0)


def test_a_restart_a_reload_and_a_dropped_network_lose_no_answer(new_student, phone):
    with serving([*CHECKOUT, "--classroom"]) as first:
        lecturer = new_student(first.url)
        code = start_class(lecturer, "fit?chapter=residuals")
        early, offline, late = (phone(code, first.url) for _ in range(3))
        vote(early, 1)
        has(lecturer, "poll", 1)
        early.page.close()
        offline.page.context.set_offline(True)
        vote(offline, 2)
        has(offline, "poll", "false")
    has(late, "join-status", "connecting")
    vote(late, 3)
    with serving(port=port_of(first)):
        has(lecturer.reload(), "poll", 2)
        offline.page.context.set_offline(False)
        has(lecturer, "poll", 3)
        has(lecturer, "class-code", code)

        other_tab = type(lecturer)(lecturer.page.context.new_page(), first.url)
        other_tab.open("fit?chapter=residuals&present=1")
        expect(other_tab["class-resume"]).to_contain_text(code)
        other_tab["class-resume"].click()
        expect(lecturer["class-trouble"]).to_contain_text("another tab")
        has(other_tab, "poll", 3)
        press(other_tab)
        press(other_tab)
        expect(late["share-of"]).to_have_count(3)
        assert spread(other_tab) == spread(late) == ["1", "1", "1"]


def test_with_no_class_the_story_passes_the_room_by_and_a_link_simulates_it(student):
    student.open("likelihood?chapter=samples").click("next")
    has(student, "chapter", "laplace")
    student.open("likelihood?chapter=room").click("deal")
    student.click("send")
    expect(student["figure-estimates"]).to_have_attribute("data-answers", "81")
    expect(student["note"]).to_contain_text("simulated")
    until(lambda: own_ink(student) > 100)
