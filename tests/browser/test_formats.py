"""What the first release stored, as it stored it, opens whole."""

import json

import numpy as np
from playwright.sync_api import expect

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


def test_the_stores_links_and_sequence_file_of_format_1_open(student, server):
    sample = json.loads((SAMPLES / "browser.json").read_text())
    student.page.goto(f"{student.base}/_stcore/health")
    student.page.evaluate(RESTORE, sample)
    forget_uploads(server)

    (kept,) = (json.loads(text) for key, text in sample["localStorage"].items() if ".kept." in key)
    w1, w0 = np.polyfit(kept["state"]["x"], kept["state"]["y"], 1)
    student.open(sample["links"]["kept"]).reads(w0=w0, w1=w1)
    expect(student["task-1"]).to_contain_text("✓")

    student.open(sample["links"]["file"]).reads(w0=2, w1=7)
    student.click("share")
    expect(student["scene"]).to_have_count(1)
    student["scenes-file"].set_input_files(SAMPLES / "scenes.json")
    expect(student["scenes-undo"]).to_be_visible()
    student.click("scene")
    student.reads(w0=2, w1=7)
