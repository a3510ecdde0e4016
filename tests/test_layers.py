"""Imports go one way: pages → server → course → lessons → scene → core."""

import ast
import subprocess
import sys

import pytest

from tests.oracles import ROOT

# From the bottom up. A module may import those of its own layer, and of the layers before it.
LAYERS = ("core", "ui.scene", "ui.lessons.shared", "ui.lessons", "ui", "ui.server", "pages", "app")
FRAMEWORKS = {"streamlit", "starlette", "plotly"}


def layer_of(module):
    within = [layer for layer in LAYERS if f"{module}.".startswith(f"{layer}.")]
    return LAYERS.index(max(within, key=len)) if within else None


def fault(importer, imported):
    above, below = layer_of(importer), layer_of(imported)
    if below is None:
        is_framework = imported.partition(".")[0] in FRAMEWORKS
        return "a framework" if is_framework and above < LAYERS.index("ui.server") else None
    if below > above:
        return "a higher layer"
    if below == above == LAYERS.index("ui.lessons"):
        return "another lesson" if importer.split(".")[2] != imported.split(".")[2] else None
    return None


def imports(path):
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = package[: len(package) + 1 - node.level] if node.level else ()
            module = [*start, *filter(None, [node.module])]
            yield from (".".join([*module, each.name]) for each in node.names)


def test_imports_go_one_way():
    paths = [path for folder in ("core", "ui", "pages") for path in (ROOT / folder).rglob("*.py")]
    found = [
        (importer, imported, fault(importer, imported))
        for path in paths
        for importer in [".".join(path.relative_to(ROOT).with_suffix("").parts)]
        for imported in imports(path)
    ]
    assert len(found) > 1000
    assert [each for each in found if each[2]] == []


@pytest.mark.parametrize(
    ("importer", "imported", "why"),
    [
        ("core.theory.pac", "ui.scene.words", "a higher layer"),
        ("ui.scene.lesson", "ui.lessons.shared.points", "a higher layer"),
        ("ui.lessons.shared.points", "ui.lessons.fit", "a higher layer"),
        ("ui.lessons.pac.proof", "ui.course", "a higher layer"),
        ("ui.course", "ui.server.pool", "a higher layer"),
        ("ui.lessons.pac.proof", "ui.lessons.concepts.figures", "another lesson"),
        ("ui.course", "streamlit", "a framework"),
    ],
)
def test_the_check_knows_each_fault(importer, imported, why):
    assert fault(importer, imported) == why


def test_the_course_answers_with_no_framework_loaded():
    script = f"""
import sys
from ui import course
for slug in course.SLUGS:
    course.answer(course.Question(lesson=slug, language="en", state={{}}))
print(sorted({FRAMEWORKS} & sys.modules.keys()))
"""
    ran = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("[]\n", "")
