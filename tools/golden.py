"""Record the golden replays that are missing: `python -m tools.golden`.

Each mode has one of the bot, and some of a clumsy bot, whose hits and near misses pin the hit
boxes. Each game has one of a duel. When a game's behaviour changes on purpose, raise its `rules`
number and run this. The old recordings stay, to prove that replays from older rules still play.
"""

from collections import deque
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch

from termarcade import Options, Pad, load_game, ticks
from termarcade.cli import main
from termarcade.engine.bot_player import BotPlayer
from termarcade.engine.pad import Signal, pack, with_signal
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import encode
from termarcade.engine.variants import DELUXE
from termarcade.games import BUILT_IN

FOLDER = Path(__file__).parents[1] / "tests" / "golden"
SECONDS = 90
DUEL_SECONDS, DUEL_LAPSES, HAZARD_TICKS = 45, 0.4, ticks(5)
REACTION_TICKS = ticks(0.1)
SPELL_TICKS = (ticks(0.2), ticks(0.9))  # least and most, of attention or of a lapse
LAPSE_CHANCE = 0.3
# Chosen so that each hit box in tests/games/test_near_misses.py decides something.
CLUMSY_SEEDS = {
    ("yars", "standard"): (4,),
    ("yars", "original"): (1,),
    ("scroller", "standard"): (4,),
    ("scroller", "endless"): (1,),
    ("asteroids", "standard"): (6,),
    ("asteroids", "original"): (1,),
    ("invaders", "standard"): (1, 4),
    ("invaders", "original"): (1,),
    ("alive", "standard"): (2, 4),
    ("alive", "endless"): (2,),
}


class ClumsyPlayer:
    """A game's bot, but late, and with lapses in which it holds the stick anywhere."""

    def __init__(self, bot, seed):
        self._bot, self._random = bot, Random(seed)
        self._late = deque([Pad()] * REACTION_TICKS)
        self._lapse, self._spell = None, 0

    def __call__(self, state):
        """Give the pad for one tick."""
        if self._spell <= 0:
            self._begin_spell()
        self._spell -= 1
        self._late.append(self._bot(state))
        meant = self._late.popleft()
        return meant._replace(x=self._lapse.x, y=self._lapse.y) if self._lapse else meant

    def _begin_spell(self):
        random = self._random
        self._spell = random.uniform(*SPELL_TICKS)
        stick = Pad(random.uniform(-1, 1), random.uniform(-1, 1))
        self._lapse = stick if random.random() < LAPSE_CHANCE else None


def golden_path(game, mode):
    """Give the bot's file for a mode's present rules."""
    return FOLDER / f"{game}-{mode}-rules{load_game(game).rules_in(mode)}.replay"


def clumsy_path(game, mode, seed):
    """Give a clumsy run's file for a mode's present rules."""
    return FOLDER / f"{game}-{mode}-clumsy{seed}-rules{load_game(game).rules_in(mode)}.replay"


def _record(path, game, mode, seed, player):
    if path.exists():
        return
    run = ["--game", game.id, "--mode", mode, "--seed", str(seed), "--seconds", str(SECONDS)]
    with patch("termarcade.cli.sim.chosen_game", lambda _arguments: replace(game, bot=player)):
        main(["sim", *run, "--record", str(path)])


def _record_duel(game):
    """Record a side of a duel, with a bot that now and then lets a hazard land."""
    path = FOLDER / f"{game.id}-{DELUXE}-duel-rules{game.rules_in(DELUXE)}.replay"
    if path.exists():
        return
    run, bot = RecordedRun(game, Options(DELUXE, seed=1, duel=True)), BotPlayer(DUEL_LAPSES, 1)
    for tick in range(1, ticks(DUEL_SECONDS)):
        signal = Signal.NONE if tick % HAZARD_TICKS else Signal.HAZARD
        run.step_packed(with_signal(pack(bot.pad(run)), signal))
    run.step_packed(with_signal(pack(Pad()), Signal.TIME_UP))
    path.write_bytes(encode(run.recording()))


if __name__ == "__main__":
    for game in map(load_game, BUILT_IN):
        _record_duel(game)
        for mode in game.modes:
            _record(golden_path(game.id, mode), game, mode, 1, game.bot)
            for seed in CLUMSY_SEEDS.get((game.id, mode), ()):
                player = ClumsyPlayer(game.bot, seed)
                _record(clumsy_path(game.id, mode, seed), game, mode, seed, player)
