"""Controls beside the figure. Each sends an edit: new values for some of the state's fields."""

from collections.abc import Mapping, Sequence

from ui.stage.parts import Edit, Part
from ui.state import next_seed
from ui.words import Words


def switch(field: str, label: str, also: Edit | None = None) -> Part:
    return {"kind": "switch", "id": field, "label": label, "also": also or {}}


def select(name: str, label: str, chosen: str, options: Sequence[tuple[str, str, Edit]]) -> Part:
    """A menu whose options are (value, label, edit). Choosing one frames the figures anew."""
    listed = [{"value": value, "label": text, "edit": edit} for value, text, edit in options]
    shape = {"chosen": chosen, "options": listed, "reframe": True}
    return {"kind": "select", "id": name, "label": label, **shape}


def entry(field: str, label: str, also: Edit | None = None) -> Part:
    """A typed number. `also` is applied with it."""
    return {"kind": "number", "id": field, "label": label, "also": also or {}}


def entries(field: str, label: str, also: Edit | None = None) -> Part:
    """A typed list of numbers."""
    return entry(field, label, also) | {"kind": "list"}


def typed(field: str, label: str, also: Edit | None = None) -> Part:
    """A typed text, which Python reads."""
    return entry(field, label, also) | {"kind": "text"}


def slider(
    field: str,
    label: str,
    low: float,
    high: float,
    step: float,
    also: Edit | None = None,
    **options: object,
) -> Part:
    """A typed number with a live slider.

    Options: `log`, for a logarithmic scale, on which `step` may be 0; `zero`, to make its first
    notch 0; `mark`, a (value, label).
    """
    return entry(field, label, also) | {
        "slider": {"low": low, "high": high, "step": step, **options}
    }


def button(name: str, label: str, edit: Edit, reframe: bool = False) -> Part:
    return {"kind": "button", "id": name, "label": label, "edit": edit, "reframe": reframe}


def resample(words: Words, seed: int, also: Edit | None = None) -> Part:
    """The button that draws new data from the next seed."""
    return button("resample", words("data.resample"), {"seed": next_seed(seed), **(also or {})})


def fold(name: str, label: str, controls: Sequence[Part]) -> Part:
    """Controls that stay folded away until they are asked for."""
    return {"kind": "fold", "id": name, "label": label, "controls": controls}


def caption(name: str, text: str) -> Part:
    return {"kind": "caption", "id": name, "label": text}


def menu(field: str, label: str, chosen: str, labels: Mapping[str, str]) -> Part:
    """A menu of a field's values, by their labels. The figures keep their axes if they can."""
    options = [(value, text, {field: value}) for value, text in labels.items()]
    return select(field, label, chosen, options) | {"reframe": False}


def player(field: str, label: str, last: int, pace: int = 120) -> Part:
    """Play, pause and step a whole number from 0 to `last`, a step every `pace` milliseconds."""
    return {"kind": "player", "id": field, "label": label, "last": last, "pace": pace}


def job(name: str, label: str, done: int, total: int, start: Edit) -> Part:
    """A button that applies `start`, then runs the lesson's job of this name, showing progress."""
    return {"kind": "job", "id": name, "label": label, "done": done, "last": total, "edit": start}


def checks(field: str, label: str, options: Mapping[int, str], also: Edit) -> Part:
    """A box for each number, ticked while the list field holds it."""
    listed = [{"value": value, "label": text} for value, text in options.items()]
    return {"kind": "checks", "id": field, "label": label, "options": listed, "also": also}


def link(slug: str, label: str, fields: Edit) -> Part:
    """Opens another lesson with these fields."""
    return {"kind": "link", "id": slug, "label": label, "edit": fields}


def upload() -> Part:
    """Takes a file or pasted cells, and names them in the field `upload`."""
    return {"kind": "upload", "id": "upload", "label": ""}
