"""Rimewake: an ice cutter at work in the ring of a frozen world."""

from termarcade.engine.game import Controls, Game
from termarcade.games.asteroids import art, bot, rules, tuning, view
from termarcade.games.asteroids.state import Rimewake

GAME = Game(
    id="asteroids",
    title="Rimewake",
    goal=(
        "Shoot the ice to splinters before it grinds down your hull. Things live out here: "
        "shove them off with the pulse, and catch embers to mend."
    ),
    state=Rimewake,
    start=rules.start,
    step=rules.step,
    draw=view.draw,
    status=view.status,
    bot=bot.play,
    effects=art.EFFECTS,
    music="asteroids-music",
    controls=Controls("fly", second="pulse", turn_ticks=tuning.TAP_TICKS, fine_ticks=1),
    cast=art.CAST,
    logo_inks=art.LOGO_INKS,
)
