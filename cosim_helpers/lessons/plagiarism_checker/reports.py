"""A report on a pile of essays: what `find_copies` found, and what it did not look at."""

import os
from collections import defaultdict
from collections.abc import Mapping
from html import escape

from ipywidgets import Dropdown

from cosim_helpers.display.cards import card, folded
from cosim_helpers.display.colours import BLUE, GREY, ORANGE
from cosim_helpers.display.highlights import highlighted
from cosim_helpers.display.numbers import counted, fixed
from cosim_helpers.display.tables import table
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.drawing import NO_PICTURE
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.language.copies import Finding, find_copies
from cosim_helpers.lessons.plagiarism_checker.marking import excerpts, in_columns
from cosim_helpers.lessons.plagiarism_checker.piles import sample_essays
from cosim_helpers.reading.folder import Folder, read_folder

_UNFOLDED = 3
_MOST_OF_A_KIND = 200  # a very low threshold finds every pair, which would stall the browser
_NO_VERDICT = (
    "A score is no verdict. A high one does not say who copied, or that anyone did, and a low one "
    "clears nobody. Read the marked wording before you judge."
)
_GROUP = "This may be a cover sheet, the assignment or a ring of copiers: only a reader can tell."
_NO_ASSIGNMENT = "No assignment was given, so its wording counts like any other."
_SET_ASIDE = {
    "assignment": "The assignment's wording",
    "references": "A closing list of references",
}


def sample_report() -> Rich:
    """It takes no path, since what it shows is saved in the notebook."""
    return Report(Folder(sample_essays(), {}, {})).about()


def folder_report(
    folder: str | os.PathLike[str], assignment: str = "", threshold: float = 0.15
) -> Explorer:
    """Her own essays, of which the notebook saves nothing."""
    report = Report(read_folder(folder), assignment, threshold)
    options = [("all the essays", ""), *((name, name) for name in report.texts)]
    menu = Dropdown(options=options, description="report on")
    return explore(report.about, NO_PICTURE, private=True, essay=menu)


class Report:
    def __init__(self, folder: Folder, assignment: str = "", threshold: float = 0.15) -> None:
        self.texts, self.threshold = folder.texts, threshold
        self.findings = find_copies(folder.texts, assignment, threshold)
        self.has_assignment = bool(assignment.strip())
        self.partly_read, self.unchecked = dict(folder.partly_read), dict(folder.unread)
        for name, parts in self.findings.set_aside.items():
            if any(part.reason == "too short" for part in parts):
                self.unchecked[name] = self.partly_read.pop(name, "it has too few words.")

    def about(self, essay: str = "") -> Rich:
        """The report on one essay, or on them all."""
        chosen = [at for at, each in enumerate(self.findings) if not essay or essay in each.names]
        return joined(
            [
                _bold(self._headline([self.findings[at] for at in chosen], essay)),
                plain(_NO_VERDICT),
                *_by_cause("Not checked", self.unchecked, essay),
                *_by_cause("Read only in part, or with a doubt", self.partly_read, essay),
                *self._cards([at for at in chosen if len(self.findings[at].names) == 2], "pair"),
                *self._cards([at for at in chosen if len(self.findings[at].names) > 2], "group"),
                self._set_aside(essay),
            ]
        )

    def _headline(self, findings: list[Finding], essay: str) -> str:
        compared = len(self.texts.keys() - self.unchecked.keys())
        if essay in self.unchecked:
            return f"{essay} was not compared with any other."
        if compared < 2:
            return "Nothing to compare: that takes a folder with at least two essays."
        pairs = sum(len(finding.names) == 2 for finding in findings)
        found = f"Found: {counted(pairs, 'pair')} and {counted(len(findings) - pairs, 'group')}."
        what = f"{essay} with {counted(compared - 1, 'other')}" if essay else f"{compared:,} essays"
        return (
            f"Compared {what}, at a threshold of {self.threshold:g}. "
            f"{found if findings else 'Nothing was found.'}"
        )

    def _cards(self, chosen: list[int], kind: str) -> list[Rich]:
        cards = [self._card(at + 1, self.findings[at]) for at in chosen[:_MOST_OF_A_KIND]]
        if more := len(chosen) - len(cards):
            advice = "Choose one essay in the menu, or raise the threshold."
            cards.append(_bold(f"Not shown: {counted(more, kind)} with lower scores. {advice}"))
        return cards

    def _card(self, place: int, finding: Finding) -> Rich:
        is_pair = len(finding.names) == 2
        kind = "A pair" if is_pair else f"A group of {len(finding.names):,}"
        title = _bold(f"{place}. {kind}, with a score of {fixed(finding.score)}")
        if is_pair:
            wording = _scrolling(in_columns(self.texts, finding.places))
        else:
            rows = [(name, excerpts(self.texts[name], at)) for name, at in finding.places.items()]
            whole = highlighted(finding.wording, [(0, len(finding.wording))])
            each = Rich("", folded("See it in each essay", _scrolling(table(rows)).html))
            wording = joined([plain(_GROUP), _scrolling(whole), each])
        if place > _UNFOLDED:
            wording = Rich(wording.text, folded("Read the shared wording", wording.html))
        body = joined([title, _names(list(finding.names)), wording])
        return Rich(body.text.rstrip(), card(ORANGE if is_pair else BLUE, body.html))

    def _set_aside(self, essay: str) -> Rich:
        rows: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
        for name in [essay] if essay else self.texts:
            for reason, start, end, words in self.findings.set_aside[name]:
                wording = " ".join(self.texts[name][start:end].split())
                rows[reason].append((name, counted(words, "word"), wording))
        parts = [_bold("Left out of the comparison, so that it earned nothing")]
        for kind, description in _SET_ASIDE.items():
            if found := rows[kind]:
                line = f"{description}, in {counted(len({row[0] for row in found}), 'essay')}"
                parts.append(Rich(line, folded(line, _scrolling(table(found, align="<>")).html)))
        if len(parts) == 1:
            nor = ", nor any of the assignment's wording" if self.has_assignment else ""
            parts = [_bold(f"No closing list of references was found to leave out{nor}.")]
        if self.findings and not self.has_assignment:
            parts.append(plain(_NO_ASSIGNMENT))
        return _in_card(joined(parts))


def _by_cause(heading: str, causes: Mapping[str, str], essay: str) -> list[Rich]:
    """Name every file, however many there are: each may be a pupil's work."""
    names = defaultdict(list)
    for name, cause in causes.items():
        if essay in ("", name):
            names[cause].append(name)
    parts = [_bold(f"{heading}: {counted(sum(map(len, names.values())), 'file')}")]
    for cause, group in names.items():
        parts += [_names(group), plain(f"Why: {cause}")]
    return [_in_card(joined(parts))] if names else []


def _names(names: list[str]) -> Rich:
    """Whole names. <bdi> keeps two that read from right to left from running together."""
    html = ", ".join(f'<bdi style="white-space: pre-wrap">{escape(name)}</bdi>' for name in names)
    return _scrolling(Rich(", ".join(names), html), height=8)


def _bold(text: str) -> Rich:
    return Rich(text, f"<strong>{plain(text).html}</strong>")


def _in_card(body: Rich) -> Rich:
    return Rich(body.text, card(GREY, body.html))


def _scrolling(body: Rich, height: int = 24) -> Rich:
    style = f"max-height: {height}em; overflow-y: auto; overflow-wrap: break-word"
    return Rich(body.text, f'<div style="{style}">{body.html}</div>')
