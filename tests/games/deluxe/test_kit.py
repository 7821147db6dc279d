"""What the deluxe modes share, on a small course of the tests' own."""

from dataclasses import dataclass, field

import pytest

from termarcade import Controls, Options, Pad, Run, ticks
from termarcade.engine.deluxe import attacks, bosses, course, pickups, upgrades
from termarcade.engine.deluxe.assembly import Deluxe, Presentation
from termarcade.engine.deluxe.chain import Chain, ChainRules
from termarcade.engine.deluxe.state import SAFE_TICKS, Attack, DeluxeState, Pickup
from termarcade.engine.deluxe.tables import (
    ENDLESS,
    Act,
    BossPlan,
    Challenge,
    Move,
    Phase,
    Spawn,
    Stage,
    Upgrade,
    Wave,
)
from termarcade.engine.game import DuelRules
from termarcade.engine.geometry import Body, Size
from termarcade.engine.goals import StageGoal
from termarcade.engine.state import DIFFICULTIES
from tests.playing import play, ticks_until

OGRE = BossPlan("OGRE", (Phase(3, (Move("a", 10), Move("b", 20))), Phase(2, (Move("c", 5),))), 500)
UPGRADES = [Upgrade(name, name, "") for name in "abcdefgh"] + [Upgrade("z", "z", "", "dear", -1)]


@dataclass(slots=True, kw_only=True)
class Toy(DeluxeState):
    spawned: list[str] = field(default_factory=list)
    busy: bool = False


def toy(*acts, difficulty="normal", **options):
    acts = acts or [Act([Wave("only", [Spawn("imp")])])]
    rules = course.Course(
        medals=(StageGoal("", 100, 10_000),) * 5,
        duel_rules=DuelRules("ROCKS", "DARE", send_links=10, cancel_links=3),
        land_hazard=lambda state: state.emit("rocks"),
        stages=lambda _: [Stage(f"PLACE {n}", "", f"tune-{n}", acts, ticks(10)) for n in range(5)],
        bosses={"ogre": OGRE},
        upgrades=UPGRADES,
        challenges=dict.fromkeys(DIFFICULTIES, Challenge(3, 1.0)),
        hints={"imp": "Mind the imp"},
        open_stage=lambda _: None,
        spawn=lambda state, spawn, _: state.spawned.append(spawn.kind),
        play=lambda _state, _pad: None,
        wave_cleared=lambda state: not state.busy,
        clear_field=lambda _: None,
        present=lambda state: state.spawned,
    )
    nothing = {"draw_ground": print, "draw_actors": print, "status": lambda _: (), "effects": {}}
    looks = Presentation(goal="", cast=(), boss_music="boss", finale=None, ghost=None, **nothing)
    mode = Deluxe(
        feats=(),
        state=Toy,
        course=rules,
        presentation=looks,
        controls=Controls(),
        bot=lambda *_: Pad(),
        follow=lambda *_: (0, 0),
        limits={},
    )
    return Run(mode.game("toy", "Toy"), Options("deluxe", difficulty, **options))


def reach(run, phase):
    ticks_until(run, lambda: run.state.phase == phase)
    return run.state


def fighting():
    run = toy()
    run.state.busy = True
    return run, reach(run, "play")


def finish(run, until=lambda state: False):
    while not run.over and not until(run.state):
        run.step(run.game.bot(run.state))
    return run.state


def test_the_seed_picks_and_orders_an_acts_waves_and_none_comes_twice():
    act = Act([Wave(name, [Spawn(name)]) for name in "abcd"], picks=3)
    orders = {tuple(reach(toy(act, seed=seed), "cleared").spawned) for seed in range(20)}
    assert len(orders) > 8 and all(len(set(order)) == 3 for order in orders)


def test_a_wave_waits_for_its_counted_spawns_but_not_for_its_endless_ones():
    spawns = Spawn("a", at=5, times=3, every=10), Spawn("b", times=ENDLESS, every=12)
    assert "".join(reach(toy(Act([Wave("", spawns)])), "cleared").spawned) == "bababa"


def test_a_wave_with_a_limit_ends_though_it_is_not_cleared():
    run = toy(Act([Wave("", [], limit=50)]))
    run.state.busy = True
    assert reach(run, "cleared").tally.ticks == 50


def test_five_stages_win_a_run_with_an_upgrade_after_each_but_the_last():
    state = finish(toy())
    assert (state.outcome, state.stage, len(set(state.upgrades))) == ("won", 5, 4)


def test_on_hard_a_win_loops_into_a_faster_round_and_still_counts():
    run = toy(difficulty="hard")
    state = finish(run, until=lambda state: state.stage == 6 and state.phase == "play")
    assert state.pace > 1 and run.music == "tune-0"
    state.hearts = 1
    state.hurt(0, 0)
    assert finish(run).outcome == "won"


def test_practice_plays_one_stage_with_the_upgrades_that_a_run_would_have():
    state = finish(toy(stage=4))
    assert (state.outcome, state.stage, len(state.upgrades)) == ("won", 4, 3)


def test_the_tally_pays_for_speed_the_chain_and_a_whole_skin():
    clean, hit = fighting(), fighting()
    hit[1].hurt(0, 0)
    for run, state in (clean, hit):
        state.lengthen_chain(ChainRules(5, 4), 0, 0, links=7)
        state.busy = False
        reach(run, "tally")
    assert hit[1].score == 9 * course.POINTS_PER_SECOND + 7 * course.POINTS_PER_LINK
    assert clean[1].score == hit[1].score + course.UNHURT_POINTS


def test_a_hit_takes_a_heart_and_the_chain_and_then_nothing_hurts_for_a_while():
    run, state = fighting()
    state.lengthen_chain(ChainRules(1, 9), 0, 0, links=4)
    assert state.hurt(0, 0) and (state.hearts, state.chain.multiplier) == (2, 1)
    play(run, SAFE_TICKS - 1)
    assert not state.hurt(0, 0)
    play(run, 1)
    assert state.hurt(0, 0)
    state.safe = 0
    assert state.hurt(0, 0) and play(run, 1) == [] and state.outcome == "lost"


def test_a_chain_rises_to_its_top_and_fades_a_step_at_a_time():
    rules, chain, seen = ChainRules(links_per_step=2, top=3, patience=10), Chain(), []
    assert [chain.add(rules) for _ in range(7)] == [False, True, False, True, False, False, False]
    for _ in range(25):
        chain.tick(rules)
        seen.append(chain.multiplier)
    assert seen == [3] * 9 + [2] * 10 + [1] * 6


@pytest.mark.parametrize(
    ("warning", "pace", "wait"), [(60, 1, 60), (60, 2, 30), (60, 9, 24), (0, 1, 24)]
)
def test_no_pace_leaves_an_attack_less_than_four_tenths_of_a_second(warning, pace, wait):
    state = Toy(pace=pace)
    attacks.announce(state, Attack("zap", 0, 0, warning=warning, lasts=3))
    struck = [bool(attacks.advance_attacks(state)) for _ in range(wait + 2)]
    assert struck.index(True) == wait - 1 and struck.count(True) == 1 and state.attacks
    attacks.advance_attacks(state)
    assert not state.attacks and [event.name for event in state.events] == ["zap-warning", "zap"]


def test_a_boss_repeats_its_moves_and_no_blow_skips_a_phase():
    run, state = fighting()
    boss = bosses.bring_on(state, "ogre", OGRE, 0, 0)

    def moves(count):
        return "".join(bosses.next_move(state, boss, OGRE) for _ in range(count))

    assert run.music == "boss" and moves(bosses.ARRIVAL_TICKS + 45) == "abab"
    assert bosses.wound(state, boss, OGRE, 99) and (boss.health, boss.phase) == (2, 1)
    assert moves(bosses.CHANGE_TICKS + 6) == "cc"
    assert not bosses.wound(state, boss, OGRE, 1) and bosses.wound(state, boss, OGRE, 1)
    assert "cleared" in play(run, 1) and state.score == 600


def test_pickups_are_taken_by_touch_or_expire_and_powers_wear_off():
    run, state = fighting()
    state.pickups = [Pickup(20, 5, -1, kind="near", life=99), Pickup(20, 30, kind="far", life=9)]
    taken = [
        each.kind for _ in range(20) for each in pickups.collect(state, Body(5, 5), Size(2, 2))
    ]
    assert taken == ["near"] and not state.pickups
    pickups.grant(state, "haste", 10)
    assert not play(run, 9) and state.power_left("haste") and play(run, 1) == ["power-over"]


def test_a_hint_is_shown_once_in_a_run():
    run, state = fighting()
    ticks_until(run, lambda: state.hint_ticks)
    ticks_until(run, lambda: not state.hint_ticks)
    play(run, 600)
    assert state.hint == "imp" and not state.hint_ticks


def test_an_offer_is_chosen_with_the_stick_and_a_fresh_press():
    run = toy()
    state = reach(run, "choice")
    names = state.offer.names
    play(run, 120, Pad(fire=True))  # still held from the fight
    for pad in (Pad(y=1), Pad(y=1 / 7), Pad(y=1), Pad(), Pad(y=1), Pad(), Pad(y=-1)):
        play(run, 5, pad)
    assert run.choosing and len(set(names)) == 3
    play(run, 1, Pad(fire=True))
    assert state.upgrades == [names[1]] and state.stage == 2


def test_the_mouse_moves_the_cursor_to_the_card_under_it():
    run = toy()
    state = reach(run, "choice")
    for y, card in ((36, 2), (20, 1), (1, 0), (43, 2)):
        for _ in range(9):
            run.step(Pad(*run.game.follow(state, 40, y)))
        assert state.offer.cursor == card


def test_an_offer_that_is_left_alone_takes_an_upgrade_with_no_price():
    for seed in range(6):
        run = toy(seed=seed)
        state = reach(run, "choice")
        play(run, upgrades.CHOICE_TICKS)
        assert len(state.upgrades) == 1 and state.most_hearts == 3
