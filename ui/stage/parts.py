"""The general parts that scenes are built from, as plain dicts. static/types.d.ts mirrors them.

Wherever a number or a list goes, "@name" stands for the state's field or the scene's value of
that name. The browser looks it up anew on every move, so such parts never wait for Python.
A colour is a role from static/theme.css, as "$best", or "$best/0.2" with an opacity.
"""

import html
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ui.stage.viewer import Frame

Part = dict[str, Any]
Edit = Mapping[str, object]
Lines = list[list[str | Part]]


@dataclass
class Scene:
    panels: list[Part]
    readouts: list[Part] = field(default_factory=list)
    controls: list[Part] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Sentences about this very state, such as why a value is undefined."""
    values: dict[str, object] = field(default_factory=dict)
    """What "@name" refers to, including the values of fields that the state leaves at None."""
    slots: dict[str, Lines] = field(default_factory=dict)
    """Worked lines for the page below the stage."""
    twin: Part | None = None
    """Has the browser fit the line to x and y itself while Python's answer is on its way."""


def literal(text: str) -> str:
    """Text that Plotly shows as it is, rather than as markup or a template."""
    return html.escape(text, quote=False).replace("%", "&#37;")


def plot(
    name: str,
    frame: Frame,
    titles: tuple[str, str],
    description: str,
    marks: Sequence[Part] = (),
    handles: Sequence[Part] = (),
    traces: Sequence[Part] = (),
    layout: Part | None = None,
) -> Part:
    """A 2-D figure. `marks` follow a gesture; `traces` are Plotly's and catch up on release."""
    return {
        "kind": "plot",
        "id": name,
        "frame": vars(frame),
        "titles": [literal(title) for title in titles],
        "description": description,
        "marks": marks,
        "handles": handles,
        "traces": traces,
        "layout": layout or {},
    }


def readout(name: str, label: str, value: object, hint: str = "", **options: object) -> Part:
    """A number, or None for undefined. Options: `color`; `bar`, values whose largest fills it."""
    return {"id": name, "label": label, "value": value, "hint": hint, **options}


def table(columns: Mapping[str, str], limit: int, on_replace: Edit) -> Part:
    """An editable table of the list fields named, under their headings."""
    listed = [{"field": name, "label": label} for name, label in columns.items()]
    return {"kind": "table", "id": "table", "columns": listed, "limit": limit, "also": on_replace}


def fraction(above: str, below: str) -> Part:
    """A stacked fraction inside a worked line."""
    return {"above": above, "below": below}
