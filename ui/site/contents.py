"""What each page of the site is given: the same as Streamlit gives, and scenes made beforehand."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from ui import course, reference
from ui.desk import desk_in
from ui.home import home_in
from ui.scene.formulas import mathml
from ui.scene.messages import Desk, Home, Question, Setup, as_json

MARKDOWN = MarkdownIt("js-default").use(
    dollarmath_plugin, renderer=lambda latex, how: mathml(latex, is_block=how["display_mode"])
)


@dataclass
class Page:
    title: str
    description: str
    module: str
    """The script that shows it, from the release's folder."""
    data: dict[str, Any]


def pages(language: str) -> dict[str, Page]:
    """By their addresses. The home page's is ""."""
    words = course.words_in(language)
    welcome = words("home.page.welcome")
    titles = {
        name: title for each in reference.menu(language).values() for name, title in each.items()
    }

    def sent(message: Setup | Home | Desk) -> dict[str, Any]:
        plain: dict[str, Any] = json.loads(as_json(message))
        plain["words"] |= dict.fromkeys(("notice.offline", "away"), words("site.failed"))
        return plain | {"room": ""}

    home = {"home": sent(home_in(language))}
    found = {"": Page(words("home.page.title"), welcome, "stage/home/home.js", home)}
    for slug in course.SLUGS:
        setup = course.setup_of(slug, language)
        data = {"setup": sent(setup), "prebuilt": list(_prebuilt(setup))}
        summary = course.words_in(language, slug)(f"{slug}.summary")
        found[slug] = Page(setup.title, summary, "stage/main.js", data)
    for name, script in (("class", "desk"), ("homework", "homework")):
        desk = {"desk": sent(desk_in(language))}
        found[name] = Page(titles[name], welcome, f"stage/desk/{script}.js", desk)
    titles["join"] = words("stage.hall.join.title")
    for name, html in _reference(language).items():
        text = {"html": f"<h1>{escape(titles[name])}</h1>{html}"}
        found[name] = Page(titles[name], welcome, "site/browser/reference.js", text)
    return found


def _prebuilt(setup: Setup) -> Iterator[object]:
    """The reply for each view as it opens, and each chapter's as "Show me" leaves each stop."""
    states: list[dict[str, object]] = [{"view": view.id} for view in setup.views]
    for chapter in setup.chapters:
        start = chapter.start | {"chapter": chapter.name}
        solved = start
        for passed, beat in enumerate(chapter.beats):
            states.append(solved | {"passed": [0] * passed or None})
            solved = start | beat.solution if beat.solution else solved
    selected = {chapter.name: chapter.selected for chapter in setup.chapters}
    for state in states:
        asked = Question(lesson=setup.slug, language=setup.language, state=state, opening=True)
        asked.selected = selected.get(str(state.get("chapter")), 0)
        yield json.loads(course.answer(asked))


def _reference(language: str) -> dict[str, str]:
    words = course.words_in(language)
    terms = [
        f'<section data-term="{term}">{MARKDOWN.render(text)}'
        f'<a href="{slug}?lang={language}">→ {escape(words(f"title.{slug}"))}</a></section>'
        for term, text, slug in reference.glossary(language)
    ]
    return {
        "join": MARKDOWN.render(words("stage.hall.needs_server")),
        "glossary": "".join(terms),
        "slips": MARKDOWN.render(reference.slips(language)),
        "credits": MARKDOWN.render(f"{reference.credit(language)}\n\n{words('site.software')}"),
    }
