"""What every lesson that takes a file does with a large one, and with one that is missing."""

import numpy as np
import pytest

from tests.ui.scenes import reply_to, scene_of
from ui.course import lesson_named
from ui.lessons.shared import uploads


@pytest.fixture(scope="module")
def large():
    x = np.random.RandomState(0).uniform(0, 9, 6000).round(2)
    y = (np.sin(x) + x).round(3)
    text = "a,b,c\n" + "".join(
        f"{u},{k % 7},{v}\n" for k, (u, v) in enumerate(zip(x, y, strict=True))
    )
    return [uploads.keep(text.encode()), "large.csv"], np.polyfit(x, y, 1)


@pytest.mark.parametrize("slug", ["fit", "loss", "likelihood", "overfit", "features"])
def test_past_the_limit_every_row_is_fitted_and_a_sample_is_drawn(large, slug):
    source, (w1, _) = large
    for view in set(lesson_named(slug).views) - {"classes", "samples"}:
        scene = scene_of(slug, {"source": source, "view": view, "law": "own", "everything": True})
        plots = [panel for panel in scene["panels"] if panel["kind"] == "Plot"]
        assert scene["browser_fit"] is None
        assert all(
            handle["kind"] != "PointHandles" for panel in plots for handle in panel["handles"]
        )
        assert all(
            len(mark["x"]) <= 5000
            for panel in plots
            for mark in panel["marks"]
            if mark["kind"] == "Dots"
        )
        assert ("draw a random 5000" in scene["said"]) == (
            view not in ("design", "weights", "collinear") or slug != "features"
        )
        assert scene["values"].get("best_w1", w1) == pytest.approx(w1)


def test_a_file_that_the_server_lacks_is_asked_for_once():
    assert reply_to("fit", "source=abc")["need"] == "abc"
    reply = reply_to("fit", "source=abc", lacking="abc")
    assert "only the browser" in reply["problems"][0]
    assert reply["state"]["source"] is None
