"""`termarcade levels`, and reading the level files that other commands are given."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from termarcade.cli.failure import FAILED, Failure
from termarcade.engine.graphics.sheet import read_asset
from termarcade.levels.files import LevelFiles, LevelSet
from termarcade.levels.model import ROW_WIDTH, Level
from termarcade.levels.v2.model import StageLevel
from termarcade.levels.v2.preview import preview

_LOOKS = {1: "<V> ", 2: "(o) ", 3: "/x\\ "}  # by type
_AIMS = {1: "at the cart", 2: "near the cart", 3: "at random"}


def run(arguments: Namespace) -> int:
    """Check level files, or write a starter."""
    if arguments.action == "new":
        return _write_starter(arguments.files, "-v2" if arguments.deluxe else "")
    playable = [_check(LevelFiles([path]).read()) for path in arguments.files]
    return 0 if all(playable) else FAILED


def require_playable(levels: LevelSet) -> LevelSet:
    """Report every problem in all the files to play, and fail if any is an error."""
    _report(levels)
    if not levels.playable:
        raise Failure("mend the errors above; `termarcade levels new FILE` writes an example")
    return levels


def _report(levels: LevelSet) -> None:
    for problem in levels.problems:
        print(problem, file=sys.stderr)


def _check(levels: LevelSet) -> bool:
    """Report on one file or folder, and say whether it can be played."""
    _report(levels)
    if levels.title and levels.readings:
        print(f"Campaign {levels.title}: {', '.join(source.name for source in levels.sources)}")
    for reading in levels.readings:
        if isinstance(reading.level, StageLevel):
            print(preview(reading.level))
        elif reading.level:
            print(_preview(reading.level))
    return levels.playable


def _write_starter(paths: Sequence[str], suffix: str) -> int:
    if len(paths) > 1:
        raise Failure("`levels new` takes one file")
    try:
        with Path(paths[0]).open("x", encoding="utf-8") as file:
            file.write(read_asset(f"starter-level{suffix}.txt"))
    except OSError as error:
        raise Failure(
            f"cannot write {paths[0]}: {error.strerror}; name a new file in a folder that exists"
        ) from None
    print("Written. Edit it, then check it with `termarcade levels check FILE`.")
    return 0


def _preview(level: Level) -> str:
    rows = level.formation()
    lines = [f"{level.title}: {sum(row.count for row in rows)} invaders in {len(rows)} rows"]
    for row in rows:
        enemy, picture = row.enemy, (_LOOKS[row.enemy.type] * row.count).center(ROW_WIDTH * 4)
        facts = f"lives {enemy.lives}, damage {enemy.damage}, aims {_AIMS[enemy.type]}"
        lines.append(f"  {picture} {enemy.name}: {facts}")
    for bonus in level.bonuses:
        gift = f"force {bonus.force}" if bonus.type == "bullet" else f"health {bonus.health}"
        lines.append(f"  bonus: {gift}, on {bonus.probability:g}% of hits")
    return "\n".join([*lines, *_describe_cart(level)])


def _describe_cart(level: Level) -> list[str]:
    return [
        f"  cart: weight {level.weight_cart:g}, lives {level.lives_cart}, "
        f"reload {level.interval_cart} ms, {level.fire_score} points a hit",
        f"  mystery ship: every {level.interval_mystery_ship} ms, "
        f"{level.mystery_ship_score} points",
    ]
