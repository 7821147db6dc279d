"""The moments that have an expected screen. `SCENES` maps a name to a function giving a booth.

Each needs an empty TERMARCADE_HOME. None depends on when frames are drawn.
"""

import os
import shutil
from contextlib import chdir
from functools import cache, partial
from pathlib import Path

from termarcade import Options, load_game, ticks
from termarcade.cli.arguments import parse
from termarcade.cli.play import first_route
from tools.booth import Booth
from tools.stills import Still, bot_state

GAMES = ("yars", "scroller", "asteroids", "invaders", "alive")
CAMPAIGN = Path(__file__).parents[1] / "tests" / "samples" / "campaign-v1"
LOOKS = {
    "ascii": {"ascii": True},
    "no-colour": {"colors": "none"},
    "16-colours": {"colors": "16"},
    "large": {"size": (125, 36)},
    "octants": {"glyphs": "octants"},
    "small": {"size": (40, 13), "glyphs": "octants"},
}
FEW_FPS = 2  # for long waits, of which only the last frame matters
DEMO_SECONDS = 31  # until the menu's demo has gone still
ENDING_SECONDS = 7  # until the fireworks are over


def _after(seconds, condition=lambda _state: True):
    return lambda state: state.tick > ticks(seconds) and condition(state)


def _in_place(stage):
    def reached(state):
        inside = [raider for raider in state.raiders if raider.x < 70]
        settled = state.stage_number == stage and state.stage_ticks > ticks(8)
        return (
            settled
            and inside
            and any(shot.x < 55 for shot in (state.orbs if stage else state.bolts))
        )

    return reached


def _flagship_fires(state):
    return any(raider.kind == "flagship" for raider in state.raiders) and (
        len(state.orbs) > 2 and state.orbs[-1].x < 45
    )


def _saucer_fires(state):
    return state.visitors and state.bolts and state.shots and state.rocks


def _bombs_fall(state):
    return state.shots and state.mystery and any(bomb.y > 24 for bomb in state.bombs)


# name: game, mode, and the first moment of the bot's run that is wanted
MOMENTS = {
    "yars-standard-opening": ("yars", "standard", _after(0.5)),
    "yars-standard-siege": ("yars", "standard", lambda s: any(m.x < 58 for m in s.missiles)),
    "yars-standard-victory": (
        "yars",
        "standard",
        lambda s: s.phase == "victory" and s.phase_ticks > 50,
    ),
    "yars-original-cannon": (
        "yars",
        "original",
        lambda s: s.cannon and s.cannon.stage == "flying" and s.cannon.x > 20,
    ),
    "yars-original-swirl": (
        "yars",
        "original",
        lambda s: s.enemy.form == "flying" and s.enemy.x < 55 and s.missiles,
    ),
    "yars-deluxe-gate": ("yars", "deluxe", _after(4, lambda s: s.bolts and s.bolts[0].x > 15)),
    "yars-deluxe-twins": ("yars", "deluxe", lambda s: s.boss and s.boss.age > 200 and s.attacks),
    "yars-deluxe-offer": ("yars", "deluxe", lambda s: s.phase == "choice"),
    "scroller-standard-desert": ("scroller", "standard", _in_place(0)),
    "scroller-standard-city": ("scroller", "standard", _in_place(1)),
    "scroller-standard-ice": ("scroller", "standard", _in_place(2)),
    "scroller-standard-flagship": ("scroller", "standard", _flagship_fires),
    "scroller-endless-flagship": ("scroller", "endless", _flagship_fires),
    "scroller-deluxe-lance": ("scroller", "deluxe", lambda s: 0 < s.lance.burning < 40 and s.shots),
    "scroller-deluxe-worm": ("scroller", "deluxe", lambda s: s.boss and s.boss.age > 240),
    "asteroids-deluxe-haul": ("asteroids", "deluxe", lambda s: s.haul >= 12 and s.rocks),
    "asteroids-deluxe-bastion": ("asteroids", "deluxe", lambda s: s.boss and s.bolts),
    "asteroids-standard-opening": ("asteroids", "standard", _after(1.5)),
    "asteroids-standard-saucer": ("asteroids", "standard", _saucer_fires),
    "asteroids-original-saucer": ("asteroids", "original", _saucer_fires),
    "invaders-standard-opening": ("invaders", "standard", _after(0.1)),
    "invaders-standard-bombs": (
        "invaders",
        "standard",
        lambda s: s.number > 3 and s.bombs and s.shots and s.gunner,
    ),
    "invaders-original-bombs": ("invaders", "original", _bombs_fall),
    "invaders-deluxe-trick": ("invaders", "deluxe", _after(4, lambda s: s.shots and s.bombs)),
    "invaders-deluxe-drill": ("invaders", "deluxe", lambda s: s.boss and s.boss.age > 260),
    "alive-standard-running": ("alive", "standard", _after(12, lambda s: s.dancer.stride.way)),
    "alive-standard-fever": ("alive", "standard", lambda s: s.power == "fever"),
    "alive-deluxe-cellar": ("alive", "deluxe", _after(14, lambda s: s.dancer.stance == "posing")),
    "alive-deluxe-fever": ("alive", "deluxe", lambda s: 0 < s.fever < 400),
    "alive-deluxe-bouncer": ("alive", "deluxe", lambda s: s.boss and s.boss.age > 260),
    "alive-endless-encore": ("alive", "endless", _after(30.4)),
}
IN_EVERY_LOOK = (
    "yars-original-swirl",
    "scroller-standard-city",
    "asteroids-standard-saucer",
    "invaders-standard-bombs",
    "alive-standard-running",
)


@cache
def _state_at(moment):
    return bot_state(*MOMENTS[moment])


def _game(moment, **look):
    return Still(MOMENTS[moment][0], _state_at(moment), **look).booth


def _press(booth, *keys):
    for key in keys:
        booth.tap(key)
        booth.wait(0.3)
    return booth


def _title(game, mode, **look):
    return Booth(game, Options(mode=mode, seed=1), **look)


def _menu(*keys, **look):
    booth = _press(Booth(None, fps=FEW_FPS, **look), *keys)
    booth.wait(DEMO_SECONDS)
    return booth


def _settings_page(name):
    booth = _press(Booth("yars"), ",")
    booth.click(name)
    return booth


def _practice_range(**look):
    booth = _press(Booth("yars", **look), ",")
    booth.click("Try the steering")
    return booth


def _after_a_loss(*keys):
    booth = Booth("alive", fps=FEW_FPS).start()
    booth.wait_until(lambda: booth.run.over)
    booth.wait(ENDING_SECONDS)
    return _press(booth, *keys)


def _level_errors():
    with chdir(os.environ["TERMARCADE_HOME"]):
        folder, booth = Path(shutil.copytree(CAMPAIGN, "stairs")), Booth(None)
        booth.cabinet.go(first_route(parse(["stairs"]), booth.session, booth.worker.store))
        (folder / "guards.txt").write_text("[enemy.guard]\nlives = two\n[enemies]\ngaurd = 4\n")
        return _press(booth.start(), "p", "r")


SCENES = {
    **{moment: partial(_game, moment) for moment in MOMENTS},
    **{
        f"{moment}-{name}": partial(_game, moment, **look)
        for moment in IN_EVERY_LOOK
        for name, look in LOOKS.items()
    },
    **{
        f"title-{game}-{mode}": partial(_title, game, mode)
        for game in GAMES
        for mode in load_game(game).modes[:2]
    },
    "title-yars-standard-ascii": partial(_title, "yars", "standard", ascii=True),
    "menu": _menu,
    "menu-invaders": partial(_menu, "left", "left"),
    "menu-ascii": partial(_menu, ascii=True),
    "menu-large": partial(_menu, **LOOKS["large"]),
    "help": lambda: _press(Booth("yars"), "?"),
    "settings": lambda: _press(Booth("yars"), ","),
    "settings-no-colour": lambda: _press(Booth("yars", colors="none"), ","),
    "keys": partial(_settings_page, "Keys"),
    "glyphs": partial(_settings_page, "Glyphs"),
    "menu-octants": partial(_menu, **LOOKS["octants"]),
    "menu-small": partial(_menu, **LOOKS["small"]),
    "title-small": partial(_title, "yars", "standard", **LOOKS["small"]),
    "settings-small": lambda: _press(Booth("yars", **LOOKS["small"]), ","),
    "practice-range": _practice_range,
    "practice-range-ascii": partial(_practice_range, ascii=True),
    "scoreboard-empty": lambda: _press(Booth("yars"), "o"),
    "scoreboard": partial(_after_a_loss, "o"),
    "pause": lambda: _press(_game("yars-standard-siege"), "p"),
    "level-errors": _level_errors,
    "ending": _after_a_loss,
    "medals": lambda: _press(Booth(None, fps=FEW_FPS), "p"),
    "duel-lobby": lambda: _press(Booth(None, fps=FEW_FPS), "v", "b"),
    "title-race": lambda: _press(_title("scroller", "deluxe"), "b"),
    "naming": partial(_after_a_loss, "n", "A", "d", "a"),
    # Paused, back to the start, then one step on.
    "replay-viewer": partial(_after_a_loss, "o", "enter", "p", "left", "right"),
    "window-too-small": lambda: Booth("yars", size=(30, 12)),
}
