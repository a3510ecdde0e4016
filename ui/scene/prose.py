"""A story's Markdown, as chapters of HTML with formulas in MathML. docs/lessons.md has the form."""

import re
from dataclasses import dataclass, field
from html import escape
from typing import Any

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from ui.scene.messages import Answer

HEADING = re.compile(r"(?P<title>.+?)\s*\{#(?P<name>[\w-]+)\}")
PUNCTUATED_FORMULA = r'\(?<span class="math inline">(?:(?!</span>).)*</span>[.,:;?)]*'
LIVE = r"(?P<readout>[\w-]+)(?::(?P<form>percent|factor))?"
THIN = '<mspace width="0.17em"></mspace>'


@dataclass
class Passage:
    """Text, up to an ask of this name or to a pause, which has none."""

    text: str = ""
    name: str = ""
    question: str = ""
    answers: list[Answer] = field(default_factory=list)


@dataclass
class Written:
    title: str
    passages: list[Passage]


def _mathml(latex: str, options: dict[str, Any]) -> str:
    """`\\live{w1}` passes through the converter as a text, and then becomes a live number."""
    marked = re.sub(r"\\live\{(.+?)\}", r"\\text{@\1@}", latex)
    mathml = convert(marked, display="block" if options["display_mode"] else "inline")
    # The converter would space the bars of |H| like a relation, and set "n ln 3" as one word.
    mathml = mathml.replace(">&#x0007C;</mo>", ' lspace="0" rspace="0">|</mo>')
    mathml = re.sub("(?<!<msub>)<mi>(ln|log)</mi>", rf"{THIN}<mi>\1</mi>{THIN}", mathml)
    return _with_live_numbers(mathml, f"<mtext>@{LIVE}@</mtext>", "mn")


def _with_live_numbers(html: str, pattern: str, tag: str) -> str:
    return re.sub(pattern, rf'<{tag} data-live="\g<readout>" data-form="\g<form>"></{tag}>', html)


def _worked(_renderer: object, tokens: Any, index: int, *_: object) -> str:
    """`![](worked:name)` is the place of a scene's worked lines. A story has no pictures."""
    name = tokens[index].attrs["src"].removeprefix("worked:")
    return f'<span data-worked="{escape(name)}"></span>'


MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .use(dollarmath_plugin, renderer=_mathml)
    .use(container_plugin, "ask")
)
MARKDOWN.add_render_rule("image", _worked)


def _html(nodes: list[SyntaxTreeNode]) -> str:
    tokens = [token for node in nodes for token in node.to_tokens()]
    html = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    html = re.sub(PUNCTUATED_FORMULA, r'<span class="sl-unbroken">\g<0></span>', html)
    return _with_live_numbers(html, rf"\{{{LIVE}\}}", "span")


def chapters_in(markdown: str) -> dict[str, Written]:
    """By their names. What stands before the first heading is for whoever edits the file."""
    chapters: dict[str, Written] = {}
    passages = [Passage()]
    for node in SyntaxTreeNode(MARKDOWN.parse(markdown)).children:
        if node.type == "heading" and (found := HEADING.fullmatch(node.children[0].content)):
            passages = [Passage()]
            chapters[found["name"]] = Written(found["title"], passages)
        elif node.type == "container_ask":
            _read_ask(node, passages[-1])
            passages.append(Passage())
        elif node.type == "hr":
            passages.append(Passage())
        else:
            passages[-1].text += _html([node])
    return chapters


def _read_ask(ask: SyntaxTreeNode, passage: Passage) -> None:
    """A question, and perhaps a numbered list of answers, each with its reply as a quotation."""
    passage.name = ask.info.split()[1]
    passage.question = _html([node for node in ask.children if node.type != "ordered_list"])
    for numbered in (node for node in ask.children if node.type == "ordered_list"):
        for label, reply in (item.children for item in numbered.children):
            passage.answers.append(Answer(_html(label.children), _html(reply.children)))
