"""From a level file's bytes to text, or the reason why it is not text."""

from termarcade.engine import decoding
from termarcade.levels.problems import Problems
from termarcade.levels.syntax import LINE_END, without_comment

MAX_BYTES = 64 * 1024


def decode(data: bytes, problems: Problems) -> str:
    """Give a file's text, with plain line ends. It is empty if the file is not text."""
    if len(data) > MAX_BYTES:
        problems.error(0, f"the file is larger than the limit of {MAX_BYTES // 1024} KiB")
        return ""
    decoded = decoding.decode(data)
    if "\0" in decoded.text or decoded.text.startswith("{\\rtf"):
        problems.error(0, "this is not a plain text file; save it as text")
        return ""
    lines = LINE_END.split(decoded.text)
    for number, line in enumerate(lines, 1):
        if number in decoded.guessed and not without_comment(line).replace("\xa0", " ").isascii():
            problems.warn(number, "this line is not UTF-8, so it was read as Windows-1252")
    return "\n".join(lines)
