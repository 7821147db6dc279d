"""One cabinet watching another through its feed, on a fake clock."""

from tools.booth import Booth
from tools.screen_text import cells_of


class Pair:
    """A player, and a second who has gone to the gallery and is watching them."""

    def __init__(self, game):
        online = []
        self.player = Booth(game, online=online, name="ada").start().autopilot()
        self.player.wait(3)
        self.watcher = Booth(None, online=online, name="bob")
        self.watcher.tap("g")
        self.gallery = self.watcher.text()
        self.watcher.tap("enter")

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.player.wait(0.1)
            self.watcher.wait(0.1)
        return self.watcher.text()

    def fields(self):
        return [list(cells_of(booth.screen()))[1:23] for booth in (self.player, self.watcher)]


def test_a_spectator_sees_and_hears_the_same_run():
    pair = Pair("yars")
    assert "ada" in pair.gallery and "Yars' Revenge" in pair.gallery
    shown = pair.wait(8)
    assert f"SCORE {pair.player.state.score} " in shown
    mine, theirs = pair.fields()
    assert mine == theirs and "yars-shot" in pair.watcher.heard


def test_a_spectator_follows_a_pause_a_restart_and_a_departure():
    pair = Pair("yars")
    pair.wait(5)
    pair.player.tap("p")
    assert "ada has paused" in pair.wait(0.2) and "SCORE 0" not in pair.watcher.text()
    pair.player.tap("r")
    assert "SCORE 0" in pair.wait(0.2) and "paused" not in pair.watcher.text()
    pair.player.tap("q")
    assert "ada has left" in pair.wait(0.2) and pair.watcher.cabinet.wake_at() is None


def test_a_spectator_who_fell_far_behind_joins_again_without_a_burst_of_old_sounds():
    pair = Pair("yars")
    pair.player.wait(20)
    pair.watcher.heard.clear()
    pair.watcher.wait(0.1)
    assert f"SCORE {pair.player.state.score} " in pair.watcher.text() and not pair.watcher.heard
