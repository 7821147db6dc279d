"""What each kind of section means in version 2."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from termarcade.levels.problems import Problems
from termarcade.levels.sections import MAX_TITLE, by_key, read_numbers, read_text
from termarcade.levels.syntax import Section
from termarcade.levels.v2 import model, values
from termarcade.levels.v2.model import BREEDS, MAX_ROWS, Breed, Wave

MAX_MOTTO = 38  # letters, which fit the smallest window

_KINDS = {breed.kind: breed for breed in BREEDS.values()}
_LEVEL_WORDS = {
    "place": get_args(model.PlaceName),
    "music": get_args(model.Music),
    "floor": get_args(model.Floor),
}
_ENEMY_WORDS = {
    "kind": tuple(_KINDS),
    "attack": get_args(model.Tactic),
    "shield": get_args(model.Shield),
    "drops": get_args(model.Gift),
}
_WAVE_WORDS = {
    "saucer": get_args(model.Gift),
    "boss": get_args(model.BossName),
    "temper": get_args(model.Temper),
}


def read_settings(section: Section, problems: Problems) -> dict[str, Any]:
    """Read `[level]`, as arguments for `StageLevel`."""
    known = ("version", "title", "motto", "pit", *_LEVEL_WORDS, *values.LEVEL_NUMBERS)
    entries = by_key(section, known, problems)
    settings = read_numbers(entries, values.LEVEL_NUMBERS, problems)
    settings |= values.read_words(entries, _LEVEL_WORDS, problems)
    for key, longest in (("title", MAX_TITLE), ("motto", MAX_MOTTO)):
        if key in entries:
            settings[key] = read_text(entries[key], longest, problems)
    if "pit" in entries and (pit := values.read_pit(entries["pit"], problems)):
        settings["pit"] = pit
    return settings


def read_enemy(letter: str, section: Section, problems: Problems) -> Breed:
    """Read `[enemy.LETTER]`. What it leaves out is as its kind, or else its letter, has it."""
    entries = by_key(section, (*_ENEMY_WORDS, *values.ENEMY_NUMBERS), problems)
    changes = values.read_words(entries, _ENEMY_WORDS, problems)
    changes |= read_numbers(entries, values.ENEMY_NUMBERS, problems)
    usual = _KINDS[changes["kind"]] if "kind" in changes else BREEDS.get(letter, Breed())
    return replace(usual, **changes)


def read_play(section: Section, waves: int, problems: Problems) -> int:
    """Read `[group N]`: how many of its waves are played."""
    entries = by_key(section, values.GROUP_NUMBERS, problems)
    play: int = read_numbers(entries, values.GROUP_NUMBERS, problems).get("play", 1)
    if play > waves:
        line = entries["play"].line if "play" in entries else section.line
        problems.error(line, f"[{section.name}] plays {play}, but {waves} waves have its number")
    return play


def read_wave(name: str, section: Section, breeds: Mapping[str, Breed], problems: Problems) -> Wave:
    """Read `[wave N]`, in which `row` repeats."""
    others = replace(section, entries=[entry for entry in section.entries if entry.key != "row"])
    entries = by_key(others, ("row", *values.WAVE_NUMBERS, *_WAVE_WORDS), problems)
    settings = read_numbers(entries, values.WAVE_NUMBERS, problems)
    settings |= values.read_words(entries, _WAVE_WORDS, problems)
    wave = Wave(name, _read_rows(section, breeds, problems), **settings)
    if wave.boss != "none":
        if wave.rows:
            problems.error(section.line, f"[wave {name}] has both rows and a boss; keep one")
        for key in (*values.WAVE_NUMBERS, "temper"):
            if key in entries:
                problems.warn(entries[key].line, f"{key} does nothing in a boss's wave")
        return Wave(name, saucer=wave.saucer, boss=wave.boss)
    last_line = max((entry.line for entry in section.entries), default=section.line)
    if not wave.breeds and not problems.error_between(section.line, last_line):
        problems.error(section.line, f"[wave {name}] is empty; add `row = j j j` or `boss = drill`")
    return wave


def _read_rows(
    section: Section, breeds: Mapping[str, Breed], problems: Problems
) -> tuple[tuple[Breed | None, ...], ...]:
    """Give the rows, all as wide as the widest."""
    entries = [entry for entry in section.entries if entry.key == "row"]
    if len(entries) > MAX_ROWS:
        message = f"this wave has {len(entries)} rows; the limit is {MAX_ROWS}"
        problems.error(entries[MAX_ROWS].line, message)
    rows = [values.read_row(entry, breeds, problems) for entry in entries]
    width = max(map(len, rows), default=0)
    for entry, row in zip(entries, rows, strict=True):
        if 0 < len(row) < width:
            message = f"row has {len(row)} places, and another {width}; it gets gaps on the right"
            problems.warn(entry.line, message)
    return tuple(row + (None,) * (width - len(row)) for row in rows)
