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

EQUAL_AXES = {
    "xaxis": {"constrain": "domain"},
    "yaxis": {"scaleanchor": "x", "constrain": "domain"},
}
LOG_AXIS = {"type": "log", "exponentformat": "power", "nticks": 7, "minorloglabels": "none"}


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
    task: Part | None = None
    """The open exercise. The stage adds it; scenes need not."""
    tabulated: bool = False
    """Offers the Table button although no figure has points."""
    ask: str = ""
    """What to try, where the view's own line does not say it."""
    twin: Part | None = None
    """Has the browser fit the line to x and y itself while Python's answer is on its way.

    It has `origin`, for a line through the origin, and `suffices` if the figure needs no more.
    """


def literal(text: str) -> str:
    """Text that Plotly shows as it is, rather than as markup, a template or a colour."""
    return _no_colour(html.escape(text, quote=False).replace("%", "&#37;"))


def literal_in_space(text: str) -> str:
    """The same for 3-D figures, which decode entities first and then look for tags."""
    return _no_colour(text.replace("&", "&amp;").replace("<", "\N{FULLWIDTH LESS-THAN SIGN}"))


def _no_colour(text: str) -> str:
    return "\u200b" * text.startswith("$") + text


def plot(
    name: str,
    frame: Frame,
    titles: tuple[str, str],
    description: str,
    marks: Sequence[Part] = (),
    handles: Sequence[Part] = (),
    traces: Sequence[Part] = (),
    layout: Part | None = None,
    **options: object,
) -> Part:
    """A 2-D figure. `marks` follow a gesture; `traces` are Plotly's and catch up on release.

    Options, as for every panel: a `heading`; `half`, to share a column with the next; `share`,
    its part of the width.
    """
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
        **options,
    }


def readout(name: str, label: str, value: object, hint: str = "", **options: object) -> Part:
    """A number, or None for undefined.

    Options: `color`; `hidden`; `bar`, values whose largest fills it; `text`, shown in its place.
    """
    return {"id": name, "label": label, "value": value, "hint": hint, **options}


def table(columns: Mapping[str, str], limit: int, on_replace: Edit, **options: object) -> Part:
    """An editable table of the list fields named, under their headings.

    Options: `ones`, the heading of a first column of ones; `spare`, the unused fields that wider
    pasted data may fill, and `last`, the field that always takes its last column; `named`, if the
    first column holds texts.
    """
    listed = [{"field": name, "label": label} for name, label in columns.items()]
    shape = {"columns": listed, "limit": limit, "also": on_replace}
    return {"kind": "table", "id": "table", **shape, **options}


def sheet(name: str, lines: Lines, **options: object) -> Part:
    """A panel of worked lines."""
    return {"kind": "sheet", "id": name, "lines": lines, **options}


def grid(name: str, head: Sequence[str], rows: Sequence[Sequence[str]], **options: object) -> Part:
    """A table to read. Options for what stands out: `marked` rows, a `column`, a `cell`."""
    return {"kind": "grid", "id": name, "head": head, "rows": rows, **options}


def tiles(name: str, frame: Frame, points: object, listed: list[Part], **options: object) -> Part:
    """A gallery of small pictures of the same points, given as (x, y), one for each labeling.

    A tile has an `id` such as "0110", a `state` in words, and perhaps an `area` and `edges` as
    (x, y), a `text` in place of its id, `crossed`, and an `also` of its own.

    Options: `field`, to which choosing it
    writes its labeling, and `also`, applied with that; `chosen`, an id; `under`, marks beneath
    every tile; `flat`, for points on a line; `empty`, what to say if there is no tile.
    """
    shape = {"frame": vars(frame), "points": points, "tiles": listed}
    return {"kind": "tiles", "id": name, **shape, **options}


def fraction(above: str, below: str) -> Part:
    """A stacked fraction inside a worked line."""
    return {"above": above, "below": below}


def matrix(rows: Sequence[Sequence[str]], bar: bool = False, marked: Sequence[int] = ()) -> Part:
    """A matrix inside a worked line, with `marked` rows and a `bar` before its last column."""
    return {"rows": rows, "bar": bar, "marked": marked}


def strong(text: str) -> Part:
    """Bold text inside a worked line."""
    return {"strong": text}
