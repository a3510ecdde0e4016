"""The stage as a Streamlit component."""

import json
import os
from collections.abc import Mapping
from itertools import count
from typing import Any

import streamlit as st

from ui import network
from ui.exercises import TASKS
from ui.glossary import SYMBOLS
from ui.lesson import READY, Lesson, S
from ui.stage import assets
from ui.stage.answer import answer
from ui.stage.pool import POOL
from ui.words import Words

LOADER = """
export default (component) => {
  const main = import(`${location.origin}${component.data.assets}/main.js`);
  const cleanup = main.then(({ render }) => render(component));
  return () => cleanup.then((run) => run());
};
"""
_runs = count()


def _mount(key: str, data: dict[str, object], **options: Any) -> None:
    # Registering is idempotent, and must happen under the runtime that shows the page.
    renderer = st.components.v2.component("shatterline_stage", js=LOADER, isolate_styles=False)
    addresses = {"assets": assets.address(), "live": f"{assets.prefix()}/live"}
    renderer(key=key, data=addresses | data, **options)


def _answered(lesson: Lesson[S], request: Mapping[str, Any], words: Words) -> tuple[S, str]:
    """The page needs the state; the scene only if the live channel has not brought it."""
    text = json.dumps({**request, "lesson": lesson.slug, "language": words.language})
    reply = "{}" if request.get("answered") else POOL.reply_from_thread(text)
    if reply is None:
        return answer(lesson, request, words)
    given = request.get("state")
    return lesson.state.read(given if isinstance(given, Mapping) else {})[0], reply


def stage(lesson: Lesson[S], words: Words) -> S:
    """Show the stage, and return the state that the browser last committed or else the link's."""
    key, slug = f"stage-{lesson.slug}", lesson.slug
    committed = st.session_state.get(key, {}).get("request")
    request = committed or {"opening": True, "state": st.query_params.to_dict()}
    state, reply = _answered(lesson, request, words)
    setup = {
        "slug": slug,
        "routes": assets.prefix(),
        "room": os.environ.get(network.ROOM, ""),
        "lessons": READY,
        "terms": SYMBOLS,
        "tasks": [{"name": name, "edit": task.start} for name, task in TASKS[slug].items()],
        "language": words.language,
        "title": words(f"home.lesson.{slug}.title"),
        "words": words.under("stage."),
        "defaults": lesson.state().as_json(),
        "travels": lesson.travels,
        "tied": lesson.tied,
        "stays": lesson.stays,
        "views": [{"id": view, **words.under(f"{slug}.view.{view}.")} for view in lesson.views],
        "steps": [
            {"edit": edit, **words.under(f"{slug}.step.{name}.")}
            for name, edit in lesson.steps.items()
        ],
    }
    # The run's number makes every rerun reach the browser, which then checks the address bar.
    data = {"setup": setup, "reply": reply, "run": next(_runs)}
    _mount(key, data, on_request_change=lambda: None)
    return state


def slot(lesson: Lesson[Any], name: str) -> None:
    """A place in the page that the stage fills with the scene's worked lines of this name."""
    _mount(f"slot-{lesson.slug}-{name}", {"slot": name})


def progress() -> None:
    """Marks each container with the key card-<slug> with the exercises solved in this browser."""
    _mount("progress", {"progress": {slug: list(tasks) for slug, tasks in TASKS.items()}})
