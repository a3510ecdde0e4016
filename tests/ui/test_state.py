import pytest
from hypothesis import given
from hypothesis import strategies as st
from streamlit.testing.v1 import AppTest

from tests.oracles import ROOT
from tests.ui.scenes import reply_to, scene_of
from ui.course import SLUGS, lesson_named
from ui.scene.words import LANGUAGES
from ui.server.page import page_file

anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=1), inner, max_size=2)
    ),
    max_leaves=4,
)
MENUS = ("loss", "height", "sheet", "exercise", "penalty", "check", "class")
SETTINGS = {"law": ["own"], "op": [0, 99], "degree": [0, 3, 20]}
WITH_POINTS = [slug for slug in SLUGS if "x" in lesson_named(slug).state().as_json()]
awkward = st.sampled_from([0, 1, 2, -3, 0.1, 0.3, 1e-100, 1e100, -1e100, 1.7e9, 1.7e9 + 1, 1e-9])


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("x=1,2,3&y=1,2", "differ: 3 and 2"),
        ("x=1,2", "differ: 2 and 0"),
        ("x=abc&y=1", "x holds “abc”"),
        ("x=1&y=nan", "y holds “nan”"),
        ("x=1e999&y=1", "x holds “1e999”"),
        ("x=1e101&y=1", "largest magnitude"),
        ("x=1e-999&y=1", "smallest magnitude"),
        ("x=1_0&y=1", "x holds “1_0”"),
        ("x=1,,2&y=1,2,3", "x holds “”"),
        ("n=1000000000&seed=7", "n must be a whole number"),
        ("seed=-1", "seed must be"),
        ("view=nothing", "view must be one of"),
        (f"x={'1,' * 5000}1&y={'1,' * 5000}1", "too many values"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_link_gives_the_default_and_the_cause(query, said):
    reply = reply_to("fit", query)
    assert said in reply["problems"][0]
    assert reply["state"] == reply_to("fit", "")["state"]


def test_what_is_usable_in_a_link_is_kept_and_x_overrides_n():
    assert reply_to("fit", "x=1,2&y=3,4&view=nothing")["state"]["x"] == [1, 2]
    assert scene_of("fit", "x=0,1e+3&y=0,2e3&n=50")["read"]["w1"] == 2


@pytest.mark.parametrize(
    ("slug", "edit", "label", "said"),
    [
        ("likelihood", {"sigma": 0}, None, "σ must be positive, not “0”."),
        ("loss", {"rate": -1}, "Learning rate η", "η must be positive, not “-1”."),
        ("overfit", {"noise": -1}, "Noise σ", "σ must not be negative."),
        ("shatter", {"theta": -1}, "θ / π", "“θ / π” must be from 0 to 256"),
        ("srm", {"error": 1.00001}, None, "error must be from 0 to 1, not “1.00001”."),
        ("srm", {"vcs": [2.5], "errors": [0]}, "VC(H)", "VC(H) must be a whole number, 0 or more,"),
        ("srm", {"errors": [2], "vcs": [1]}, "training error", "“training error” must be from 0"),
        ("overfit", {"py": [1e50], "px": [0], "labels": [1]}, "x₂", "x₂ must be from"),
        ("fit", {"n": -1}, ["not a text"], "n must be a whole number from 0 to 5000"),
    ],
)
def test_a_refusal_calls_the_field_what_the_screen_calls_it(slug, edit, label, said):
    labels = {next(iter(edit)): label}
    (problem,) = reply_to(slug, edit, opening=False, labels=labels)["problems"]
    assert problem.startswith(said)


def test_a_bad_edit_is_refused_whole():
    assert reply_to("fit", {"n": -1, "squares": True}, opening=False)["scene"] is None


@pytest.mark.parametrize("slug", SLUGS)
@given(st.data())
def test_any_json_is_read_as_a_state_that_reads_back_the_same(slug, data):
    kind = lesson_named(slug).state
    given = data.draw(st.dictionaries(st.sampled_from(list(kind().as_json())), anything))
    state, _ = kind.read(given)
    assert kind.read(state.as_json()) == (state, [])


@pytest.mark.parametrize("slug", SLUGS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_runs(slug, language):
    app = AppTest.from_file(ROOT / "ui/server/shell.py", default_timeout=60).run()
    app.switch_page(f"../../pages/{page_file(slug).name}")
    app.session_state["lang"] = language
    assert not app.run().exception


@pytest.mark.parametrize("slug", SLUGS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_view_has_a_scene(slug, language):
    for view in lesson_named(slug).views:
        assert scene_of(slug, {"view": view}, language=language)["panels"]


@pytest.mark.parametrize(
    ("slug", "view"), [(slug, view) for slug in WITH_POINTS for view in lesson_named(slug).views]
)
@given(st.lists(st.tuples(awkward, awkward), max_size=4), st.data())
def test_awkward_points_always_have_a_scene(slug, view, points, data):
    defaults = lesson_named(slug).state().as_json()
    flags = {name: data.draw(st.booleans()) for name, v in defaults.items() if isinstance(v, bool)}
    fields = lesson_named(slug).state.fields.values()
    choices = SETTINGS | {
        each.name: [option for option in each.options if option != "half-interval"]
        for each in fields
        if each.name in MENUS
    }
    menus = {name: data.draw(st.sampled_from(options)) for name, options in choices.items()}
    state = menus | {
        "x": [p[0] for p in points],
        "y": [p[1] for p in points],
        "view": view,
        **flags,
    }
    if slug == "features" and state["squares"] and any(abs(x) > 1e50 for x in state["x"]):
        return  # Such squares are past the limit, and are refused.
    for panel in scene_of(slug, state)["panels"]:
        if "frame" in panel:
            assert panel["frame"]["x"][0] < panel["frame"]["x"][1]
            assert panel["frame"]["y"][0] < panel["frame"]["y"][1]


def edits_in(part):
    if isinstance(part, dict):
        yield from (part[key] for key in ("edit", "also") if part.get(key))
    if isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from edits_in(each)


@pytest.mark.parametrize("slug", SLUGS)
def test_every_edit_that_a_scene_offers_has_values_that_its_fields_take(slug):
    kind = lesson_named(slug).state
    fields = {each.name: each for each in kind.fields.values()}
    edits = [
        edit for view in kind.view.options for edit in edits_in(scene_of(slug, {"view": view}))
    ]
    assert edits
    for name, value in (pair for edit in edits for pair in edit.items()):
        assert name in fields
        assert value is None or fields[name].check(value, name) is not None
