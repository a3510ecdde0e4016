"""The stage as a Streamlit component. Its scenes come by its own channel, not through Streamlit."""

import json
import os
from collections.abc import Sequence
from itertools import count
from typing import Any

import streamlit as st

from ui.course import setup_of
from ui.home import home_in
from ui.scene.fields import Field
from ui.scene.lesson import Lesson, S
from ui.scene.messages import as_json
from ui.server import assets, network

LOADER = """
export default (component) => {
  const main = import(new URL(`${component.data.assets}/${component.data.module}`, location.href));
  const cleanup = main.then(({ render }) => render(component));
  return () => cleanup.then((run) => run());
};
"""
_runs = count()


def _mount(key: str, data: dict[str, object], module: str = "main.js", **options: Any) -> None:
    # Registering is idempotent, and must happen under the runtime that shows the page.
    renderer = st.components.v2.component("shatterline_stage", js=LOADER, isolate_styles=False)
    renderer(key=key, data={"assets": assets.address(), "module": module, **data}, **options)


def stage(lesson: Lesson[S], language: str, followed: Sequence[Field[Any]]) -> S:
    """Show the stage, and return a state whose `followed` fields are as the student has them."""
    key = f"stage-{lesson.slug}"
    given = st.session_state.get(key, {}).get("followed") or st.query_params.to_dict()
    state, _ = lesson.state.read({field.name: given.get(field.name) for field in followed})
    setup = json.loads(as_json(setup_of(lesson.slug, language)))
    data = {
        "setup": setup | {"room": os.environ.get(network.ROOM, "")},
        "followed": {field.name: state[field] for field in followed},
        # The run's number makes every rerun reach the browser, which then checks the address bar.
        "run": next(_runs),
    }
    _mount(key, data, on_followed_change=lambda: None)
    return state


def slot(lesson: Lesson[Any], name: str) -> None:
    """A place in the page that the stage fills with the scene's worked lines of this name."""
    _mount(f"slot-{lesson.slug}-{name}", {"slot": name})


def home(language: str) -> None:
    _mount("home", {"home": json.loads(as_json(home_in(language)))}, "home/home.js")
