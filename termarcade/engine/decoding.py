"""From the bytes of text that a person wrote, however it was saved, to that text and back."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

_BOM = "\ufeff"
_PADDING = "\0\x1a"  # zeros, and DOS's end-of-file mark
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")  # UTF-32's mark begins with UTF-16's
_WIDE_OPENINGS = "［＃；\u3000\xa0"  # what a file may begin with, besides ASCII
# Windows PowerShell's `>>` adds UTF-16 to a file in any encoding.
_APPENDED_LINE = re.compile(rb"((?:\xff\xfe)?(?=(?:[^\0]\0){2})(?:..)*?(?:\n\0|.?\Z))", re.DOTALL)
# As Windows has it: the five unassigned bytes stand for themselves, so none is lost.
_WINDOWS_1252 = "".join(
    bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)
)


class Decoded(NamedTuple):
    """A file's text, which has no surrogates, and how it was saved."""

    text: str
    encoding: str = "utf-8"
    marked: bool = False  # whether it began with a byte order mark
    guessed: frozenset[int] = frozenset()  # the lines, from 1, that were read as Windows-1252
    damaged: bool = False  # whether some bytes could not be read at all

    def encode(self, text: str) -> bytes:
        """Give an edited text in the same encoding, or in UTF-8 if that cannot hold it.

        Raise `ValueError` if the file was damaged, or if stray zeros would have it misread.
        """
        if not self.damaged:
            for encoding, mark in ((self.encoding, _BOM if self.marked else ""), ("utf-8", "")):
                with suppress(ValueError):
                    data = _encode(mark + text, encoding)
                    if decode(data).text == text:
                        return data
        raise ValueError("some of it is not text")


def decode(data: bytes) -> Decoded:
    """Read any bytes: UTF-8, UTF-16 or UTF-32, and any other line as Windows-1252."""
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, "replace")
        decoded = Decoded(text, encoding, damaged=text.encode(encoding) != data)
    else:
        decoded = _decode_by_line(data)
    text = decoded.text.rstrip(_PADDING)
    return decoded._replace(text=text.removeprefix(_BOM), marked=text.startswith(_BOM))


def _wide_encoding(data: bytes) -> str | None:
    for encoding in _WIDE:
        if data.startswith(_BOM.encode(encoding)):
            return encoding
    # With no mark, UTF-16 shows by its zeros and its first letter.
    if len(data) % 2 == 0 and b"\0" in data.rstrip(b"\0"):
        for encoding in ("utf-16-le", "utf-16-be"):
            first = data[:2].decode(encoding, "replace")
            if first.isascii() or first in _WIDE_OPENINGS:
                return encoding
    return None


def _decode_by_line(data: bytes) -> Decoded:
    lines: list[str] = []
    guessed = set()
    damaged = False
    for index, part in enumerate(_APPENDED_LINE.split(data)):
        if index % 2:
            line = part.decode("utf-16-le", "replace")
            damaged |= line.encode("utf-16-le") != part
            if lines and not lines[-1].endswith(("\r", "\n")):
                lines[-1] += "\n"
            lines.append(line.removeprefix(_BOM))
            continue
        for raw in part.splitlines(keepends=True):
            try:
                lines.append(raw.decode())
            except UnicodeError:
                lines.append(_from_windows(raw))
                guessed.add(len(lines))
    all_guessed = len(guessed) == sum(not line.isascii() for line in lines)
    encoding = "cp1252" if guessed and all_guessed else "utf-8"
    return Decoded("".join(lines), encoding, guessed=frozenset(guessed), damaged=damaged)


def _from_windows(line: bytes) -> str:
    mark = _BOM if line.startswith(codecs.BOM_UTF8) else ""
    return mark + "".join(_WINDOWS_1252[byte] for byte in line.removeprefix(codecs.BOM_UTF8))


def _encode(text: str, encoding: str) -> bytes:
    if encoding == "cp1252":
        return bytes(map(_WINDOWS_1252.index, text))
    return text.encode(encoding)
