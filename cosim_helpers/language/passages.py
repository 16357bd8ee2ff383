"""Cut a text into overlapping passages of equal length."""

from array import array

from cosim_helpers.language.words import each_word_span, require_count, require_text


def passages(text: str, size: int = 100, step: int | None = None) -> list[str]:
    """Cut a text into passages of `size` words, one every `step` words (half of `size` by default).

    Passages keep their case and punctuation. The last is moved back so that it is as long as the
    others. A text of `size` words or fewer is one passage, and a text with no words gives none.

    >>> passages("One, two, three. Four, five!", size=3, step=3)
    ['One, two, three.', 'three. Four, five!']
    """
    require_count("size", size)
    step = max(size // 2, 1) if step is None else step
    require_count("step", step)
    if step > size:
        raise ValueError(
            f"A step of {step} would skip words between passages of {size} words. "
            f"Choose a step of {size} or less."
        )
    require_text(text)
    # Plain arrays take a tenth of the memory of a list of spans.
    starts, ends = array("q"), array("q")
    for _, start, end in each_word_span(text):
        starts.append(start)
        ends.append(end)
    if len(starts) <= size:
        return [text.strip()] if starts else []

    def cut_before(index: int) -> int:
        if index in (0, len(starts)):
            return len(text) if index else 0
        # Cut at the last space between two words, so that each keeps its own punctuation.
        previous_end, start = ends[index - 1], starts[index]
        return next((at for at in range(start, previous_end, -1) if text[at - 1].isspace()), start)

    last = len(starts) - size
    firsts = [*range(0, last, step), last]
    return [text[cut_before(first) : cut_before(first + size)].strip() for first in firsts]
