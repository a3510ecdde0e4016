"""What has changed between two replies, so that the rest need not be sent again.

A change is `[value]`, which replaces the old value, or `{key: change}` for some of its entries.
ui/stage/channel/changes.js applies it.
"""

from typing import Any


def changes(old: Any, new: Any) -> object:
    """Of two values as JSON has them."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {key: changes(old[key], each) for key, each in new.items() if each != old[key]}
    if _holds_parts(old) and _holds_parts(new) and len(old) == len(new):
        return {str(i): changes(old[i], each) for i, each in enumerate(new) if each != old[i]}
    return [new]


def _holds_parts(value: object) -> bool:
    """A list of numbers is shorter whole than entry by entry."""
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict | list)
