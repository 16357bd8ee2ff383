"""Read Markdown as it was typed, less the parts that its page does not show.

Headings, lists, code and formulas keep their marks, so that a quotation looks like its source.
"""

import html
import re
from collections.abc import Callable
from functools import cache, partial

from cosim_helpers.reading.plain import read_plain
from cosim_helpers.reading.web_page import BLOCKS, shown_html
from cosim_helpers.reading.wording import Wording

# Any other word in angle brackets, as in "vector<int>", is wording.
_INLINE = "a|abbr|audio|b|big|cite|code|del|em|font|i|img|ins|kbd|mark|s|small|source|span|strong"
_TAGS = "|".join([*BLOCKS, _INLINE, "sub|sup|u|video|br|td|th|tbody|thead|script|style|svg"])
_ATTRIBUTE = r"""\s+(?:[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>]+)|hidden|open|controls)"""
_TARGET = r"\((?:[^()\n]|\([^()\n]*\))*+\)"
_PICTURE = rf"!\[[^\[\]]*+\](?:{_TARGET}|\[[^\[\]]*\])"
_PARTS = re.compile(
    rf"""
    (?P<literal>
        ^[ \t>]*(?P<fence>`{{3,}}+(?!.*`)|~{{3,}}+)(?s:.*?)(?:^[ \t>]*(?P=fence)[`~]*[ \t]*$|\Z)
      | (?<!`)(?P<ticks>`++)(?:.|\n(?!\n))+?(?<!`)(?P=ticks)(?!`)
      | \$\$[^$]+\$\$ | \$(?!\s)(?:(?!<!--)[^$\n])+(?<!\s)\$(?!\d) | \\[!<\[`$&] )
    | (?P<indented> (?<=\n\n)(?:(?:[ ]{{4}}|\t).*\n?)+ )
    | (?P<unseen> <!--(?s:(?!<!--).)*?--> | {_PICTURE}
      | ^[ ]{{0,3}}\[(?!\^)[^\[\]\n]+\]:[ \t]*(?:<[^<>\n]*>|\S*[/\#.:]\S*[\w/=]|\#)
        (?:[ \t]+["'(].*["')])?[ \t]*$ )
    | \[(?P<link>(?:{_PICTURE}|[^\[\]])*+)\]{_TARGET}
    | (?P<tag> </?(?P<name>{_TAGS})(?:{_ATTRIBUTE})*+\s*/?> )
    | (?P<entity> &\#?\w+; )
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_MAY_HIDE = re.compile(r"<(script|style|svg)\b|<\w.*\s(hidden|style|color)\b", re.I | re.DOTALL)
_NESTS_WHAT_FOLLOWS = re.compile(r"\s|[-*+<]|\d+[.)]")
_PICTURE_DATA = re.compile(
    r"data:[\w.+/-]*(?:;[\w=.-]+)*;base64,(?:[\w+/=%]{60,}+\\?\n(?=[\w+/=%]+(?![^\n\"')])))*[\w+/=%]*"
)


def read_markdown(data: bytes) -> Wording:
    text, gaps = read_plain(data)
    return Wording(shown_markdown(text), gaps)


def without_picture_data(text: str) -> str:
    return _PICTURE_DATA.sub("data:", text)


def shown_markdown(source: str) -> str:
    text = without_picture_data(source.replace("\r\n", "\n").replace("\r", "\n"))
    pieces, position = [], 0
    element_ends = cache(partial(_element_ends, text))
    while part := _PARTS.search(text, position):
        shown, end = _shown(part, element_ends)
        pieces += [text[position : part.start()], shown]
        position = end
    return "".join(pieces) + text[position:]


def _shown(part: re.Match[str], element_ends: Callable[[str], dict[int, int]]) -> tuple[str, int]:
    """Return what the page shows for a part, and where in the source that ends."""
    text, start = part.string, part.start()
    if part["indented"]:
        line_before = text[max(0, start - 2000) : start].rstrip().rpartition("\n")[2]
        if _NESTS_WHAT_FOLLOWS.match(line_before):  # It is more of a list, not code.
            return text[start], start + 1
    if part["unseen"]:
        return "", part.end()
    if part["link"] is not None:
        return shown_markdown(part["link"]), part.end()
    if part["entity"]:
        return html.unescape(part[0]), part.end()
    if not part["tag"]:
        return part[0], part.end()
    name = part["name"].lower()
    may_hide = _MAY_HIDE.match(part[0]) and name not in ("img", "br", "hr")
    if may_hide and (end := element_ends(name).get(start)):
        return shown_markdown(shown_html(text[start:end], typed=True).text), end
    if name in ("script", "style"):  # Never closed, so it is only being talked about.
        return part[0], part.end()
    return "\n" if name in (*BLOCKS, "br") else " " if name in ("td", "th") else "", part.end()


def _element_ends(text: str, name: str) -> dict[int, int]:
    """Where each element of this name that is closed ends, by where it starts."""
    ends, still_open = {}, []
    for tag in re.finditer(rf"<(/?){name}\b[^<>]*>", text, re.IGNORECASE):
        if not tag[1]:
            still_open.append(tag.start())
        elif still_open:
            ends[still_open.pop()] = tag.end()
    return ends
