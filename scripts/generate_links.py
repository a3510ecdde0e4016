"""Writes the tables of docs/links.md from the states: `python -m scripts.generate_links`."""

import ast
import inspect
from itertools import pairwise
from pathlib import Path
from typing import Any

from ui.course import SLUGS, lesson_named, words_in
from ui.lessons.shared.files import FileState
from ui.lessons.shared.points import LineState, PointsState
from ui.scene.fields import Field
from ui.scene.state import State

TARGET = Path(__file__).parents[1] / "docs/links.md"
START = "<!-- From here, generated from the states by scripts/generate_links.py. -->\n"
END = "<!-- To here. -->\n"
SHARED = {
    FileState: "Own points",
    PointsState: "Starting points",
    LineState: "The student's line",
}


def generated() -> str:
    before, rest = TARGET.read_text(encoding="utf-8").split(START)
    sections = [f"## Every lesson\n\n{_table(State, without='view')}"]
    for state, title in SHARED.items():
        takers = [f"`/{slug}`" for slug in SLUGS if issubclass(lesson_named(slug).state, state)]
        sections.append(f"## {title}\n\nOn {', '.join(takers)}.\n\n{_table(state)}")
    for slug in SLUGS:
        title = words_in("en")(f"title.{slug}")
        sections.append(f"## `/{slug}`: {title}\n\n{_table(lesson_named(slug).state)}")
    return before + START + "\n" + "\n".join(sections) + "\n" + END + rest.split(END)[1]


def _table(state: type[State], without: str = "") -> str:
    """Of the fields that this class itself declares."""
    meanings = _docstrings(state)
    rows = [
        f"| `{field.name}` | {field.allowed} | {_default(field)} | {meanings[name]} |\n"
        for name, field in vars(state).items()
        if isinstance(field, Field) and name != without
    ]
    return "| Name | Values | Default | Meaning |\n|---|---|---|---|\n" + "".join(rows)


def _docstrings(state: type[State]) -> dict[str, str]:
    (declaration,) = ast.parse(inspect.getsource(state)).body
    assert isinstance(declaration, ast.ClassDef)
    found = {}
    for pair in pairwise(declaration.body):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = " ".join(text.split()).replace("|", "\\|")
    return found


def _default(field: Field[Any]) -> str:
    if field.default is None:
        return ""
    return f"`{field.default}`" if isinstance(field.default, str) else f"`{field.default:g}`"


if __name__ == "__main__":
    TARGET.write_text(generated(), encoding="utf-8")
