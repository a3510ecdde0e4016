"""What has changed between two messages, so that the rest need not be sent again.

A change is `[value]`, which replaces the old value, or `{key: change}` for some of its entries.
ui/stage/channel/changes.js is this file's twin.
"""

from operator import ne
from typing import Any

LONG_LIST = 100


def changes(old: Any, new: Any) -> object:
    """Of two values as JSON has them."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {key: changes(old[key], each) for key, each in new.items() if each != old[key]}
    if isinstance(old, list) and isinstance(new, list) and _is_shorter_by_entry(old, new):
        return {str(i): changes(old[i], each) for i, each in enumerate(new) if each != old[i]}
    return [new]


def _is_shorter_by_entry(old: list[object], new: list[object]) -> bool:
    """A list of numbers is shorter whole, unless it is long and few of them have changed."""
    if len(old) != len(new) or not new:
        return False
    if isinstance(new[0], dict | list):
        return True
    return len(new) >= LONG_LIST and 4 * sum(map(ne, old, new)) < len(new)


def changed(old: Any, change: Any) -> Any:
    """The old value with these changes."""
    if isinstance(change, list):
        return change[0]
    new = old.copy()
    for key, each in change.items():
        place = int(key) if isinstance(old, list) else key
        new[place] = changed(old[place], each)
    return new
