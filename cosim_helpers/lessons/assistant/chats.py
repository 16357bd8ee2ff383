"""A chat that runs on her `retrieve` and `reply`, and shows the chunks that it considered."""

import textwrap
from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from ipywidgets import Text

from cosim_helpers import embed, read_texts
from cosim_helpers.course.contents import lessons_folder
from cosim_helpers.display.cards import card
from cosim_helpers.display.colours import GREEN, GREY
from cosim_helpers.display.numbers import fixed
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.drawing import NO_PICTURE
from cosim_helpers.explorer import Explorer, explore, slider
from cosim_helpers.lessons._faq_index import Index, build_index, faq_index

_Step = Callable[..., Any]
# From a question and a threshold: the reply, and the closest chunks' scores, titles and texts.
_Respond = Callable[[str, float], tuple[str, list[tuple[float, str, str]]]]

_CONSIDERED = 3
_LONGEST_OPENING = 70
_WRAPPED = "white-space: pre-wrap; overflow-wrap: anywhere"
_BUBBLE = "background: rgba(0, 114, 178, 0.14); border-radius: 10px; padding: 10px 14px"


def faq_chat(retrieve: _Step, reply: _Step, threshold: float) -> Explorer:
    respond = partial(_respond, retrieve, reply, faq_index())
    return _chat(respond, threshold, "how do I loop backwards", private=False)


def notes_chat(retrieve: _Step, reply: _Step, threshold: float) -> Explorer:
    """The sample notes. It takes no path, since what it first shows is saved in the notebook."""
    index = build_index(read_texts(lessons_folder() / "sample_notes"))
    respond = partial(_respond, retrieve, reply, index)
    return _chat(respond, threshold, "why does bread go hard in the fridge", private=False)


def chat(
    retrieve: _Step,
    reply: _Step,
    index: Index | dict[str, Any],
    threshold: float,
    question: str = "",
) -> Explorer:
    """Chat with her own files, of which the notebook saves nothing."""
    if isinstance(index, dict):
        respond = partial(_respond_as_in_first_release, retrieve, reply, index)
    elif index.texts:
        respond = partial(_respond, retrieve, reply, index)
    else:
        raise ValueError("These files have no words to answer from. Choose another folder.")
    return _chat(respond, threshold, question, private=True)


def _chat(respond: _Respond, threshold: float, question: str, *, private: bool) -> Explorer:
    return explore(
        partial(_converse, respond),
        NO_PICTURE,
        private=private,
        question=Text(question, description="your question", placeholder="Type a question"),
        threshold=slider("threshold", threshold, 0, 1, step=0.01),
    )


def _respond(
    retrieve: _Step, reply: _Step, index: Index, question: str, threshold: float
) -> tuple[str, list[tuple[float, str, str]]]:
    query = embed(question)
    found = list(retrieve(query, index.vectors, _CONSIDERED, threshold))
    scores = index.vectors @ query
    closest = (-scores).argsort()[:_CONSIDERED]
    return reply(found, index.texts, index.sources), [
        (scores[at], _title(index.sources, at), index.texts[at]) for at in closest
    ]


def _respond_as_in_first_release(
    retrieve: _Step, reply: _Step, index: dict[str, Any], question: str, threshold: float
) -> tuple[str, list[tuple[float, str, str]]]:
    """A copy of the lesson from 0.1.0 has a `retrieve` and a `reply` of other arguments."""
    found = retrieve(question, index)
    return reply(found, threshold), found


def _title(sources: list[str], position: int) -> str:
    source = sources[position]
    number, total = sources[: position + 1].count(source), sources.count(source)
    return f"{source} (chunk {number} of {total})" if total > 1 else source


def _converse(respond: _Respond, question: str, threshold: float) -> str | Rich:
    if not question.strip():
        return "Type a question."
    said, closest = respond(question.strip(), threshold)
    style = f"{_WRAPPED}; {_BUBBLE}; max-width: 760px; margin: 6px 0 10px"
    return joined(
        [
            plain(f"Question: {question}"),
            Rich(f"\n{said}\n", f'<div style="{style}">{escape(str(said))}</div>'),
            plain(f"The closest chunks, against a threshold of {fixed(threshold)}:"),
            *(_considered(*chunk, threshold) for chunk in closest),
        ]
    )


def _considered(score: float, title: str, text: str, threshold: float) -> Rich:
    standing = "just under" if fixed(score) == fixed(threshold) else "too low"
    heading = f"{fixed(score)}, {'passes' if score >= threshold else standing} · {title}"
    opening = " ".join(text.split())
    if len(opening) > _LONGEST_OPENING:
        opening = textwrap.wrap(opening, _LONGEST_OPENING)[0] + " …"
    html = (
        f'<div style="{_WRAPPED}">{escape(heading)}</div><details>'
        f'<summary style="cursor: pointer; opacity: 0.85">{escape(opening)}</summary>'
        f'<div style="{_WRAPPED}; margin: 4px 0 4px 18px">{escape(text)}</div></details>'
    )
    return Rich(f"{heading}\n   {opening}", card(GREEN if score >= threshold else GREY, html))
