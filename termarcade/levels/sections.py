"""What each kind of section means."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from termarcade.engine.graphics.text import printable
from termarcade.levels import numbers
from termarcade.levels.model import Bonus, Enemy, Row
from termarcade.levels.problems import Problems, quote, suggest
from termarcade.levels.syntax import Entry, Section

FORMAT_VERSION = 2
MAX_TITLE = 40  # letters
_BONUS_AMOUNTS = {"bullet": "force", "health": "health"}


def read_enemy(name: str, section: Section, problems: Problems) -> Enemy:
    """Read `[enemy.NAME]`."""
    entries = by_key(section, numbers.ENEMY_KEYS, problems)
    return Enemy(name, **read_numbers(entries, numbers.ENEMY_KEYS, problems))


def read_bonus(section: Section, problems: Problems) -> Bonus | None:
    """Read `[bonusN]`. With no `type`, a `force` or a `health` says which it is."""
    entries = by_key(section, ("type", *numbers.BONUS_KEYS), problems)
    values = read_numbers(entries, numbers.BONUS_KEYS, problems)
    implied = " or ".join(kind for kind, key in _BONUS_AMOUNTS.items() if key in entries)
    stated = entries.get("type", Entry(section.line, "type", implied))
    kind = numbers.bare(stated.value)
    if kind not in _BONUS_AMOUNTS:
        found = quote(stated.value) if "type" in entries else "missing"
        hint = suggest(kind, _BONUS_AMOUNTS) if "type" in entries else ""
        problems.error(stated.line, f"type is {found}; allowed: bullet, health.{hint}")
        return None
    for other, key in _BONUS_AMOUNTS.items():
        if other != kind and key in entries:
            problems.warn(entries[key].line, f"{key} does nothing in a {kind} bonus")
    return Bonus("bullet" if kind == "bullet" else "health", **values)


def read_rows(section: Section, enemies: Mapping[str, Enemy], problems: Problems) -> list[Row]:
    """Read `[enemies]`, in which names repeat."""
    rows = []
    for entry in section.entries:
        count = numbers.read_number(entry, numbers.COUNT, problems)
        if entry.key not in enemies:
            known = ", ".join(list(enemies)[:10]) or "none yet"
            message = f"{quote(entry.key)} has no [enemy.NAME] section; defined: {known}."
            problems.error(entry.line, message + suggest(entry.key, enemies))
        elif count:
            rows.append(Row(enemies[entry.key], int(count)))
    return rows


def read_settings(section: Section, problems: Problems) -> dict[str, Any]:
    """Read `[level]`, as arguments for `Level`."""
    entries = by_key(section, (*numbers.LEVEL_KEYS, "title", "version"), problems)
    settings = read_numbers(entries, numbers.LEVEL_KEYS, problems)
    if title := entries.get("title"):
        settings["title"] = read_text(title, MAX_TITLE, problems)
    return settings


def read_version(written: list[Section], problems: Problems) -> int | None:
    """Give the version that `[level]` states, or report why the file cannot be read as any."""
    stated = (e for each in written if each.name == "level" for e in each.entries)
    entry = next((entry for entry in stated if entry.key == "version"), None)
    if entry is None:
        return 1
    version = numbers.read_number(entry, numbers.VERSION, problems) or 1
    if version > FORMAT_VERSION:
        known = f"this one reads up to {FORMAT_VERSION}"
        problems.error(entry.line, f"version {version} needs a newer termarcade; {known}")
        return None
    return int(version)


def read_text(entry: Entry, longest: int, problems: Problems) -> str:
    """Read a line to show, such as a title."""
    if entry.cut:
        whole = f"{entry.value} {entry.cut}".strip()[:longest]
        remedy = f'to show it, write {entry.key} = "{whole}"'
        problems.warn(entry.line, f"{quote(entry.cut)} is read as a comment; {remedy}")
    if not 0 < len(entry.value) <= longest:
        message = f"{entry.key} has {len(entry.value)} letters; allowed: 1 to {longest}"
        problems.error(entry.line, message)
    return printable(entry.value)


def by_name(
    written: list[Section],
    usual_name: Callable[[str], str | None],
    report_unknown: Callable[[Section, Problems], None],
    problems: Problems,
) -> dict[str, Section]:
    """Give the known sections under their usual names. One that comes twice is joined."""
    found: dict[str, Section] = {}
    for section in written:
        name = usual_name(section.name)
        if name is None:
            report_unknown(section, problems)
        elif name in found:
            problems.warn(section.line, f"[{name}] carries on from line {found[name].line}")
            found[name].entries += section.entries
        else:
            found[name] = section
    return found


def by_key(section: Section, known: Collection[str], problems: Problems) -> dict[str, Entry]:
    """Give a section's entries, and report unknown keys and those given two values."""
    entries: dict[str, Entry] = {}
    for entry in section.entries:
        key = entry.key.replace(" ", "_").replace("-", "_")
        first = entries.get(key, entry)
        if key not in known:
            message = f"unknown key {quote(entry.key)}; allowed here: {', '.join(known)}."
            problems.error(entry.line, message + suggest(key, known))
        elif numbers.bare(first.value) != numbers.bare(entry.value):
            both = f"{quote(entry.value)} here but {quote(first.value)} on line {first.line}"
            problems.error(entry.line, f"{key} is {both}; keep one")
        else:
            entries[key] = first
    return entries


def read_numbers(
    entries: Mapping[str, Entry], ranges: Mapping[str, numbers.Range], problems: Problems
) -> dict[str, Any]:
    """Give the value of each key that is a number in its range, and report the others."""
    values = {
        key: numbers.read_number(entries[key], allowed, problems)
        for key, allowed in ranges.items()
        if key in entries
    }
    return {key: value for key, value in values.items() if value is not None}
