"""Read a whole level, and report all its problems at once."""

import re
from functools import lru_cache
from pathlib import PurePath
from typing import NamedTuple

from termarcade.engine.graphics.text import printable
from termarcade.engine.state import LevelText
from termarcade.levels import sections
from termarcade.levels.decoding import decode
from termarcade.levels.model import MAX_INVADERS, MAX_ROWS, Enemy, Level, Row
from termarcade.levels.problems import LevelError, Problems, quote, suggest
from termarcade.levels.syntax import Section, split_sections
from termarcade.levels.v2.model import StageLevel
from termarcade.levels.v2.reader import build_version_2

AnyLevel = Level | StageLevel

DEFAULT_ROW = 6  # invaders of each kind, where there is no [enemies]
MAX_BONUSES = 32
MAX_KINDS = 100
MAX_NAME = 40  # letters
WRONG_VERSION = {
    1: "this is a version 1 level, and mode deluxe plays only version 2",
    2: "this is a version 2 level, which only mode deluxe plays",
}

_ENEMY = re.compile(r"enemy ?\. ?(.+)")
_BONUS = re.compile(r"bonus[ ._]?(\d{0,9})", re.ASCII)


class Reading(NamedTuple):
    """A file's text, its level unless it has errors, and its problems."""

    source: LevelText
    level: AnyLevel | None
    problems: Problems

    @property
    def version(self) -> int:
        """The version of the format, if it has a level."""
        return 2 if isinstance(self.level, StageLevel) else 1


def read_level(path: str, data: bytes) -> Reading:
    """Read the bytes of a file. `path` only names it."""
    problems = Problems(path)
    source = LevelText(printable(PurePath(path).name), decode(data, problems))
    return Reading(source, None if problems.fatal else _build(source, problems), problems)


@lru_cache(maxsize=64)
def parse_any_level(source: LevelText) -> AnyLevel:
    """Give the level in a text of either version, or raise `LevelError`."""
    problems = Problems(source.name)
    if level := _build(source, problems):
        return level
    raise LevelError(problems)


def parse_level(source: LevelText) -> Level:
    """Give the version 1 level in a text, or raise `LevelError`."""
    if isinstance(level := parse_any_level(source), Level):
        return level
    raise _wrong_version(source, WRONG_VERSION[2])


def parse_stage_level(source: LevelText) -> StageLevel:
    """Give the version 2 level in a text, or raise `LevelError`."""
    if isinstance(level := parse_any_level(source), StageLevel):
        return level
    raise _wrong_version(source, WRONG_VERSION[1])


def _wrong_version(source: LevelText, message: str) -> LevelError:
    problems = Problems(source.name)
    problems.error(0, message)
    return LevelError(problems)


def _build(source: LevelText, problems: Problems) -> AnyLevel | None:
    written = split_sections(source.text, problems)
    title = printable(PurePath(source.name).stem)[: sections.MAX_TITLE]
    if (version := sections.read_version(written, problems)) is None:
        return None
    level = (_build_version_1 if version == 1 else build_version_2)(written, title, problems)
    return None if problems.fatal else level


def _build_version_1(written: list[Section], default_title: str, problems: Problems) -> Level:
    found = sections.by_name(written, _usual_name, _report_unknown, problems)
    enemies = _enemies(found, problems)
    rows = _rows(found, enemies, problems)
    # In order of their numbers, so that the order of sections cannot change the dice.
    names = sorted((name for name in found if name.startswith("bonus")), key=lambda n: (len(n), n))
    bonuses = [sections.read_bonus(found[name], problems) for name in names]
    if len(bonuses) > MAX_BONUSES:
        problems.error(0, f"there are {len(bonuses)} bonuses; the limit is {MAX_BONUSES}")
    settings = sections.read_settings(found.get("level", Section(0, "level")), problems)
    settings.setdefault("title", default_title)
    level = Level(rows=tuple(rows), bonuses=tuple(filter(None, bonuses)), **settings)
    _check_size(level, found["enemies"].line if "enemies" in found else 0, problems)
    return level


def _usual_name(name: str) -> str | None:
    if enemy := _ENEMY.fullmatch(name):
        return f"enemy.{enemy[1]}"
    if bonus := _BONUS.fullmatch(name):
        return f"bonus{bonus[1]}"
    return name if name in ("level", "enemies") else None


def _report_unknown(section: Section, problems: Problems) -> None:
    tail = re.split(r"[ ._:-]", section.name, maxsplit=1)[1:]
    near = ("level", "enemies", "bonus1", *(f"enemy.{name}" for name in tail if name))
    message = f"unknown section {quote(section.name)}; allowed: level, enemies, enemy.NAME, bonusN."
    if section.name.startswith(("wave", "group")):
        problems.error(section.line, f"{message} For waves, write version = 2 under [level].")
    else:
        problems.error(section.line, message + suggest(section.name, near))


def _enemies(found: dict[str, Section], problems: Problems) -> dict[str, Enemy]:
    enemies: dict[str, Enemy] = {}
    for heading, section in found.items():
        if (name := heading.removeprefix("enemy.")) == heading:
            continue
        if len(enemies) == MAX_KINDS:
            problems.error(section.line, f"the limit is {MAX_KINDS} kinds of enemy")
            break
        if len(name) > MAX_NAME:
            problems.error(section.line, f"{quote(name)} is longer than {MAX_NAME} letters")
        enemies[name] = sections.read_enemy(printable(name), section, problems)
    return enemies


def _rows(found: dict[str, Section], enemies: dict[str, Enemy], problems: Problems) -> list[Row]:
    if "enemies" not in found:
        return [Row(enemy, DEFAULT_ROW) for enemy in enemies.values()]
    used = {entry.key for entry in found["enemies"].entries}
    for name in enemies:
        if name not in used:
            problems.warn(found[f"enemy.{name}"].line, f"no row of [enemies] uses {quote(name)}")
    return sections.read_rows(found["enemies"], enemies, problems)


def _check_size(level: Level, line: int, problems: Problems) -> None:
    invaders = sum(row.count for row in level.rows)
    if invaders > MAX_INVADERS:
        problems.error(line, f"there are {invaders} invaders; the limit is {MAX_INVADERS}")
    elif (rows := len(level.formation())) > MAX_ROWS:
        problems.error(line, f"there are {rows} rows, once wrapped; the limit is {MAX_ROWS}")
    elif not invaders and not problems.fatal:
        problems.error(line, "there are no invaders; add an [enemy.NAME] and a row NAME = COUNT")
