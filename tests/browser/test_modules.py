"""The browser's pure modules, against derivations and against their twins in Python."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from core.regression import line
from tests.oracles import decimals, point_lists
from ui.course import words_in
from ui.lessons.shared.lines import fit_values
from ui.scene.changes import changes
from ui.server.assets import address


@pytest.fixture(scope="module")
def call(browser, server):
    page = browser.new_page()
    page.goto(f"{server.url}/_stcore/health")
    script = "async ([file, name, args]) => (await import(file))[name](...args)"
    yield lambda file, name, *args: page.evaluate(
        script, [f"/{address()}/{file}.js", name, list(args)]
    )
    page.close()


@given(point_lists, st.booleans(), decimals, decimals, st.sampled_from([1, 1e-9, 1e90]))
@example([(0.1, 0.3), (0.2, 0.6), (0.3, 0.9)], False, 0, 3, 1)
@example([(1, 0.1), (2, 0.1), (3, 0.1)], False, 0.1, 0, 1)
@example([(0.1, 1), (0.1, 2), (0.1, 4)], False, 0, 0, 1)
@example([(1700000000, 5), (1700000060, 8), (1700000120, 11)], False, 0, 0, 1)
@example([], False, 0, 0, 1)
def test_the_browsers_line_is_cores_line(call, points, origin, w0, w1, unit):
    x, y = np.reshape(points, (-1, 2)).T * unit
    sums = line.line_sums(x, y)
    best = sums and line.best_line(sums, not origin)
    expected = {ref.name: each for ref, each in fit_values(sums, not origin).items()} | {
        "own_error": sums and line.error(sums, line.Line.of(0 if origin else w0, w1)),
        "prediction": best and best(Fraction(0.503 * unit)),
    }
    given = {"x": x.tolist(), "y": y.tolist(), "w0": w0, "w1": w1, "probe": 0.503 * unit}
    found = call("state/linefit", "fitLine", given, origin)
    assert found == {
        name: value and pytest.approx(float(value), rel=1e-7, abs=0)
        for name, value in expected.items()
    }


@given(st.floats(-1e200, 1e200, allow_subnormal=False), st.sampled_from(["en", "hr"]))
@example(1.0005, "en")
@example(99999.5, "hr")
@example(0.000099996, "hr")
def test_both_sides_write_numbers_alike(call, value, language):
    words = words_in(language)
    text, mark = words.number(value), words("stage.decimal_mark")
    assert call("common/format", "formatNumber", value, mark) == text
    assert call("common/format", "shownNumber", text, mark) == pytest.approx(value, rel=6e-4, abs=0)


trees = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("01"), inner),
)


@given(trees, trees)
@example({"a": [{"x": [1, 2]}, {"y": 2}]}, {"a": [{"x": [1, 3]}, {"y": 2}]})
def test_the_changes_turn_one_reply_into_the_next(call, old, new):
    assert call("channel/changes", "changed", old, changes(old, new)) == new


def test_text_for_plotly_is_neither_markup_nor_a_template_nor_a_colour(call):
    assert call("figures/plotly", "literal", "<b>%{y}") == "&#60;b&#62;&#37;{y}"
    assert call("figures/plotly", "literal", "$best") == "\u200b$best"
