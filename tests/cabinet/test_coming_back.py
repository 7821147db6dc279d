"""What a run leaves behind: its tally, medals and feats, and the stats."""

import json
import re
from dataclasses import replace

import pytest

from termarcade import Options, load_game
from termarcade.cli import main
from termarcade.engine.deluxe.course import TALLY_TICKS
from termarcade.engine.goals import Medal, StageGoal
from termarcade.engine.state import Event
from termarcade.games import BUILT_IN
from termarcade.store.progress import Gain
from tools.booth import Booth
from tools.stills import booth_for

YARS = load_game("yars").variant("deluxe").goals


def deluxe(game="yars", **options):
    return Booth(game, Options("deluxe", seed=1, **options), fps=2).start()


def clear_stage(booth, points):
    """Skip to the last tick before the tally, with so many points scored in the stage."""
    state = booth.state
    state.score += points
    state.phase, state.phase_ticks, state.boss = "cleared", 10_000, None
    booth.wait(2.5)


def lose(booth):
    if booth.state.mode == "deluxe":
        booth.state.phase, booth.state.hearts = "play", 0
    assert booth.wait_until(lambda: booth.run.over)
    booth.wait(2)
    return booth.text()


def tally(booth):
    rows = booth.screen().display
    at = next(number for number, row in enumerate(rows) if "STAGE " in row and "TIME" in row)
    labels, values = (re.split(" {2,}", row.split("│")[1].strip()) for row in rows[at : at + 2])
    return dict(zip(labels, values, strict=True))


def stats(capsys):
    assert main(["stats", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_run_ends_in_its_tally_and_the_nearest_goal():
    booth = deluxe()
    clear_stage(booth, YARS.stages[0].gold * 9 // 10 - 6000)
    assert "SILVER" in booth.text() and "MORE FOR GOLD" in booth.text()
    short = YARS.stages[0].gold - booth.state.score
    total = booth.state.tally
    total.shots, total.shots_landed, total.best_chain = 8, 6, 31
    text = lose(booth)
    assert tally(booth) == {
        "STAGE": "1",
        "TIME": "0:02",
        "ACCURACY": "75%",
        "BEST CHAIN": "31",
        "GRADE": "C",
    }
    assert "NEW!" in text and f"Next: {short} more in Moon Gate, for gold" in text


def test_a_run_that_clears_nothing_is_shown_how_far_it_came():
    shown = []
    for waves_done in (1, 3, 2):
        booth = deluxe()
        booth.state.script.number = waves_done
        assert "Next: clear Moon Gate, for bronze" in lose(booth)
        shown.append(
            (*re.search(r"(\d+)%( furthest yet)?", booth.text()).groups(), tally(booth)["GRADE"])
        )
    assert shown == [("20", " furthest yet", "E"), ("60", " furthest yet", "D"), ("40", None, "E")]


def open_feats(booth):
    booth.session.career.gain([Gain(booth.run.game.id, "medal 1")])
    return booth


def test_feats_count_only_once_stage_1_has_been_cleared():
    booth = deluxe().autopilot()
    booth.wait(25)
    assert booth.state.total.gambles >= YARS.feats[0].times and "arcade-feat" not in booth.heard


def test_a_hit_starts_a_feat_afresh():
    booth, feat = deluxe("invaders"), load_game("invaders").variant("deluxe").goals.feats[0]
    open_feats(booth)
    tracker, step = booth.live.tracker, Event(feat.event, 0, 0, 0, 0)
    booth.run.variant = replace(
        booth.run.variant, goals=YARS._replace(feats=[feat._replace(test=lambda *_: True)])
    )
    tracker.take([step] * (feat.times - 1) + [step._replace(name="hurt"), step])
    assert not tracker.new_feats and tracker.news.endswith(f"1/{feat.times}")
    tracker.take([step] * (feat.times - 1))
    assert len(tracker.new_feats) == 1


def test_the_tally_of_a_resumed_run_counts_all_of_it():
    whole, halved = (Booth("alive", fps=2).start() for _ in range(2))
    lose(whole)
    halved.wait(15)
    halved.press("q")
    resumed = Booth(None, fps=2)
    resumed.press("c", "p")
    lose(resumed)
    assert tally(resumed) == tally(whole) and tally(whole)["BEST CHAIN"] != "0"


def test_a_game_that_tells_no_figures_has_a_shorter_tally():
    booth = booth_for(replace(load_game("alive"), counting=None), fps=2).start()
    lose(booth)
    assert list(tally(booth)) == ["STAGE", "TIME"]


def test_a_loss_has_no_fireworks_even_if_it_is_the_best():
    booth = Booth("alive").start()
    assert "NEW BEST" in lose(booth)
    assert booth.cabinet.wake_at() is None


def test_a_score_of_zero_has_no_rank(capsys):
    booth = deluxe()
    text = lose(booth)
    assert "Your score: 0" in text and "BEST!" not in text and "Rank" not in text
    assert main(["scores", "--json"]) == 0 and json.loads(capsys.readouterr().out) == []


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_win_has_its_ending_and_then_fireworks(game):
    booth, finale = deluxe(game), load_game(game).variant("deluxe").finale
    booth.state.stage, booth.state.phase, booth.state.phase_ticks = 5, "tally", TALLY_TICKS
    booth.wait(2.2)
    assert finale.story[0] in booth.press("space") and "Your score" not in booth.text()
    booth.wait(finale.ticks / 60 - 1.5)
    assert finale.story[-1] in booth.text()
    assert "Your score" in booth.press("enter") and "You win!" in booth.text()
    assert booth.cabinet.wake_at() is not None


def test_gold_is_not_won_on_easy():
    goal = StageGoal("", silver=10, gold=20)
    medals = [goal.medal(points, "normal") for points in (9, 10, 19, 20)]
    assert medals == [Medal.BRONZE, Medal.SILVER, Medal.SILVER, Medal.GOLD]
    assert goal.medal(20, "easy") is Medal.SILVER


def test_a_stage_can_be_practised_once_it_has_been_reached():
    booth = Booth(None, fps=2)
    assert "Clear stage 1 first" in booth.press("p", "down", "enter")
    playing = deluxe()
    clear_stage(playing, 100)
    playing.press("q")
    booth = Booth(None, fps=2)
    assert re.search("Moon Gate +bronze", booth.press("p")) and "Powder Mines" in booth.text()
    assert "Glass Garden" not in booth.text()
    booth.press("down", "enter")
    assert booth.run.options.stage == booth.state.stage == 2
    clear_stage(booth, YARS.stages[1].gold)
    booth.wait(4)
    assert tally(booth)["GRADE"] == "S" and "Rank" not in booth.text()
    assert re.search("Powder Mines +gold", booth.press("q"))


def test_a_worse_medal_does_not_replace_a_better(capsys):
    for points in (YARS.stages[0].silver, 0):
        clear_stage(deluxe(), points)
    first = stats(capsys)["games"]["yars"]["medals"][0]
    assert first["medal"] == "silver" and first["best"] >= YARS.stages[0].silver


def test_a_twisted_run_earns_no_medal(capsys):
    clear_stage(deluxe(twist="arsenal"), 10**6)
    assert stats(capsys)["games"]["yars"]["medals"][0]["medal"] is None


def test_a_feat_is_announced_once_and_kept(capsys):
    booth, feat = open_feats(deluxe()).autopilot(), YARS.feats[0]
    assert booth.wait_until(lambda: "arcade-feat" in booth.heard, 60)
    booth.wait(0.6)
    assert "FEAT!" in booth.text()
    booth.wait_until(lambda: feat in booth.live.tracker.new_feats, 60)
    assert feat.title in lose(booth)
    again = deluxe().autopilot()
    again.wait(booth.state.tick / 60)
    assert "arcade-feat" not in again.heard
    assert stats(capsys)["games"]["yars"]["feats"][0]["done"]


def test_stats_adds_up_finished_runs_once(capsys):
    assert stats(capsys)["totals"]["runs"] == 0
    booth = Booth("alive", fps=2).start()
    lose(booth)
    seconds = booth.state.tick // 60
    booth.press("o", "esc", "q")
    booth.worker.store.add_progress("", [Gain("gone\x1b[2J", "runs")])
    assert stats(capsys)["games"]["alive"] | {"medals": 0, "feats": 0} == {
        **dict.fromkeys(("wins", "duels", "duel_wins", "bot_duels", "bot_duel_wins"), 0),
        **{"runs": 1, "seconds": seconds, "stage_reached": 1, "medals": 0, "feats": 0},
    }
    assert main(["stats"]) == 0
    output = capsys.readouterr().out
    assert "In all: runs 2" in output and YARS.feats[0].text in output and "\x1b" not in output
