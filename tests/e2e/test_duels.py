"""Duels between real ssh clients on different workers. Rounds are cut short."""

from contextlib import ExitStack

import pytest

from termarcade import load_game, ticks
from termarcade.engine.deluxe import duel
from termarcade.engine.replay.simulation import verify
from termarcade.store.store import Store
from tests.audio.devices import wait_until
from tests.e2e.arcade import SLOW_LINK, code_on, open_arcade, places, shows, together
from tests.e2e.command import PATIENCE

SECONDS = 9
SHORT_ROUNDS = f"""
from termarcade.engine.deluxe import duel
duel.DUEL_TICKS = {ticks(SECONDS)}
from termarcade.cabinet.duel import match
match.COUNTDOWN_SECONDS = 1
"""


@pytest.fixture(scope="module")
def arcade(tmp_path_factory):
    folder = tmp_path_factory.mktemp("duels")
    with open_arcade(folder, "--workers", 2, tweak=SHORT_ROUNDS) as arcade:
        workers = lambda: arcade.query("status")["workers"]  # noqa: E731
        assert wait_until(lambda: sum(each["ready"] for each in workers()) == 2, PATIENCE)
        yield arcade


def test_a_slow_client_and_a_quick_one_see_one_result_and_keep_it(arcade, monkeypatch):
    monkeypatch.setattr(duel, "DUEL_TICKS", ticks(SECONDS))
    with ExitStack() as stack:
        ada = stack.enter_context(arcade.play("ada", "duel", "alive", key="a"))
        bob = stack.enter_context(arcade.play("bob", "duel", code_on(ada), key="b", **SLOW_LINK))
        shows(bob, "Press Enter when ready")
        assert len({row["worker"] for row in arcade.query("who")}) == 2
        ada.tap("enter")
        bob.tap("enter")
        assert together([ada, bob], lambda: places(ada) and places(bob), SECONDS + PATIENCE)
        assert places(ada) == places(bob) and len(places(ada)) == 2
    store = Store(arcade.home / "arcade.db")
    for _, name, score in places(ada):
        assert wait_until(lambda name=name: store.progress(f"name:{name}").total("duels"), PATIENCE)
        assert wait_until(lambda name=name: store.recent(f"name:{name}"), PATIENCE)
        recording = store.recording(store.recent(f"name:{name}")[0].id)
        assert verify(load_game("alive"), recording).state.score == int(score)


def test_a_duel_is_joined_from_the_gallery_and_rejoined_after_a_drop(arcade):
    with ExitStack() as stack:
        cy = stack.enter_context(arcade.play("cy", "duel", "yars"))
        code = code_on(cy)
        with arcade.play("di", key="d") as di:
            shows(di, "join a duel!")
            di.tap("g")
            shows(di, f"join duel {code}")
            di.tap("enter")
            shows(di, "Press Enter when ready")
            cy.tap("enter")
            di.tap("enter")
            assert together([cy, di], lambda: "YOU" in di.text(), PATIENCE)
            di.hang_up()
        back = stack.enter_context(arcade.play("di", key="d"))
        assert together([cy, back], lambda: places(cy) and places(back), SECONDS + PATIENCE)
        assert places(cy) == places(back)


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [(["BBBB"], 1, "No duel has that code"), (["chess"], 2, "duel GAME"), ([], 2, "duel GAME")],
)
def test_a_duel_that_is_not_there_is_refused(arcade, words, status, cause):
    with arcade.play("ed", "duel", *words) as terminal:
        assert terminal.wait_exit(PATIENCE) == status and cause.encode() in terminal.output()
