"""The file that gives a campaign its title and its order. docs/campaigns.md describes it."""

from typing import NamedTuple

from termarcade.engine.graphics.text import printable
from termarcade.levels import numbers
from termarcade.levels.decoding import decode
from termarcade.levels.problems import Problems, quote, suggest
from termarcade.levels.syntax import Entry, split_sections

FORMAT_VERSION = 1
MAX_TITLE = 40  # letters
_SECTION = "campaign"
_KEYS = ("title", "level", "version")


class CampaignFile(NamedTuple):
    """What the file says. Either part is empty where it says nothing."""

    title: str = ""
    levels: tuple[Entry, ...] = ()  # the `level = NAME` lines, in order


def read_campaign_file(data: bytes, problems: Problems) -> CampaignFile:
    """Read the bytes of a campaign file, and report all its problems."""
    entries = _entries_by_key(decode(data, problems), problems)
    if version := _only(entries["version"], problems):
        _check_version(version, problems)
    title = _only(entries["title"], problems)
    return CampaignFile(_read_title(title, problems) if title else "", tuple(entries["level"]))


def _entries_by_key(text: str, problems: Problems) -> dict[str, list[Entry]]:
    entries: dict[str, list[Entry]] = {key: [] for key in _KEYS}
    for section in split_sections(text, problems):
        if section.name != _SECTION:
            message = f"unknown section {quote(section.name)}; a campaign file has only [campaign]"
            problems.error(section.line, message)
            continue
        for entry in section.entries:
            if entry.key in entries:
                entries[entry.key].append(entry)
            else:
                message = f"unknown key {quote(entry.key)}; allowed here: {', '.join(_KEYS)}."
                problems.error(entry.line, message + suggest(entry.key, _KEYS))
    return entries


def _only(entries: list[Entry], problems: Problems) -> Entry | None:
    """Give the entry of a key that may have only one value."""
    for entry in entries[1:]:
        if entry.value != (first := entries[0]).value:
            both = f"{quote(entry.value)} here but {quote(first.value)} on line {first.line}"
            problems.error(entry.line, f"{entry.key} is {both}; keep one")
    return entries[0] if entries else None


def _check_version(entry: Entry, problems: Problems) -> None:
    version = numbers.read_number(entry, numbers.VERSION, problems)
    if version and version > FORMAT_VERSION:
        newest = f"this one reads campaign files of version {FORMAT_VERSION}"
        problems.error(entry.line, f"version {version} needs a newer termarcade; {newest}")


def _read_title(entry: Entry, problems: Problems) -> str:
    if entry.cut:
        whole = f"{entry.value} {entry.cut}".strip()[:MAX_TITLE]
        remedy = f'to show it, write title = "{whole}"'
        problems.warn(entry.line, f"{quote(entry.cut)} is read as a comment; {remedy}")
    if not 0 < (letters := len(entry.value)) <= MAX_TITLE:
        problems.error(entry.line, f"title has {letters} letters; allowed: 1 to {MAX_TITLE}")
    return printable(entry.value)
