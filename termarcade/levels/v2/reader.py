"""Put a version 2 level together from its sections."""

import re

from termarcade.levels.problems import Problems, quote, suggest
from termarcade.levels.sections import by_name
from termarcade.levels.syntax import Section
from termarcade.levels.v2 import sections
from termarcade.levels.v2.model import BREEDS, Breed, Group, StageLevel, Wave
from termarcade.levels.v2.values import MAX_WAVES, row_letters

_ENEMY = re.compile(r"enemy ?[. ] ?([a-z0-9])")
_WAVE = re.compile(r"wave[ ._-]*0*([0-9]{1,3}) ?([a-z]?)")
_GROUP = re.compile(r"group[ ._-]*0*([0-9]{1,3})")


def build_version_2(written: list[Section], default_title: str, problems: Problems) -> StageLevel:
    """Give the level, which is sound only if no error has been added to `problems`."""
    found = by_name(written, _usual_name, _report_unknown, problems)
    waves = _waves(found, _breeds(found, problems), problems)
    settings = sections.read_settings(found["level"], problems)
    settings.setdefault("title", default_title)
    return StageLevel(groups=_groups(found, waves, problems), **settings)


def _usual_name(name: str) -> str | None:
    if enemy := _ENEMY.fullmatch(name):
        return f"enemy.{enemy[1]}"
    if wave := _WAVE.fullmatch(name):
        return f"wave {wave[1]}{wave[2]}"
    if group := _GROUP.fullmatch(name):
        return f"group {group[1]}"
    return name if name == "level" else None


def _report_unknown(section: Section, problems: Problems) -> None:
    allowed = "level, enemy.X for one letter or digit, wave N, wave Na, group N"
    message = f"unknown section {quote(section.name)}; allowed in version 2: {allowed}."
    near = ("level", "enemy.x", "wave 1", "group 1")
    problems.error(section.line, message + suggest(section.name, near))


def _breeds(found: dict[str, Section], problems: Problems) -> dict[str, Breed]:
    rows = (entry for section in found.values() for entry in section.entries if entry.key == "row")
    used = "".join(map(row_letters, rows))
    breeds = dict(BREEDS)
    for name, section in found.items():
        if enemy := _ENEMY.fullmatch(name):
            breeds[enemy[1]] = sections.read_enemy(enemy[1], section, problems)
            if enemy[1] not in used:
                problems.warn(section.line, f"no row uses {quote(enemy[1])}")
    return breeds


def _waves(
    found: dict[str, Section], breeds: dict[str, Breed], problems: Problems
) -> dict[int, list[Wave]]:
    """Give the waves by their number. Both go in order, so that of the sections cannot matter."""
    headings = sorted((int(m[1]), m[2], name) for name in found if (m := _WAVE.fullmatch(name)))
    if len(headings) > MAX_WAVES:
        problems.error(0, f"there are {len(headings)} waves; the limit is {MAX_WAVES}")
    elif not headings:
        problems.error(0, "there are no waves; add a [wave 1] with a line `row = j j j`")
    waves: dict[int, list[Wave]] = {}
    for number, letter, name in headings:
        wave = sections.read_wave(f"{number}{letter}", found[name], breeds, problems)
        waves.setdefault(number, []).append(wave)
    return waves


def _groups(
    found: dict[str, Section], waves: dict[int, list[Wave]], problems: Problems
) -> tuple[Group, ...]:
    plays = {}
    for name, section in found.items():
        if group := _GROUP.fullmatch(name):
            number = int(group[1])
            plays[number] = sections.read_play(section, len(waves.get(number, ())), problems)
    return tuple(Group(tuple(each), plays.get(number, 1)) for number, each in waves.items())
