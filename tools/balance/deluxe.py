"""The checks of a deluxe mode. docs/balance.md says what each row means."""

from collections import Counter
from functools import cached_property, partial
from importlib import import_module
from statistics import fmean, median, quantiles
from typing import NamedTuple

from termarcade.cabinet.duel.match import BOT_LAPSES
from termarcade.engine.bot_player import BotPlayer
from termarcade.engine.clock import TICKS_PER_SECOND, as_time, ticks
from termarcade.engine.deluxe import upgrades
from termarcade.engine.deluxe.assembly import STAGES
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.pad import IDLE, Signal
from termarcade.engine.run import Run
from termarcade.engine.state import Options
from termarcade.engine.variants import DELUXE
from termarcade.games import load_game
from tools.balance.blind import STRATEGIES, play_blind
from tools.model_player import play

MAX_TICKS = ticks(20 * 60)
HAZARD_TICKS = ticks(12)  # between those that are sent to the model in a duel
LOOK_TICKS = 6  # between looks at what is on the field


class Result(NamedTuple):
    """What came of one of the model's runs. Times are in ticks."""

    ticks: int
    score: int
    stage: int
    won: bool
    hits: int
    lull: int  # the longest with nothing to shoot, catch or dodge
    sameness: int  # the longest with nothing new
    bosses: tuple  # the kind and the length of each fight that was won
    stages: tuple  # the length and the hits of each stage that was played
    scores: tuple  # of each stage that was cleared


def course_of(game):
    """Give the course of a game's deluxe mode."""
    return import_module(f"termarcade.games.{game}.deluxe").DELUXE.course


class Watcher:
    """Times the lulls of a run, and the stretches with nothing new."""

    def __init__(self, course):
        self._course = course
        self._seen = set()
        self._busy_at = self._new_at = 0
        self.lull = self.sameness = 0
        self.bosses, self.stages = {}, {}

    def look(self, state):
        """Take in the field. Only a kind of thing, a place or a boss's phase counts as new."""
        present = set(self._course.present(state))
        if present or state.phase != "play" or self._course.wave(state).breather:
            self._busy_at = state.tick
        present.add(self._course.stage(state).name)
        if boss := state.boss:
            present.add((boss.kind, boss.phase))
            if not boss.health:
                self.bosses.setdefault(boss.kind, boss.age)
        if present - self._seen:
            self._seen |= present
            self._new_at = state.tick
        self.lull = max(self.lull, state.tick - self._busy_at)
        self.sameness = max(self.sameness, state.tick - self._new_at)
        self.stages[state.stage] = state.tally.ticks, state.tally.hits_taken


def model_run(game, difficulty, seed, bold=True, upgrade=""):
    """Have the model play one round, perhaps with an upgrade from the start."""
    run, course = Run(load_game(game), Options(DELUXE, difficulty, seed)), course_of(game)
    state, watcher = run.state, Watcher(course)
    if upgrade:
        upgrades.take(state, course.upgrade(upgrade))
    for _ in play(run, partial(run.game.bot, bold=bold)):
        if state.stage > STAGES or state.tick >= MAX_TICKS:
            break
        if state.tick % LOOK_TICKS == 0 or run.over:
            watcher.look(state)
    won = state.outcome == "won" or state.stage > STAGES
    figures = state.tick, state.score, state.stage, won, state.total.hits_taken
    parts = tuple(watcher.bosses.items()), tuple(watcher.stages.values()), state.stage_scores
    return Result(*figures, watcher.lull, watcher.sameness, *parts)


def duel_run(game, seed, hazards=True, bold=True):
    """Have the model play one side of a duel. Count its events, its hits and its score."""

    def signal(state):
        return Signal.HAZARD if hazards and state.tick % HAZARD_TICKS == 0 else Signal.NONE

    run = Run(load_game(game), Options(DELUXE, seed=seed, duel=True))
    each_tick = play(run, partial(run.game.bot, bold=bold), signal=signal)
    counts = Counter(event.name for events in each_tick for event in events)
    return counts + Counter(hits=run.state.total.hits_taken, score=run.state.score)


def bot_duel_score(game, difficulty, lapses, seed):
    """Give the score of a duel's bot that is sent no hazard."""
    run = GuardedRun(load_game(game), Options(DELUXE, difficulty, seed, duel=True))
    bot = BotPlayer(lapses, seed)
    while not run.over:
        run.step(bot.pad(run))
    return run.state.score


def blind_duel_score(game, strategy, seed):
    """Give a blind strategy's score in a duel."""
    options = Options(DELUXE, seed=seed, duel=True)
    return play_blind(load_game(game), options, strategy, MAX_TICKS).score


def first_hit(game, seed):
    """Give the tick on which a player who does nothing is first hit."""
    run = Run(load_game(game), Options(DELUXE, seed=seed))
    while not run.over and not run.state.total.hits_taken and run.state.tick < MAX_TICKS:
        run.step(IDLE)
    return run.state.tick


def blind_run(game, strategy, seed):
    """Give the score and the stage of a blind strategy's run."""
    state = play_blind(load_game(game), Options(DELUXE, seed=seed), strategy, MAX_TICKS)
    return state.score, state.stage


def _seconds(count):
    return f"{count / TICKS_PER_SECOND:.1f} s"


def _share(flags):
    return f"{fmean(flags):.0%}"


def _mean_score(runs):
    return fmean(run.score for run in runs)


def _hits_a_minute(runs):
    return sum(run.hits for run in runs) / sum(run.ticks for run in runs) * ticks(60)


class Checks:
    """Yields rows of a check's name and its figure. `each` maps a function over the seeds."""

    def __init__(self, game, each):
        self._game, self._each = game, each

    @cached_property
    def _bold(self):
        return self._runs()

    def _runs(self, difficulty="normal", **how):
        return self._each(partial(model_run, self._game, difficulty, **how))

    def pacing(self):
        """How soon a run begins, how long it and its parts last, and whether it drags."""
        runs = self._bold
        yield (
            "First hit on an idle player",
            _seconds(max(self._each(partial(first_hit, self._game)))),
        )
        yield "Longest lull", _seconds(max(run.lull for run in runs))
        same = [run.sameness for run in runs]
        yield (
            "Longest with nothing new: median, worst",
            f"{_seconds(median(same))}, {_seconds(max(same))}",
        )
        wins = [run.ticks for run in runs if run.won]
        yield "Length of a win", as_time(int(median(wins))) if wins else "no win"
        fights = [fight for run in runs for fight in run.bosses]
        kinds = dict.fromkeys(kind for kind, _ in fights)
        lengths = (median(age for each, age in fights if each == kind) for kind in kinds)
        yield "Boss fights", ", ".join(as_time(int(length)) for length in lengths)
        yield "Model's mean score", f"{_mean_score(runs):,.0f}"
        yield "Clears stage 1", _share([run.stage > 1 for run in runs])
        yield "Wins on `normal`", _share([run.won for run in runs])

    def stages(self):
        """For tuning: each stage's length, its hits, and the runs that ended there."""
        ends = Counter(run.stage for run in self._bold if not run.won)
        for number in range(STAGES):
            if played := [run.stages[number] for run in self._bold if len(run.stages) > number]:
                lengths, hits = zip(*played, strict=True)
                figures = as_time(int(median(lengths))), f"{fmean(hits):.1f}", ends[number + 1]
                yield f"Stage {number + 1}: length, hits, ends", ", ".join(map(str, figures))

    def medals(self):
        """What each stage's silver and gold are set from: half the median, and the top quartile."""
        for number in range(STAGES):
            scores = [run.scores[number] for run in self._bold if len(run.scores) > number]
            if len(scores) > 1:
                _, middle, top = quantiles(scores)
                yield f"Stage {number + 1}: silver, gold", f"{middle / 2:.0f}, {top:.0f}"

    def duels(self):
        """The model left in peace, and under a hazard every 12 s."""
        calm, harried = (
            sum(self._each(partial(duel_run, self._game, hazards=hazards)), Counter())
            for hazards in (False, True)
        )
        runs, landed = len(self._each(abs)), harried["duel-landed"]
        yield "Hazards sent in a duel, in peace", f"{calm['duel-sent'] / runs:.0f}"
        yield "Hazards cancelled", f"{harried['duel-cancelled'] / harried['duel-incoming']:.0%}"
        more_hits = (harried["hits"] - calm["hits"]) / max(1, landed)
        yield "Hits for each that lands", f"{more_hits:.2f}"
        yield "Score under hazards ÷ in peace", f"{harried['score'] / calm['score']:.2f}"

    def rivals(self):
        """The scores of a duel's bots, on their own."""
        for difficulty, each_bot in BOT_LAPSES.items():
            runs = (partial(bot_duel_score, self._game, difficulty, lapses) for lapses in each_bot)
            scores = (f"{median(self._each(run)) / 1000:.0f}" for run in runs)
            yield f"Bots' scores on `{difficulty}`, in thousands", ", ".join(scores)
        blind = (partial(blind_duel_score, self._game, name) for name in STRATEGIES)
        best = max(median(self._each(run)) for run in blind)
        yield "Best blind score on `normal`", f"{best / 1000:.0f}"

    def blind(self):
        """The best that is done without looking."""
        runs = {name: self._each(partial(blind_run, self._game, name)) for name in STRATEGIES}
        means = {name: fmean(score for score, _ in each) for name, each in runs.items()}
        best = max(means, key=means.get)
        furthest = max(stage for each in runs.values() for _, stage in each)
        share = means[best] / _mean_score(self._bold)
        yield "Best blind strategy; furthest stage of any", f"{best}, {share:.1%}; {furthest}"

    def gamble(self):
        """The bold model against the cautious one."""
        bold, cautious = self._bold, self._runs(bold=False)
        yield "Bold score ÷ cautious", f"{_mean_score(bold) / _mean_score(cautious):.1f}"
        rates = f"{_hits_a_minute(bold):.2f}, {_hits_a_minute(cautious):.2f}"
        yield "Hits a minute: bold, cautious", rates
        yield "Cautious wins", _share([run.won for run in cautious])

    def difficulties(self):
        """The other two difficulties."""
        for difficulty in ("easy", "hard"):
            yield f"Wins on `{difficulty}`", _share([run.won for run in self._runs(difficulty)])

    def upgrades(self):
        """Each upgrade, had from the start."""
        for upgrade in course_of(self._game).upgrades:
            runs = self._runs(upgrade=upgrade.name)
            score = _mean_score(runs) / _mean_score(self._bold)
            figures = f"{_share([run.won for run in runs])}, ×{score:.2f}"
            yield f"With {upgrade.title.capitalize()}: wins, score", figures


PARTS = (
    "pacing",
    "stages",
    "medals",
    "duels",
    "rivals",
    "blind",
    "gamble",
    "difficulties",
    "upgrades",
)
