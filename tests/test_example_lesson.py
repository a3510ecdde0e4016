"""The lesson in docs/lessons.md, built as that page says."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.oracles import ROOT

PAGE = (ROOT / "docs/lessons.md").read_text()
FILES = dict(re.findall(r"^`([\w/.]+)`\n\n```\w+\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE))
VISIT = """
from streamlit.testing.v1 import AppTest
from tests.lessons.checks import check_script
from tests.ui.scenes import scene_of
from ui.home import home_in

assert scene_of("square", "at=-1.5")["read"] == {"square": 2.25}
assert [scene_of("square", f"task=1&at={at}")["exercise"]["verdict"] for at in (1, 2)] == [
    "open", "right"
]
assert scene_of("square", "chapter=bottom&at=0.1")["telling"]["answer"]
check_script("square", "at=0.7")
app = AppTest.from_file("ui/server/shell.py", default_timeout=60).run()
assert not app.exception
assert "What squaring does" in home_in("en").parts[-1].cards[-1].summary
assert not app.switch_page("../../pages/square.py").run().exception
"""
MISTAKES = {
    "a field": ("SquareState.at,", "SquareState.att,"),
    "a field as a text": ("SquareState.at,", '"@at",'),
    "a colour": ("Color.BEST", "Color.BSET"),
    "a colour as a text": ("Color.BEST", '"$best"'),
    "an option": ("within=", "withn="),
    "a list as a text": ("Curve(x,", 'Curve("@x",'),
    "an edit's field": ("    x = np", "    SquareState.edit(att=1)\n    x = np"),
    "an edit's value": ("    x = np", '    SquareState.edit(at="1")\n    x = np'),
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for part in ("core", "ui", "pages", "tests"):
        shutil.copytree(ROOT / part, folder / part)
    if (ROOT / ".mypy_cache").exists():  # It spares mypy reading NumPy again.
        shutil.copytree(ROOT / ".mypy_cache", folder / ".mypy_cache")
    twins = {re.sub(r"\ben\.", "hr.", name): text for name, text in FILES.items()}
    for name, text in (FILES | twins).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    old, new = re.search(r"```diff\n-(.*)\n\+(.*)\n", PAGE).groups()
    course = folder / "ui/course.py"
    course.write_text(course.read_text().replace(old, new))
    return folder


def run(project, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=project, capture_output=True, text=True)


def test_a_folder_a_page_and_a_line_make_a_lesson(project):
    (project / "visit.py").write_text(VISIT)
    ran = run(project, "visit.py")
    assert ran.returncode == 0, ran.stderr


def test_mypy_passes_the_lesson_and_finds_each_slip_in_its_scene(project):
    right = FILES["ui/lessons/square/curve.py"]
    for k, (old, new) in enumerate(MISTAKES.values()):
        (project / f"ui/lessons/square/slip{k}.py").write_text(right.replace(old, new))
    found = run(
        project, "-m", "mypy", "--config-file", ROOT / "pyproject.toml", "ui/lessons/square"
    )
    faulty = set(re.findall(r"(\w+)\.py:\d+: error", found.stdout))
    assert faulty == {f"slip{k}" for k in range(len(MISTAKES))}, found.stdout
