"""From text to sections and entries. `configparser` will not do: names repeat, and lines matter."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from termarcade.levels.problems import Problems, quote

MAX_LINES = 2000
LINE_END = re.compile("\r*\n|[\r\u2028\u2029\x85]")

_COMMENT = re.compile(r"(?:^|(?<=[\s\]]))(?:[#;]|//)")
_UP_TO_CLOSING_QUOTE = re.compile(r'[^#;/=:]*[=:]\s*"[^"]*"')
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad"))
_FULL_WIDTH = str.maketrans("［］＝：＃；", "[]=:#;")
_HEADING = re.compile(r"\[([^\[\]]*)\]")
_ENTRY = re.compile(r"([^=:]+)[=:](.*)")
_QUOTED = re.compile(r"""["'“‘„](.*)["'”’“]""")


class Entry(NamedTuple):
    """`key = value`. The key is in lower case."""

    line: int
    key: str
    value: str
    cut: str = ""  # a comment that may have been meant as the rest of the value


@dataclass
class Section:
    """A heading, in lower case, and the entries under it."""

    line: int
    name: str
    entries: list[Entry] = field(default_factory=list)


def without_comment(line: str) -> str:
    """Cut off a comment: `#`, `;` or `//`, at the start or after a space, but not in quotes."""
    quoted = _UP_TO_CLOSING_QUOTE.match(line)
    comment = _COMMENT.search(line, quoted.end() if quoted else 0)
    return line[: comment.start()] if comment else line


def essence(text: str) -> str:
    """Give a sound file's text without its comments, blank lines and spare spaces."""
    return "\n".join(filter(None, map(_tidy, LINE_END.split(text))))


def fold(text: str) -> str:
    """Give the one spelling by which a name or a number is compared."""
    return unicodedata.normalize("NFKC", text).casefold()


def split_sections(text: str, problems: Problems) -> list[Section]:
    """Give the sections in their order, and report every line that is neither kind."""
    lines = LINE_END.split(text)
    if not lines[-1]:  # a line end closes its line, and does not open another
        lines.pop()
    if len(lines) > MAX_LINES:
        problems.error(0, f"the file has {len(lines)} lines; the limit is {MAX_LINES}")
        return []
    sections: list[Section] = []
    current: Section | None = None
    for number, raw in enumerate(lines, 1):
        line = _tidy(raw)
        if heading := _HEADING.fullmatch(line):
            current = Section(number, _name(heading[1]))
            sections.append(current)
        elif line.startswith("["):
            problems.error(number, f"found {quote(line)}; a heading is [name], alone on its line")
            current = Section(number, "")  # keeps its entries out of the section above
        elif line:
            _add_entry(current, number, raw, problems)
    return sections


def _add_entry(section: Section | None, number: int, raw: str, problems: Problems) -> None:
    line = _tidy(raw)
    entry = _ENTRY.fullmatch(line)
    if entry is None:
        problems.error(number, f"found {quote(line)}; allowed: [section], key = value, # comment")
    elif section is None:
        problems.error(number, f"found {quote(line)} before any heading; put it under a [section]")
    else:
        value = entry[2].strip()
        cut = "" if _QUOTED.fullmatch(value) else _doubtful_comment(raw)
        section.entries.append(Entry(number, _name(entry[1]), _unquote(value), cut))


def _doubtful_comment(line: str) -> str:
    """Give a line's comment, unless a gap before its sign and a space after mark it as one."""
    line = line.translate(_INVISIBLE | _FULL_WIDTH)
    before = without_comment(line)
    comment = line[len(before) :]
    set_off = before.endswith(("  ", "\t")) and comment.lstrip("#;/").startswith(" ")
    return "" if set_off else comment.strip()


def _tidy(line: str) -> str:
    """Even out full-width signs, odd spaces and invisible marks."""
    line = line.translate(_INVISIBLE | _FULL_WIDTH)
    return " ".join(without_comment(line).split())


def _name(text: str) -> str:
    return fold(_unquote(text.strip()))


def _unquote(text: str) -> str:
    return quoted[1].strip() if (quoted := _QUOTED.fullmatch(text)) else text
