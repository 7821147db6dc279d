"""What tells one set of levels from another, for their scoreboards."""

from collections.abc import Sequence

from termarcade.engine.codec import canonical, checksum
from termarcade.engine.state import LevelText
from termarcade.levels.problems import LevelError
from termarcade.levels.reader import AnyLevel, parse_any_level
from termarcade.levels.v2.model import Breed, StageLevel, Wave


def fingerprint(sources: Sequence[LevelText]) -> str:
    """Give a checksum that only an edit to the play changes. Stores hold it, so it is fixed."""
    try:
        return checksum(canonical([_play(parse_any_level(source)) for source in sources]))
    except LevelError:  # another package's game may have a format of its own
        texts = "\0".join("".join(source.text.split()).casefold() for source in sources)
        return checksum(texts.encode(errors="replace"))


def _play(level: AnyLevel) -> list[object]:
    """List all that the rules read, which leaves out the title and the enemies' names."""
    if isinstance(level, StageLevel):
        groups = [[group.play, *map(_wave_play, group.waves)] for group in level.groups]
        return ["version 2", level.pit, level.floor, level.wind, level.par, groups]
    rows = [[r.count, r.enemy.damage, r.enemy.lives, r.enemy.type] for r in level.formation()]
    bonuses = [
        [bonus.type, bonus.probability, bonus.force if bonus.type == "bullet" else bonus.health]
        for bonus in level.bonuses
    ]
    cart = [level.weight_cart, level.interval_cart, level.lives_cart, level.fire_score]
    return [rows, bonuses, cart, level.interval_mystery_ship, level.mystery_ship_score]


def _wave_play(wave: Wave) -> list[object]:
    rows = [[breed and _breed_play(breed) for breed in row] for row in wave.rows]
    return [rows, wave.speed, wave.sink, wave.reload, wave.saucer, wave.boss, wave.temper]


def _breed_play(breed: Breed) -> list[object]:
    return [breed.kind, breed.attack, breed.shield, breed.lives, breed.drops]
