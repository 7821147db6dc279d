"""From a level file's bytes to text, however the file was saved."""

import codecs
import re

from termarcade.games.invaders.levels.problems import Problems
from termarcade.games.invaders.levels.syntax import LINE_END, without_comment

MAX_BYTES = 64 * 1024

_MARKS = (  # UTF-32 first, as its little-endian mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode(data: bytes, problems: Problems) -> str:
    """Give a file's text, with plain line ends. It is empty if the file is not text."""
    if len(data) > MAX_BYTES:
        problems.error(0, f"the file is larger than the limit of {MAX_BYTES // 1024} KiB")
        return ""
    encoding = _wide_encoding(data)
    text = data.decode(encoding or "utf-8", "replace" if encoding else "surrogateescape")
    text = text.rstrip("\0\x1a")  # padding, and DOS's end-of-file mark
    if "\0" in text or text.startswith("{\\rtf"):
        problems.error(0, "this is not a plain text file; save it as text")
        return ""
    lines = LINE_END.split(text.removeprefix("\ufeff"))
    return "\n".join(_mend(line, number, problems) for number, line in enumerate(lines, 1))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero byte beside each '[' of a heading.
    for encoding in ("utf-16-le", "utf-16-be"):
        if b"\0" in data.rstrip(b"\0") and "[" in data.decode(encoding, "ignore"):
            return encoding
    return None


def _mend(line: str, number: int, problems: Problems) -> str:
    """Read a line that is not UTF-8 as Windows-1252. In a comment it cannot matter."""
    if not _STRAY_BYTE.search(line):
        return line
    line = line.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
    if not without_comment(line).replace("\xa0", " ").isascii():
        problems.warn(number, "this line is not UTF-8, so it was read as Windows-1252")
    return line
