"""What the first release stored, as it stored it, opens whole."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.driver import saved
from tests.browser.test_classes import at_desk
from tests.browser.test_files import forget_uploads
from tests.oracles import ROOT

SAMPLES = ROOT / "tests/data/format-1"
RESTORE = """({ localStorage: entries, files }) => new Promise((stored) => {
  Object.assign(localStorage, entries);
  const opening = indexedDB.open("shatterline", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  opening.onsuccess = () => {
    const writing = opening.result.transaction("files", "readwrite");
    for (const file of files) {
      writing.objectStore("files").put({ ...file, blob: new Blob([file.blob]) }, file.key);
    }
    writing.oncomplete = () => stored(opening.result.close());
  };
})"""


def test_the_stores_and_links_of_format_1_open(student, server):
    sample = json.loads((SAMPLES / "browser.json").read_text())
    student.page.goto(f"{student.base}/_stcore/health")
    student.page.evaluate(RESTORE, sample)
    forget_uploads(server)

    (kept,) = (json.loads(text) for key, text in sample["localStorage"].items() if ".kept." in key)
    w1, w0 = np.polyfit(kept["state"]["x"], kept["state"]["y"], 1)
    student.open(sample["links"]["kept"]).reads(w0=w0, w1=w1)
    student.click("test")
    expect(student["task-1"]).to_have_attribute("data-value", "solved")

    student.open(sample["links"]["file"]).reads(w0=2, w1=7)
    assert student.open("loss?view=surface&scene=1")["scenes-leave"].inner_text() == "1 / 1 ×"
    student["scenes-leave"].click()
    student["deck-show"].click()
    student.arrive().reads(w0=2, w1=7)
    expect(student["chapter"]).to_contain_text("Loss and the error surface: Surface")


@pytest.mark.parametrize(("name", "count"), [("scenes", 1), ("theory", 10)])
def test_a_sequence_file_of_format_1_opens_as_a_class(student, server, name, count):
    forget_uploads(server)
    file = SAMPLES / f"{name}.json"
    at_desk(student)["decks-open-input"].set_input_files(file)
    titles = [scene["title"] for scene in json.loads(file.read_text())["scenes"]]
    assert len(titles) == count
    expect(student["slide"]).to_contain_text(titles)
    student["deck-show"].click()
    expect(student["chapter"].locator("h2")).to_have_text(titles[0])
    if name == "scenes":
        student.reads(w0=2, w1=7)


def test_a_homeworks_link_stores_and_files_open(student, new_student):
    folder = ROOT / "tests/data/homework"
    sample = json.loads((folder / "browser.json").read_text())
    student.page.goto(f"{student.base}/_stcore/health")
    student.page.evaluate(RESTORE, sample | {"files": []})
    student.page.goto(f"{student.base}/{sample['link']}")
    expect(student["work-count"]).to_contain_text("5 of 5")
    expect(at_desk(student)["slide"]).to_have_count(5)

    lecturer = at_desk(new_student())
    lecturer["decks-open-input"].set_input_files(folder / "copy.json")
    lecturer["deck-marks"].click()
    lecturer["marks-choose-input"].set_input_files(folder / "answers.json")
    expect(lecturer["marks-table"].locator("td")).to_have_text([*"✓✓✗✓¶3"])


def test_the_results_and_the_slides_of_a_live_class_open(student):
    sample = json.loads((ROOT / "tests/data/live/browser.json").read_text())
    student.page.goto(f"{student.base}/_stcore/health")
    student.page.evaluate(RESTORE, sample | {"files": []})
    student.open("fit?present=1")["class-results"].click()
    rows = saved(student, "class-save").read_text(encoding="utf-8-sig").splitlines()
    assert [row.rpartition('?",')[2] for row in rows[1:]] == ['1,1,"About zero",1,0']
    student.page.goto(f"{student.base}/join?code={sample['code']}")
    student.page.goto(student["slides-link"].get_attribute("href"))
    expect(student["chapter"]).to_contain_text("By how much does the line miss?")
