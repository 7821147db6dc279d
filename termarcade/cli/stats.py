"""`termarcade stats`: the player's medals, feats, totals and daily streak."""

import json
import sys
from argparse import Namespace
from typing import Any

from termarcade.cabinet.goals.career import medals_in, stage_reached
from termarcade.cli.failure import FAILED, Failure
from termarcade.engine.clock import TICKS_PER_SECOND
from termarcade.engine.goals import Goals
from termarcade.engine.graphics.text import printable
from termarcade.engine.variants import DELUXE
from termarcade.games import BUILT_IN, load_game, title_of
from termarcade.store import dates
from termarcade.store import progress as names
from termarcade.store.database import StoreError
from termarcade.store.entries import DUEL, Entry
from termarcade.store.home import store_path
from termarcade.store.progress import Progress
from termarcade.store.store import Store

_COUNTS = (
    names.RUNS,
    names.WINS,
    names.DUELS,
    names.DUEL_WINS,
    names.BOT_DUELS,
    names.BOT_DUEL_WINS,
)


def run(arguments: Namespace) -> int:
    """Print them."""
    store = Store(store_path())
    try:
        stats = _stats(store.progress(""), store.recent(""))
    except StoreError as error:
        raise Failure(f"cannot read the progress: {error}", FAILED) from None
    finally:
        for warning in store.database.warnings:
            print(f"termarcade: {warning}", file=sys.stderr)
    print(json.dumps(stats) if arguments.json else "\n".join(map(printable, _report(stats))))
    return 0


def _stats(progress: Progress, recent: list[Entry]) -> dict[str, Any]:
    streak, games = progress.streak(dates.today()), dict.fromkeys([*BUILT_IN, *progress.games()])
    totals = {name.replace(" ", "_"): progress.total(name) for name in _COUNTS}
    days = len(progress.daily_days())
    return {
        "totals": totals | {"seconds": progress.total(names.TICKS) // TICKS_PER_SECOND},
        "daily": {"streak": streak.current, "best_streak": streak.best, "days": days},
        "games": {game: _game_stats(progress, game) for game in games},
        "duel_replays": [entry.id for entry in recent if entry.board.series == DUEL],
    }


def _game_stats(progress: Progress, game: str) -> dict[str, Any]:
    stats: dict[str, Any] = {name.replace(" ", "_"): progress.get(game, name) for name in _COUNTS}
    stats["seconds"] = progress.get(game, names.TICKS) // TICKS_PER_SECOND
    goals = load_game(game).variant(DELUXE).goals if game in BUILT_IN else None
    return stats | (_goal_stats(progress, game, goals) if goals else {})


def _goal_stats(progress: Progress, game: str, goals: Goals) -> dict[str, Any]:
    medals = medals_in(progress, game, goals)
    stages = [
        {"stage": number, "medal": medal.name.lower() if medal else None}
        | {"best": progress.get(game, names.POINTS, number), **goal._asdict()}
        for number, (goal, medal) in enumerate(zip(goals.stages, medals, strict=True), 1)
    ]
    feats = [
        {"title": feat.title, "text": feat.task}
        | {"name": feat.name, "done": bool(progress.get(game, names.FEAT, feat.name))}
        for feat in goals.feats
    ]
    return {"stage_reached": stage_reached(medals), "medals": stages, "feats": feats}


def _report(stats: dict[str, Any]) -> list[str]:
    daily = stats["daily"]
    lines = [
        f"In all: {_totals(stats['totals'])}",
        f"Daily streak: {daily['streak']} (best {daily['best_streak']}, days {daily['days']})",
    ]
    if replays := stats["duel_replays"]:
        lines.append(f"Replays of your latest duels: id {', '.join(map(str, replays))}")
    for game, each in stats["games"].items():
        lines += ["", f"{title_of(game)}: {_totals(each)}"]
        lines += map(_medal_line, each.get("medals", [])[: each.get("stage_reached")])
        for feat in each.get("feats", ()):
            lines.append(f"  [{'x' if feat['done'] else ' '}] {feat['title']:<15} {feat['text']}")
    return lines


def _totals(stats: dict[str, Any]) -> str:
    hours, minutes = divmod(stats["seconds"] // 60, 60)
    parts = [f"runs {stats['runs']}, won {stats['wins']}, {hours} h {minutes:02} min"]
    if stats["duels"]:
        parts.append(f"duels {stats['duels']}, won {stats['duel_wins']}")
    if stats["bot_duels"]:
        parts.append(f"duels with bots {stats['bot_duels']}, won {stats['bot_duel_wins']}")
    return "; ".join(parts)


def _medal_line(stage: dict[str, Any]) -> str:
    marks = f"(silver {stage['silver']}, gold {stage['gold']})"
    medal = stage["medal"] or "no medal"
    return f"  {stage['stage']}   {stage['name']:<15} {medal:<8}{stage['best']:>8}  {marks}"
