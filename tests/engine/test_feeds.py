"""Feeds: a run can be watched live, from any tick, in any process."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from termarcade.engine.codec import BadData
from termarcade.engine.pad import Pad
from termarcade.engine.replay.feed import Feed, FeedPlayer
from termarcade.engine.replay.playback import Playback
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.state import Options
from termarcade.games import BUILT_IN, load_game
from tests.playing import bot_plays, new_run, recording_of, ticks_until

YARS = load_game("yars")
SAMPLE = Path(__file__).parents[1] / "samples" / "feed-v1.feed"
WATCHER = """
import json, sys
from termarcade.engine.replay.feed import Feed, FeedPlayer
from termarcade.games import load_game
for line in sys.stdin:
    feed, later_pads = map(bytes.fromhex, line.split())
    feed = Feed.decode(feed)
    player = FeedPlayer(load_game(feed.game), feed)
    player.extend(later_pads)
    while player.waiting:
        player.step()
    print(json.dumps(player.run.summary()))
"""


def run_at(seconds, game="yars"):
    run = RecordedRun(load_game(game), Options(seed=1))
    bot_plays(run, seconds)
    return run


def test_another_process_plays_a_feed_to_the_same_checksum():
    runs, lines = [run_at(3, game) for game in BUILT_IN], []
    for run in runs:
        feed = run.feed()
        bot_plays(run, 5)
        feed = replace(feed, pads=run.pads_after(feed.snapshot.tick))
        bot_plays(run, 7)
        lines.append(f"{feed.encode().hex()} {run.pads_after(5 * 60).hex()}\n")
    printed = subprocess.check_output(
        [sys.executable, "-c", WATCHER], input="".join(lines), text=True
    )
    assert list(map(json.loads, printed.splitlines())) == [run.summary() for run in runs]


def test_a_live_feed_gives_the_same_events_and_stands_still_without_pads():
    run = run_at(2)
    player = FeedPlayer(YARS, run.feed())
    assert (player.step(), player.tick, player.run.state) == ([], 120, run.state)
    played, watched = [], []
    for _ in range(300):
        played += run.step(YARS.bot(run.state))
        player.extend(run.pads_after(player.received))
    assert (player.tick, player.waiting) == (120, 300)
    for _ in range(310):
        watched += player.step()
    assert played and watched == played
    assert (player.tick, player.run.state, player.run.afterglow) == (420, run.state, 0)


def test_the_afterglow_runs_past_the_end_of_a_finished_run():
    run = run_at(0, "alive")
    player = FeedPlayer(run.game, run.feed())
    ticks_until(run, lambda: run.over, Pad())
    player.extend(run.pads_after(0))
    for _ in range(run.state.tick + 9):
        player.step()
    assert (player.tick, player.run.state, player.run.afterglow) == (run.state.tick, run.state, 9)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda feed: feed.encode()[:-3], "cut short"),
        (lambda feed: feed.encode().replace(b"feed 1", b"feed 2"), "newer termarcade"),
        (lambda feed: b"hello", "not a termarcade feed"),
        (lambda feed: replace(feed, pads=b"\0").encode(), "joystick"),
        (lambda feed: replace(feed, options=Options(seed=-1)).encode(), "out of range"),
        (lambda feed: replace(feed, rules=2).encode(), "newer version"),
        (lambda feed: replace(feed, game="alive").encode(), "not a run of"),
        (lambda f: replace(f, snapshot=replace(f.snapshot, checksum="")).encode(), "checksum"),
        (lambda f: replace(f, snapshot=replace(f.snapshot, tick=1)).encode(), "another moment"),
    ],
)
def test_a_bad_feed_is_refused(spoil, cause):
    with pytest.raises(BadData, match=cause):
        FeedPlayer(YARS, Feed.decode(spoil(run_at(1).feed())))


def test_bad_pads_are_refused_whole():
    player = FeedPlayer(YARS, run_at(0).feed())
    with pytest.raises(BadData, match="joystick"):
        player.extend(b"\0\0\xff\0")
    assert player.waiting == 0


def test_a_feed_of_format_1_plays():
    player = FeedPlayer(YARS, Feed.decode(SAMPLE.read_bytes()))
    while player.waiting:
        player.step()
    assert player.run.summary()["checksum"] == "b250f84fb41c9f3c"


@pytest.mark.parametrize(
    ("start", "target", "steps"), [(400, 450, 50), (400, 400, 0), (400, 610, 10), (400, 350, 50)]
)
def test_seeking_takes_the_fewest_steps(start, target, steps):
    stepped = []
    game = replace(YARS, step=lambda state, pad: (stepped.append(pad), YARS.step(state, pad)))
    playback = Playback(game, recording_of(seconds=12))
    playback.seek(start)
    stepped.clear()
    playback.seek(target)
    assert (playback.tick, len(stepped)) == (target, steps)
    assert playback.run.state == bot_plays(new_run("yars"), (target - 0.5) / 60)
