"""A game that fails is reported, its run is kept, and the arcade goes on."""

import sys
from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from termarcade import Game, Options, Pad, Run, Span, State
from termarcade.cabinet.routes import WatchPlayer, WatchReplay
from termarcade.cli import main
from termarcade.engine.graphics.ink import RED
from termarcade.engine.replay.playback import Playback
from termarcade.engine.replay.recording import decode
from termarcade.engine.replay.simulation import verify
from termarcade.games import game_ids, plugins, skipped_games
from termarcade.render.renderer import Renderer
from tests.playing import recording_of
from tools.booth import Booth

NAN = float("nan")


@dataclass
class Counter(State):
    count: float = 0.0


def count(state, _pad):
    state.count += 1


SOUND = Game(
    id="brittle", title="Brittle", goal="Last.", state=Counter, step=count, draw=lambda *_: None
)


def late(fail, otherwise=lambda *_: None):
    """Make a function of a game that goes wrong from tick 100 on."""
    return lambda state, *rest: (fail if state.tick >= 100 else otherwise)(state, *rest)


def half_step(state, _pad):
    state.score, state.outcome = 999, "won"
    raise ValueError("no\x1b[2J")


def recurse(*_):
    return recurse()


FAULTS = {
    "half a step": {"step": late(half_step, count)},
    "exit": {"step": late(lambda *_: sys.exit(3), count)},
    "recursion": {"step": late(recurse, count)},
    "no score": {"step": late(lambda state, _: setattr(state, "score", None), count)},
    "unsavable": {"step": late(lambda state, _: setattr(state, "count", NAN), count)},
    "draw": {"draw": late(lambda *_: 1 / 0)},
    "nowhere": {"draw": late(lambda _, canvas: canvas.box(NAN, 1, 1, 1, RED))},
    "no sprite": {"draw": late(lambda _, canvas: canvas.sprite("ship", 1, 1))},
    "painter": {"draw": late(lambda _, canvas: canvas.group(lambda _: sys.exit(3)))},
    "status": {"status": late(lambda _: 1 / 0, lambda _: [])},
    "no span": {"status": late(lambda _: [Span(7)], lambda _: [])},
}
BAD_BOT = {"bot": late(lambda _: "left", lambda _: Pad())}


@pytest.fixture
def install(monkeypatch):
    def install(**parts):
        game = replace(SOUND, **parts)
        entry = SimpleNamespace(name="brittle", value="brittle:GAME", module="brittle")
        entry.load = lambda: game
        monkeypatch.setattr(plugins, "entries", lambda: [entry])
        plugins.plugins.cache_clear()
        return game

    yield install
    plugins.plugins.cache_clear()


def kept(booth):
    store = booth.worker.store
    (entry,) = store.interrupted(booth.session.store.owner)
    return store.recording(entry.id)


@pytest.mark.parametrize("fault", FAULTS)
def test_in_play_it_is_reported_and_the_run_so_far_verifies(install, fault):
    game = install(**FAULTS[fault])
    booth = Booth("brittle").start()
    booth.wait(1)
    booth.tap("s")
    assert booth.wait_until(lambda: booth.session.notices.warnings, 6)
    booth.wait(0.2)
    assert "Brittle failed in its" in booth.text() and "Duskwing" in booth.text()
    recording = kept(booth)
    assert verify(game, recording).state.score == 0
    assert recording.ticks >= (60 if fault == "unsavable" else 99)


def test_a_state_that_cannot_be_stored_is_reported_on_quitting(install):
    game = install(**FAULTS["unsavable"])
    booth = Booth("brittle").start()
    booth.wait(1)
    booth.tap("s")
    booth.wait(1)
    booth.cabinet.close()
    booth.worker.drain()
    assert "count: a number is out of range" in booth.session.notices.warnings[0]
    assert verify(game, kept(booth)).state.tick >= 60


@pytest.mark.parametrize("parts", [FAULTS["exit"], FAULTS["nowhere"], BAD_BOT])
def test_in_the_menu_it_is_reported_and_skipped(install, parts):
    install(**parts)
    booth = Booth(None)
    booth.wait(0.2)
    booth.tap("left")
    assert "Brittle" in booth.text()
    booth.wait(2.5)
    assert "Brittle failed in its" in booth.text()
    booth.tap("left")
    assert booth.start().run.game.id == "alive"


def test_a_failed_start_leaves_the_title_card_and_is_reported_each_time(install):
    install(start=lambda _, options: 1 / (options.seed - 1))
    booth = Booth("brittle")
    for _ in range(2):
        booth.tap("enter")
        assert "Brittle failed in its start" in booth.text() and "Press Enter" in booth.text()


def test_mouse_steering_is_guarded(install):
    install(follow=lambda *_: None)
    booth = Booth("brittle", steering="mouse").start()
    booth.send("\x1b[<35;10;10M")
    booth.wait(0.2)
    assert "Brittle failed in its mouse steering" in booth.text()


@pytest.mark.parametrize("fault", ["exit", "nowhere"])
def test_the_viewer_gives_up(install, fault):
    install()
    recording = recording_of("brittle", seconds=3)
    booth = Booth()
    booth.cabinet.go(WatchReplay(Playback(install(**FAULTS[fault]), recording)))
    booth.wait(2.5)
    assert "Brittle failed in its" in booth.text() and "Press Enter" in booth.text()


def test_a_spectator_stops_watching(install):
    install(**FAULTS["draw"])
    online = []
    player, watcher = Booth("brittle", online=online).start(), Booth(online=online)
    watcher.cabinet.go(WatchPlayer(player.session.broadcast))
    for _ in range(120):
        player.run.step(Pad())
    watcher.wait(0.2)
    assert "Brittle failed in its drawing" in watcher.text() and "Press Enter" in watcher.text()


@pytest.mark.parametrize(
    "parts",
    [{"cast": [("ship", "You")]}, {"goal": None}, {"effects": {"hit": 3}}, {"logo_inks": ()}],
)
def test_a_game_whose_title_card_or_effects_are_unusable_is_skipped(install, parts):
    install(**parts)
    assert "brittle" not in game_ids() and next(iter(parts)) in skipped_games()[0]


@pytest.mark.parametrize("parts", [FAULTS["half a step"], FAULTS["exit"], BAD_BOT])
def test_sim_says_why_and_records_the_run_so_far(install, parts, tmp_path, capsys):
    game, path = install(**parts), tmp_path / "run.replay"
    assert main(["sim", "--game", "brittle", "--record", str(path)]) == 1
    assert capsys.readouterr().err.startswith("termarcade: Brittle failed in its")
    assert verify(game, decode(path.read_bytes())).state.tick in (99, 100)


def test_verify_says_why(install, tmp_path, capsys):
    install()
    path = str(tmp_path / "run.replay")
    assert main(["sim", "--game", "brittle", "--seconds", "3", "--record", path]) == 0
    install(**FAULTS["exit"])
    assert main(["replay", path, "--verify"]) == 1
    assert "Brittle failed in its step: SystemExit" in capsys.readouterr().err


def test_a_script_gets_the_games_own_exception():
    with pytest.raises(ValueError, match=r"^no") as raised:
        Run(replace(SOUND, step=half_step), Options()).step(Pad())
    assert raised.type is ValueError


@pytest.mark.parametrize("ours", ["renderer", "notices"])
def test_a_fault_of_our_own_is_not_blamed_on_the_game(monkeypatch, ours):
    booth = Booth().start()
    place = (Renderer, "finish") if ours == "renderer" else (booth.session.notices, "draw")
    monkeypatch.setattr(*place, lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        booth.wait(0.1)
