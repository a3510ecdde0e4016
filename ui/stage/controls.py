"""Controls beside the figure. Each sends an edit: new values for some of the state's fields."""

from collections.abc import Sequence

from ui.stage.parts import Edit, Part


def switch(field: str, label: str) -> Part:
    return {"kind": "switch", "id": field, "label": label}


def select(name: str, label: str, chosen: str, options: Sequence[tuple[str, str, Edit]]) -> Part:
    """A menu whose options are (value, label, edit). Choosing one frames the figures anew."""
    listed = [{"value": value, "label": text, "edit": edit} for value, text, edit in options]
    return {"kind": "select", "id": name, "label": label, "chosen": chosen, "options": listed}


def entry(field: str, label: str, also: Edit | None = None) -> Part:
    """A typed number. `also` is applied with it."""
    return {"kind": "number", "id": field, "label": label, "also": also or {}}


def slider(
    field: str,
    label: str,
    low: float,
    high: float,
    step: float,
    also: Edit | None = None,
    **options: object,
) -> Part:
    """A typed number with a live slider. With `log=True` it is rounded to `step` or 3 digits."""
    return entry(field, label, also) | {
        "slider": {"low": low, "high": high, "step": step, **options}
    }


def button(name: str, label: str, edit: Edit) -> Part:
    return {"kind": "button", "id": name, "label": label, "edit": edit}


def fold(name: str, label: str, controls: Sequence[Part]) -> Part:
    """Controls that stay folded away until they are asked for."""
    return {"kind": "fold", "id": name, "label": label, "controls": controls}


def caption(name: str, text: str) -> Part:
    return {"kind": "caption", "id": name, "label": text}
