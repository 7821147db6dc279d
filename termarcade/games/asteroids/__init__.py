"""Asteroids, in braille vectors."""

from termarcade.engine.game import Controls, Game
from termarcade.games.asteroids import art, bot, rules, tuning, view
from termarcade.games.asteroids.state import Asteroids

GAME = Game(
    id="asteroids",
    title="Asteroids",
    goal=(
        "Turn, thrust and shoot the rocks to dust before they wear your health away. "
        "Saucers shoot back. Hyperspace gets you out of a tight spot."
    ),
    state=Asteroids,
    start=rules.start,
    step=rules.step,
    draw=view.draw,
    status=view.status,
    bot=bot.play,
    effects=art.EFFECTS,
    music="asteroids-music",
    controls=Controls("fly", second="hyperspace", turn_ticks=tuning.TAP_TICKS),
    cast=art.CAST,
    logo_inks=art.LOGO_INKS,
)
