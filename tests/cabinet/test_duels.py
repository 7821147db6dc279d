"""Duels between cabinets that share a referee, on fake clocks. Rounds are cut short."""

import json
import re
from itertools import count

import pytest

from termarcade import Options, load_game, ticks
from termarcade.cabinet.duel import match, protocol
from termarcade.cabinet.duel.protocol import Join, Open, Player
from termarcade.cabinet.duel.referee import LocalDuels, Referee
from termarcade.cabinet.routes import EnterDuel
from termarcade.cli import main
from termarcade.engine.deluxe import duel
from termarcade.engine.replay.simulation import verify
from termarcade.store.progress import Gain
from tests.e2e.arcade import places
from tools.booth import Booth

SECONDS = 24
START = 3.7  # seconds from the last Enter


@pytest.fixture(autouse=True)
def short_rounds(monkeypatch):
    monkeypatch.setattr(duel, "DUEL_TICKS", ticks(SECONDS))
    monkeypatch.setattr(protocol, "DUEL_SECONDS", SECONDS)
    monkeypatch.setattr(match, "new_seed", count(1).__next__)


class Hall:
    """Booths that keep one time."""

    def __init__(self):
        self.records, self.booths, self.frozen, self.now = [], [], [], 1.0
        self.referee = Referee(
            lambda owner, gains: self.records.extend((owner, g.name) for g in gains)
        )

    def enter(self, name, order=None, owner=None):
        booth, player = (
            Booth(None, Options("standard"), fps=4, name=name),
            Player(owner or name, name),
        )
        booth.stall(self.now - booth.now())
        booth.session.career.gain([Gain("yars", "played deluxe")])  # and so gets no tips
        booth.session.duels = LocalDuels(self.referee, lambda: player, shared=True)
        order = order or Join(self.referee.listings()[0].code)
        if isinstance(order, Open):
            booth.session.settings.difficulty = order.difficulty
        booth.cabinet.go(
            EnterDuel(order.game) if isinstance(order, Open) else EnterDuel(code=order.code)
        )
        self.booths.append(booth)
        self.wait(0.3)
        return booth

    def begin(self, *names, bots=0):
        booths = [self.enter(names[0], Open("yars", "normal", bots))]
        booths += map(self.enter, names[1:])
        for key in ["b"] * bots:
            self.press(booths[0], key)
        for booth in booths:
            self.press(booth, "enter")
        self.wait(START)
        return booths

    def press(self, booth, key):
        booth.key(key)
        self.wait(0.7)
        return booth.text()

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            for booth in self.booths:
                (booth.stall if booth in self.frozen else booth.wait)(self.now - booth.now())

    def drop(self, booth):
        booth.cabinet.close()
        self.booths.remove(booth)

    def finish(self):
        self.wait(
            self.referee._matches[self.referee.listings()[0].code].round.ends_at - self.now + 4
        )


@pytest.fixture
def hall():
    return Hall()


def send_hazard(booth):
    booth.state.duel.links += booth.run.variant.duel.send_links


def test_it_starts_on_one_seed_once_all_have_pressed_enter(hall):
    ada = hall.enter("ada", Open("yars", "hard"))
    assert "Wait for a rival" in hall.press(ada, "enter")
    bob = hall.enter("bob", Join(re.search(r"CODE ([A-Z]{4})\b", ada.text())[1].lower()))
    hall.wait(5)
    assert "Waiting for bob" in ada.text() and "Press Enter when ready" in bob.text()
    hall.press(bob, "enter")
    assert ada.state.tick == 0
    hall.wait(START)
    assert ada.run.options == bob.run.options and ada.run.options.difficulty == "hard"
    assert ada.state.tick > 0 and abs(ada.state.tick - bob.state.tick) <= 1


def test_both_see_one_result_their_replays_verify_and_one_key_is_a_rematch(hall):
    ada, bob = hall.begin("ada", "bob", bots=1)
    runs = ada.autopilot().run, bob.run
    hall.wait(12)
    assert re.search(r"YOU \d+.*bob 0", ada.text()) and re.search(r"SCORE 0 +-\d+", bob.text())
    hall.finish()
    assert places(ada) == places(bob) and ("3rd", "bob", "0") in places(ada)
    assert ("ada", str(runs[0].state.score)) in [place[1:] for place in places(ada)]
    store = ada.worker.store
    assert len(kept := store.recent("")) == 2 and not store.boards()
    assert all(verify(load_game("yars"), store.recording(entry.id)).over for entry in kept)
    for booth in (ada, bob):
        hall.press(booth, "enter")
    assert ada.run.options == bob.run.options != runs[0].options


def test_a_hazard_goes_to_the_leader_and_from_the_leader_to_the_second(hall):
    booths = first, second, third = hall.begin("ada", "bob", "cy")
    hall.wait(2)
    first.state.score, second.state.score = 900, 500
    hall.wait(0.3)
    send_hazard(third)
    send_hazard(first)
    hall.wait(0.6)
    assert [booth.state.duel.received for booth in booths] == [1, 1, 0]
    assert "cy sends WALL in 4! EAT to cancel" in first.text()
    assert "sent to ada!" in third.text()


def test_it_cannot_be_paused_saved_or_left_by_one_key(hall):
    (ada,) = hall.begin("ada", bots=1)
    for key in ("p", "s", "v", "o", "r", "?", "q"):
        tick = ada.state.tick
        text = hall.press(ada, key)
        assert "Paused" not in text and ada.state.tick >= tick + 35
    ada.cabinet.interrupt()
    assert "again to give up" in hall.press(ada, "x") and not ada.worker.store.last_save("", "yars")
    assert "Player ada" in hall.press(ada, "q")
    hall.referee.advance(hall.now)
    assert hall.records == [("ada", "bot duels")] and not hall.referee.listings()


def test_a_field_that_is_held_up_loses_time_and_holds_up_nobody(hall):
    slow, quick = hall.begin("slow", "quick", bots=1)  # the first plays the bot
    runs = slow.run, quick.run
    hall.frozen = [slow]
    hall.wait(8)
    assert int(re.search(r"Bot 1 (\d+)", quick.text())[1]) > 0
    hall.frozen = []
    hall.finish()
    assert runs[1].state.tick == ticks(SECONDS) > runs[0].state.tick + ticks(6)
    assert places(slow) == places(quick) != []
    assert verify(runs[0].game, runs[0].recording()).over


def test_a_player_who_is_cut_off_comes_back_to_the_same_field(hall):
    ada, bob = hall.begin("ada", "bob")
    ada.autopilot()
    hall.wait(9)
    score, tick = ada.state.score, ada.state.tick
    hall.drop(ada)
    hall.wait(3)
    assert "has begun" in hall.enter("mal").text()
    back = hall.enter("ada", Open("yars", "easy"))
    assert back.run.options == bob.run.options and back.state.score >= score * 0.9 > 0
    assert tick - 10 < back.state.tick < tick + 30
    run, attacked = back.autopilot().run, bob.run
    hall.finish()
    assert verify(run.game, attacked.recording()).state.duel.received
    assert places(back) == places(bob) and places(bob)[0][1] == "ada"
    assert verify(run.game, run.recording()).over
    assert sorted(hall.records) == [("ada", "duel wins"), ("ada", "duels"), ("bob", "duels")]


def test_a_guest_takes_back_the_seat_of_a_dead_connection_but_not_of_a_live_one(hall):
    old, _ = hall.begin("ada", "bob")
    assert "has begun" in hall.enter("ada", owner="ada 2").text()
    hall.frozen = [old]
    hall.wait(3)
    assert "SCORE" in hall.enter("ada", owner="ada 3").text()
    hall.frozen = []
    hall.wait(1)
    assert "somewhere else" in old.text()


def test_leaving_while_ahead_of_a_bot_wins_nothing(hall):
    (ada,) = hall.begin("ada", bots=1)
    ada.state.score = 10**6
    hall.wait(1)
    hall.drop(ada)
    hall.referee.advance(hall.now + SECONDS + 5)
    assert hall.records == [("ada", "bot duels")]


def test_a_person_takes_a_bots_seat_and_a_fifth_is_refused(hall):
    ada = hall.enter("ada", Open("yars", "normal"))
    for _ in range(3):
        hall.press(ada, "b")
    assert "Bot 3" in ada.text()
    for name in ("bob", "cy", "di"):
        hall.enter(name)
    assert "Bot" not in ada.text() and "di" in ada.text()
    assert "That duel is full" in hall.enter("ed").text()


def test_locally_the_bots_are_duelled_and_the_record_is_kept(capsys):
    booth = Booth(None, fps=4)
    assert "Bot 1" in booth.press("v") and "CODE" not in booth.text()
    assert booth.cabinet.wake_at() is None
    booth.press("enter")
    booth.autopilot().wait(START + SECONDS + 3)
    assert "user wins" in booth.text() and "arcade-won" in booth.heard
    assert main(["stats", "--json"]) == 0
    stats = json.loads(capsys.readouterr().out)
    assert [stats["totals"][name] for name in ("bot_duels", "bot_duel_wins", "duels")] == [1, 1, 0]
    assert main(["replay", str(stats["duel_replays"][0]), "--verify"]) == 0


def test_a_newcomers_tips_never_hide_the_clock_or_the_meter():
    booth, rows = Booth(None, fps=4), []
    booth.press("v", "enter")
    booth.autopilot().wait(START)
    for _ in range(SECONDS - 2):
        booth.wait(1)
        rows.append(booth.screen().display[-1])
    assert all(re.match(r" 0:\d\d .*(SEND|CANCEL) [■·]{6} $", row) for row in rows)
    assert any("YOU" in row for row in rows) and any("shield" in row for row in rows)


def test_a_rivals_going_is_told_and_a_leader_who_gives_up_loses_at_once(hall):
    ada, bob = hall.begin("ada", "bob")
    bob.state.score = 5000
    hall.frozen = [bob]
    hall.wait(3)
    assert "bob has gone" in ada.text()
    hall.frozen = []
    hall.wait(1)
    assert "bob is back" in ada.text()
    assert re.fullmatch(r"0:\d\d +bob \d+ +ada \d+", ada.session.broadcast.presence().duel)
    hall.press(bob, "q")
    hall.press(bob, "q")
    hall.wait(2)
    assert "ada wins by staying to the end" in ada.text()
    assert [place[:2] for place in places(ada)] == [("1st", "ada"), ("2nd", "bob")]
