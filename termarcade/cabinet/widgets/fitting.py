"""Making lines of spans fit a narrow window."""

import re
from collections.abc import Iterator
from itertools import groupby

from termarcade.cabinet.widgets.text import Heading, Line
from termarcade.engine.graphics.ink import GREY
from termarcade.engine.graphics.text import Span, clip, gauge, spans_width, width_of

SHORT_GAUGE = 4  # cells
_GAUGE_GLYPHS = "■·"


def clipped(line: Line, width: int) -> Line:
    """Give as much of a line as fits."""
    if spans_width(line) <= width:
        return line
    kept = []
    for text, ink in line:
        kept.append(Span(part := clip(text, width), ink))
        width -= width_of(part)
    return kept


def fitted_heading(heading: Heading, width: int) -> Heading:
    """Shorten a heading by steps until it fits. Its right end goes before any of its left does."""
    left, right = heading
    for end in (right, ()):
        for line in _shorter_and_shorter(left):
            if spans_width(line) + spans_width(end) + bool(end) <= width:
                return line, end
    return clipped(line, _before_cut_figure(line, width)), ()


def _before_cut_figure(line: Line, width: int) -> int:
    """Give the width that leaves out a word with a figure, if it would be cut: 12 is not 1."""
    text = "".join(span.text for span in line)
    end = len(clip(text, width))
    for word in re.finditer(r"\S+", text):
        if 0 < word.start() < end < word.end() and re.search(r"\d", word[0]):
            return width_of(text[: word.start()])
    return width


def _shorter_and_shorter(line: Line) -> Iterator[Line]:
    yield line
    yield (line := _without_padding(line))
    yield (line := _with_short_gauges(line))
    # The first label stays whole: it is the word SCORE, or the page's name.
    yield [*line[:1], *map(_abbreviated, line[1:])]


def _without_padding(line: Line) -> Line:
    spans: list[Span] = []
    for text, ink in line:
        text = re.sub(" +", " ", text)
        follows_space = bool(spans) and spans[-1].text.endswith(" ")
        if text := text.lstrip() if follows_space else text:
            spans.append(Span(text, ink))
    return spans


def _with_short_gauges(line: Line) -> Line:
    spans: list[Span] = []
    for is_gauge, group in groupby(line, lambda span: not span.text.strip(_GAUGE_GLYPHS)):
        parts = list(group)
        bar = "".join(span.text for span in parts)
        if is_gauge and len(bar) > SHORT_GAUGE:
            parts = list(gauge(bar.count("■") / len(bar), SHORT_GAUGE, parts[0].ink))
        spans += parts
    return spans


def _abbreviated(span: Span) -> Span:
    """Cut a grey label in capitals to its first letter."""
    if span.ink is not GREY:
        return span
    return Span(re.sub("([A-Z])[A-Z]+ ?", r"\1", span.text), GREY)
