"""The visitors, the title card's cast and the effects of Asteroids."""

from collections.abc import Callable
from functools import partial

from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, GOLD, WHITE
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.asteroids import rock_art, ship_art, tuning
from termarcade.games.asteroids.sheet import INKS, SHEET

LOGO_INKS = (WHITE, INKS["rock-lit"], INKS["rock"])

RIGHTWARD = {species: SHEET[species] for species in tuning.VISITORS}
LEFTWARD = {species: [each.mirrored() for each in SHEET[species]] for species in tuning.VISITORS}
CHARGING = {
    species: SHEET[species][0].recolored({INKS[species]: WHITE, INKS["glass"]: INKS["small"]})
    for species in ("large", "small")
}


def _portrait(drawing: Callable[[bool], Sprite], text: Sprite) -> Sprite:
    """Join the drawings of something that is painted either coarse or fine."""
    return Sprite(drawing(False).pixels, text.text, fine=drawing(True).fine)


_ROCK = tuning.MEDIUM, 0
CAST = (
    (_portrait(partial(ship_art.HULLS[INKS["ship"]].facing, 0), SHEET["hull"][0]), "You"),
    (_portrait(partial(rock_art.solid, *_ROCK, 0), rock_art.lettered(*_ROCK)), "Rock 20-100"),
    (SHEET["large"][0], "Saucer 200"),
    (SHEET["small"][0], "Sniper 1000"),
    (SHEET["comet-close"][0], "Comet mends"),
)

_DUST = (WHITE, INKS["rock-lit"])
EFFECTS = {
    "shot": Effect("asteroids-shot"),
    "large": Effect("asteroids-large", 4, _DUST, 10, 0.25, paper=BLACK),
    "medium": Effect("asteroids-medium", 3, _DUST, 7, 0.15, paper=BLACK),
    "small": Effect("asteroids-small", 3, _DUST, 5, 0.1, paper=BLACK),
    "vanish": Effect("asteroids-jump", 8, (WHITE, INKS["ship"])),
    "appear": Effect("", 16, (WHITE, INKS["ship"]), 10, 0.5),
    "siren": Effect("asteroids-siren"),
    "glimmer": Effect("asteroids-glimmer"),
    "bolt": Effect("asteroids-bolt"),
    "bounty": Effect("asteroids-bounty", 12, (WHITE, INKS["large"], GOLD), 11, 0.5),
    "comet": Effect("asteroids-mend", 8, (WHITE, INKS["comet"])),
    "clear": Effect("asteroids-mend", caption="WAVE CLEAR"),
    "extra": Effect("asteroids-extra", caption="EXTRA SHIP"),
    "beat-high": Effect("asteroids-beat-high"),
    "beat-low": Effect("asteroids-beat-low"),
    "crash": Effect("asteroids-crash", 16, reach=9, seconds=0.5, bell=True),
    "wreck": Effect("asteroids-wreck", 44, reach=18, seconds=1.4, bell=True),
}
