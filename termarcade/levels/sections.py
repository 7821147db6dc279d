"""What each kind of section means."""

from collections.abc import Collection, Mapping
from typing import Any

from termarcade.engine.graphics.text import printable
from termarcade.levels import numbers
from termarcade.levels.model import Bonus, Enemy, Row
from termarcade.levels.problems import Problems, quote, suggest
from termarcade.levels.syntax import Entry, Section

FORMAT_VERSION = 1
MAX_TITLE = 40  # letters
_BONUS_AMOUNTS = {"bullet": "force", "health": "health"}


def read_enemy(name: str, section: Section, problems: Problems) -> Enemy:
    """Read `[enemy.NAME]`."""
    entries = _by_key(section, numbers.ENEMY_KEYS, problems)
    return Enemy(name, **_numbers(entries, numbers.ENEMY_KEYS, problems))


def read_bonus(section: Section, problems: Problems) -> Bonus | None:
    """Read `[bonusN]`. With no `type`, a `force` or a `health` says which it is."""
    entries = _by_key(section, ("type", *numbers.BONUS_KEYS), problems)
    values = _numbers(entries, numbers.BONUS_KEYS, problems)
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
    entries = _by_key(section, (*numbers.LEVEL_KEYS, "title", "version"), problems)
    settings = _numbers(entries, numbers.LEVEL_KEYS, problems)
    if title := entries.get("title"):
        settings["title"] = printable(title.value)
        if title.cut:
            whole = f"{title.value} {title.cut}".strip()[:MAX_TITLE]
            message = (
                f'{quote(title.cut)} is read as a comment; to show it, write title = "{whole}"'
            )
            problems.warn(title.line, message)
        if not 0 < len(title.value) <= MAX_TITLE:
            message = f"title has {len(title.value)} letters; allowed: 1 to {MAX_TITLE}"
            problems.error(title.line, message)
    if entry := entries.get("version"):
        version = numbers.read_number(entry, numbers.VERSION, problems)
        if version and version > FORMAT_VERSION:
            message = f"version {version} needs a newer termarcade; this one reads {FORMAT_VERSION}"
            problems.error(entry.line, message)
    return settings


def _by_key(section: Section, known: Collection[str], problems: Problems) -> dict[str, Entry]:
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


def _numbers(
    entries: Mapping[str, Entry], ranges: Mapping[str, numbers.Range], problems: Problems
) -> dict[str, Any]:
    values = {
        key: numbers.read_number(entries[key], allowed, problems)
        for key, allowed in ranges.items()
        if key in entries
    }
    return {key: value for key, value in values.items() if value is not None}
