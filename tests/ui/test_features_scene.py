import numpy as np
import pytest

from tests.ui.scenes import number_in, reply_to, scene_of
from ui.lesson import lesson_named
from ui.scenes.features.state import SETS, STEPS, VIEWS
from ui.scenes.own_data import LESSONS
from ui.stage import uploads


def rows_of(scene, name):
    return next(panel for panel in scene["panels"] if panel["id"] == name)["rows"]


@pytest.mark.parametrize("data", SETS)
@pytest.mark.parametrize("language", ["en", "hr"])
def test_every_set_has_every_view(data, language):
    for view in VIEWS:
        assert scene_of(
            "features", {"data": data, "view": view, "squares": True}, language=language
        )["panels"]


def test_what_the_steps_claim():
    def scene(step, **change):
        return scene_of("features", STEPS[step] | change)

    assert scene("plane")["read"]["w2"] > 0
    assert len(rows_of(scene("dummies"), "design")[0]) == 1 + 2 + 4 + 1
    assert rows_of(scene("outputs"), "correlations")[0][3] == "0.86"
    alone, together = (rows_of(scene("sign", inputs=i), "weights")[1][1] for i in ([3], [3, 0]))
    assert number_in(alone) > 0 > number_in(together)
    twins = scene("twins", jitter=0)
    assert rows_of(twins, "weights")[1][1] == rows_of(twins, "weights")[-1][1]
    assert (twins["read"]["rank"], twins["read"]["condition"]) == (4, None)
    assert scene("few", rows=4)["read"]["r2"] == 1
    assert "minimum-norm" in scene("few", rows=2)["said"]


def test_the_plane_and_the_students_own():
    read = scene_of("features", "px=0,1,0,1&py=0,0,1,1&pz=1,3,4,7&own=1&level=4&w1=2&w2=2")["read"]
    assert (read["w1"], read["w2"], read["error"], read["own-error"]) == (2.5, 3.5, 0.125, 1.5)


@pytest.fixture(scope="module")
def large():
    x = np.random.RandomState(0).uniform(0, 9, 6000).round(2)
    y = (np.sin(x) + x).round(3)
    text = "a,b,c\n" + "".join(
        f"{u},{k % 7},{v}\n" for k, (u, v) in enumerate(zip(x, y, strict=True))
    )
    return [uploads.keep(text.encode()), "large.csv"], np.polyfit(x, y, 1)


@pytest.mark.parametrize("slug", LESSONS)
def test_past_the_limit_every_row_is_fitted_and_a_sample_is_drawn(large, slug):
    source, (w1, _) = large
    for view in set(lesson_named(slug).views) - {"classes", "samples"}:
        scene = scene_of(slug, {"source": source, "view": view, "law": "own", "everything": True})
        plots = [panel for panel in scene["panels"] if panel["kind"] == "plot"]
        assert scene["twin"] is None
        assert all(handle["kind"] != "points" for panel in plots for handle in panel["handles"])
        assert all(
            len(mark["x"]) <= 5000
            for panel in plots
            for mark in panel["marks"]
            if mark.get("mode") == "markers"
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
