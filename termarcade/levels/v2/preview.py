"""A version 2 level in text, for `levels check`."""

from termarcade.levels.v2.model import BREEDS, MAX_COLUMNS, Breed, Group, StageLevel, Wave

_LOOKS = {
    "jelly": "(j)",
    "eye": "<e>",
    "moth": "}m{",
    "keg": "[k]",
    "turtle": "\\t/",
    "slime": "~s~",
    "nurse": "+n+",
    "parasol": "/p\\",
    "firefly": "*f*",
    "borer": "vbv",
    "lantern": ":l:",
}
_GAP = " . "
_MARKS = "'\"^`!?123456789"  # after a look, for each breed that differs from its kind
_PIT_LEVELS = (8, 6, 4, 2, 0)  # the height that each line of the pit's picture starts at


def preview(level: StageLevel) -> str:
    """Draw the pit and every wave, and say what each picture stands for."""
    waves = [wave for group in level.groups for wave in group.waves]
    looks = _looks([breed for wave in waves for breed in wave.breeds])
    played = sum(group.play for group in level.groups)
    lines = [
        f"{level.title}: version 2, {played} of {len(waves)} waves played",
        f"  {level.place}, {level.floor} floor, wind {level.wind}, "
        f"music {level.music}, par {level.par} s",
        *_pit(level.pit),
    ]
    for group in level.groups:
        lines += _group(group, looks)
    return "\n".join(lines + [f"  {look} {_facts(breed)}" for breed, look in looks.items()])


def _looks(breeds: list[Breed]) -> dict[Breed, str]:
    looks: dict[Breed, str] = {}
    for breed in dict.fromkeys(breeds):
        others = sum(each.kind == breed.kind and each not in BREEDS.values() for each in looks)
        mark = " " if breed in BREEDS.values() else _MARKS[others % len(_MARKS)]
        looks[breed] = _LOOKS[breed.kind] + mark
    return looks


def _pit(heights: tuple[int, ...]) -> list[str]:
    def column(height: int, level: int) -> str:
        return "###" if height > level else "___" if height == level else "   "

    return [f"  |{''.join(column(h, level) for h in heights)}|" for level in _PIT_LEVELS]


def _group(group: Group, looks: dict[Breed, str]) -> list[str]:
    names = ", ".join(wave.name for wave in group.waves)
    lines = [f"  the seed picks {group.play} of waves {names}"] if len(group.waves) > 1 else []
    for wave in group.waves:
        lines.append(f"  wave {wave.name}: {_pace(wave)}")
        for row in wave.rows:
            picture = "".join(looks[breed] if breed else f"{_GAP} " for breed in row)
            lines.append(f"    {picture.center(MAX_COLUMNS * 4)}".rstrip())
    return lines


def _pace(wave: Wave) -> str:
    saucer = "" if wave.saucer == "none" else f", a saucer with {wave.saucer}"
    if wave.boss != "none":
        return f"boss {wave.boss}{saucer}"
    attacks = "a breather" if wave.harmless else f"reload {wave.reload} ms"
    temper = ", patient" if wave.temper == "patient" else ""
    return f"speed {wave.speed:g}, sink {wave.sink} ms, {attacks}{temper}{saucer}"


def _facts(breed: Breed) -> str:
    shield = "" if breed.shield == "none" else f", shield {breed.shield}"
    drops = "" if breed.drops == "none" else f", drops {breed.drops}"
    return f"{breed.kind}: attack {breed.attack}, lives {breed.lives}{shield}{drops}"
