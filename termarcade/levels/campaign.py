"""A folder as a campaign: its title, which of its files are levels, and their order."""

import os
import re
import unicodedata
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from termarcade.engine import decoding
from termarcade.engine.bounded_read import read_bounded
from termarcade.engine.graphics.text import printable
from termarcade.engine.state import MAX_LEVELS
from termarcade.levels.campaign_file import MAX_TITLE, CampaignFile, read_campaign_file
from termarcade.levels.decoding import MAX_BYTES
from termarcade.levels.problems import Problem, Problems, quote, suggest
from termarcade.levels.syntax import Entry, fold

MAX_FOLDER_ENTRIES = 1000
_CAMPAIGN_FILE = re.compile(r"campaign(\.txt|\.ini|\.cfg)*")
# Files that may well hold a level's text, and still are not meant to be played.
_STRAY = re.compile(
    r"[.#~].*|.*~\d*~?|.*\.(bak|backup|old|orig|rej|save|sw.|te?mp|md|rst|html?)(\.\d+)?"
    r"|(read[ _-]?me|licen[cs]e|copying|changelog|credits|notes|todo)(\..*)?",
    re.DOTALL,
)
_LEVEL_HEADINGS = ("[level]", "[enem")
_TEXT_SUFFIXES = (".txt", ".ini", ".rtf")
_OUTSIDE = "is a link that leads out of the folder; put a copy in its place"


class Campaign(NamedTuple):
    """A title, the level files in their order, and what is wrong apart from their contents."""

    title: str
    paths: list[Path]
    problems: list[Problem]


def read_campaign(folder: Path) -> Campaign:
    """Find a folder's levels. A name is only ever looked up in its listing."""
    problems = Problems(str(folder))
    files = _list_files(folder, problems)
    path = _find_campaign_file(files, problems)
    in_file = Problems(str(path))
    said = _read_campaign_file(path, in_file) if path else CampaignFile()
    others = [file for file in files if file != path]
    if said.levels:
        paths = _listed_levels(said.levels, others, in_file)
    else:
        paths = [file for file in others if _is_level(file, problems)]
        _check_count(len(paths), problems)
    title = said.title or _folder_title(folder)
    return Campaign(title, paths[:MAX_LEVELS], [*problems.in_order, *in_file.in_order])


def read_bytes(path: Path) -> bytes:
    """Read a level file as far as its limit, or raise `OSError`."""
    return read_bounded(path, MAX_BYTES)


def _folder_title(folder: Path) -> str:
    name = Path(os.path.normpath(folder.absolute())).name or "campaign"
    return printable(unicodedata.normalize("NFC", name))[:MAX_TITLE]


def _list_files(folder: Path, problems: Problems) -> list[Path]:
    try:
        entries = list(islice(folder.iterdir(), MAX_FOLDER_ENTRIES + 1))
        if len(entries) <= MAX_FOLDER_ENTRIES:
            return sorted(filter(Path.is_file, entries), key=_natural_order)
        problems.error(0, f"the folder has more than the limit of {MAX_FOLDER_ENTRIES} entries")
    except OSError as error:
        problems.error(0, f"cannot read this folder: {error.strerror}")
    return []


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    """Compare numbers by their values, and letters without their case or punctuation."""
    parts = re.split(r"(\d+)", fold(path.name if path.suffix[1:].isdecimal() else path.stem))
    return [int(p) if p.isdecimal() else re.sub(r"[\W_]", "", p) for p in parts], path.name


def _leads_outside(path: Path) -> bool:
    return not path.resolve().is_relative_to(path.parent.resolve())


def _find_campaign_file(files: Sequence[Path], problems: Problems) -> Path | None:
    found = [file for file in files if _CAMPAIGN_FILE.fullmatch(fold(file.name))]
    if len(found) > 1:
        names = " and ".join(quote(file.name) for file in found)
        problems.error(0, f"{names} are each named as the campaign file; keep one")
    return found[0] if found else None


def _read_campaign_file(path: Path, problems: Problems) -> CampaignFile:
    try:
        if not _leads_outside(path):
            return read_campaign_file(read_bytes(path), problems)
        problems.error(0, f"this {_OUTSIDE}")
    except OSError as error:
        problems.error(0, f"cannot read this campaign file: {error.strerror}")
    return CampaignFile()


def _is_level(path: Path, problems: Problems) -> bool:
    """Say whether to play a file that nothing lists. Warn if it may be meant as a level."""
    if _STRAY.fullmatch(fold(path.name)):
        return False
    if _leads_outside(path):
        problems.warn(0, f"left out {quote(path.name)}, which {_OUTSIDE}")
        return False
    if _has_level_heading(path):
        return True
    if fold(path.suffix) in _TEXT_SUFFIXES and fold(path.name) != "desktop.ini":
        problems.warn(0, f"left out {quote(path.name)}, which has no [level] or [enemy.NAME] line")
    return False


def _has_level_heading(path: Path) -> bool:
    try:
        text = fold(decoding.decode(read_bytes(path)).text)
    except OSError:
        return True  # so that reading it as a level reports the cause
    lines = (re.sub(r"[^\w\[\]]", "", line) for line in text.splitlines())
    return any(line.startswith(_LEVEL_HEADINGS) for line in lines)


def _check_count(count: int, problems: Problems) -> None:
    if count > MAX_LEVELS:
        problems.error(0, f"the folder has {count} level files; the limit is {MAX_LEVELS}")
    elif not count and not problems.fatal:
        problems.error(0, "the folder has no level files; `termarcade levels new FILE` writes one")


def _listed_levels(lines: Sequence[Entry], files: Sequence[Path], problems: Problems) -> list[Path]:
    if len(lines) > MAX_LEVELS:
        message = f"{len(lines)} levels are listed; the limit is {MAX_LEVELS}"
        problems.error(lines[MAX_LEVELS].line, message)
    found = (_find_listed(line, files, problems) for line in lines[:MAX_LEVELS])
    paths = [path for path in found if path]
    if not problems.fatal:
        for file in files:
            if file not in paths and _is_level(file, Problems(file.name)):
                problems.warn(0, f"{quote(file.name)} is not played, as no `level =` line names it")
    return paths


def _find_listed(line: Entry, files: Sequence[Path], problems: Problems) -> Path | None:
    name = re.sub(r"^\.[/\\]", "", line.value)
    matches = _matches(name, files)
    if len(matches) == 1 and not _leads_outside(matches[0]):
        return matches[0]
    if len(matches) > 1:
        trouble = f"could be {quote(matches[0].name)} or {quote(matches[1].name)}; name it exactly"
    elif matches:
        trouble = _OUTSIDE
    elif re.search(r"[/\\]", name):
        trouble = "is a path; give only the name of a file in this folder"
    else:
        trouble = f"is not a file in this folder.{suggest(name, (file.name for file in files))}"
    problems.error(line.line, f"level {quote(line.value)} {trouble}")
    return None


def _matches(name: str, files: Sequence[Path]) -> list[Path]:
    """Give the files with a name exactly; or else in any case; or else without their suffix."""
    wanted = _spelling(name)
    return (
        [file for file in files if file.name == name]
        or [file for file in files if _spelling(file.name) == wanted]
        or [f for f in files if _spelling(f.stem) == wanted and _is_level(f, Problems(f.name))]
    )


def _spelling(name: str) -> str:
    return " ".join(fold(name).split())
