import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ui.scene.changes import changed, changes
from ui.server import worker

VALUES = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xy"), inner),
)


@given(VALUES, VALUES)
def test_the_changes_turn_the_old_value_into_the_new(old, new):
    assert changed(old, changes(old, new)) == new


def test_one_of_many_numbers_is_sent_alone():
    old = list(range(5000))
    assert changes(old, [*old[:-1], 0.5]) == {"4999": [0.5]}
    assert changes([1, 2], [1, 3]) == [[1, 3]]


@pytest.mark.parametrize("offset", [0, 1e9])
def test_a_drag_rounds_only_what_is_drawn_and_by_less_than_a_screen_shows(offset):
    x, y = np.random.RandomState(0).normal(size=(2, 200))
    state = {"view": "losses", "loss": "absolute", "x": list(x), "y": list(y + offset)}
    asked = {"lesson": "loss", "language": "en", "state": state, "moving": True}
    sent = worker.respond(json.dumps(asked).encode(), None).reply
    exact = worker.course.answer(worker.Question.read(asked))
    assert len(sent) < len(exact)
    coarse, fine = json.loads(sent), json.loads(exact)
    for rounded, plot in zip(coarse["scene"]["panels"], fine["scene"]["panels"], strict=True):
        for ours, theirs in zip(rounded.get("marks", ()), plot.get("marks", ()), strict=True):
            for axis in (axis for axis in "xy" if ours.get(axis) != theirs.get(axis)):
                errors = np.array(ours.pop(axis), float) - np.array(theirs.pop(axis), float)
                assert np.nanmax(abs(errors)) < np.ptp(plot["frame"][axis]) / 5000
    assert coarse == fine

    asked["moving"] = False
    at_rest = worker.respond(json.dumps(asked).encode(), sent).message
    exact = worker.course.answer(worker.Question.read(asked))
    assert changed(json.loads(sent), json.loads(at_rest)["changes"]) == json.loads(exact)
