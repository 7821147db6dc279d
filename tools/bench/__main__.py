"""Measure termarcade beside its peers: `python -m tools.bench --help`."""

import argparse
import compileall
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

import termarcade
from termarcade.games import BUILT_IN
from tests.audio import devices
from tools.bench import audio, measures, subjects
from tools.bench.subjects import ours

LINKS = (256, 64)  # kbit/s
FINEST = "kitty(0.42.0)"  # a terminal that draws octants
ROUND_TRIP = 0.1  # seconds
NICENESSES = (10, 16)  # which leave about a tenth of a core, and 3%
BOSS_NICENESS = 13
WEAK_SECONDS = 6  # short enough for a new run to survive


def show(label, figures):
    """Print one result of `measures.cost`."""
    print(
        "{:<34}{:6.1f} ms/s {:6.1f} kB/s {:5.1f} writes/s {:4.0f} ms queued {:5.1f} MB".format(
            label, *figures
        )
    )


def peers(options):
    """Give the peers that are installed, by name, and say which are not."""
    paths = {"arcade shooter": options.shooter, "ninvaders": options.ninvaders}
    makers = {"arcade shooter": subjects.shooter, "ninvaders": subjects.ninvaders}
    found = {name: makers[name](path) for name, path in paths.items() if shutil.which(path)}
    for name in paths.keys() - found.keys():
        print(f"{name} is left out, as there is no {paths[name]}")
    return found


def cpu(options):
    """CPU, bytes and memory, muted, at 80x24."""
    for name, peer in peers(options).items():
        show(name, measures.cost(peer, options.seconds))
    for flags in (("--glyphs", "octants"), (), ("--fps", "30", "--detail", "low")):
        for game in options.games:
            subject = ours(game, "--mute", *flags)
            show(" ".join((game, *flags)), measures.cost(subject, options.seconds))


def ghosts(options):
    """CPU with no ghost, with a recording's and with the bot's, all three at once."""
    for game, mode in product(options.games, ("standard", "deluxe")):
        with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as threads:
            rivals = "none", subjects.rival_file(game, mode, folder), "best"
            each = [subjects.ours_racing(game, mode, rival) for rival in rivals]
            alone, *raced = threads.map(
                lambda one: measures.cost(one, 2 * options.seconds)[0], each
            )
        shares = (f"{cost / alone - 1:+.0%}" for cost in raced)
        print("{} {}: {:.0f} ms/s; a recording {}, the bot {}".format(game, mode, alone, *shares))


def bosses(options):
    """The same at each deluxe boss, in octants."""
    for game, stage in product(options.games, options.stages):
        if subject := subjects.ours_at_a_boss(game, stage, "--glyphs", "octants"):
            show(f"{game} stage {stage}", measures.cost(subject, options.seconds))


def large(options):
    """The same at 240x68."""
    for game in options.games:
        show(f"{game} 240x68", measures.cost(ours(game, "--mute"), options.seconds, size=(240, 68)))


def sound(options):
    """The same with sound and music, into a private PulseAudio server."""
    with devices.pulse_sink() as device:
        for game in options.games:
            show(f"{game} with sound", measures.cost(ours(game), options.seconds, env=device.env))


def backends(_options):
    """Cue to device, and the cost of sound alone."""
    audio.report_all()


def links(options):
    """The same behind deep buffers."""
    for kilobits in LINKS:
        for game in options.games:
            link = {"rate": kilobits * 125, "rtt": ROUND_TRIP, "name": FINEST}
            figures = measures.cost(ours(game, "--mute"), options.seconds, **link)
            show(f"{game} {kilobits} kbit/s", figures)


def keys(options):
    """Key to movement, and the cost of a pause."""
    each = {glyphs: subjects.ours_fresh("--glyphs", glyphs) for glyphs in ("halves", "octants")}
    for name, subject in {**each, **peers(options)}.items():
        delay, count = measures.key_to_movement(subject)
        print(f"{name}: key to movement, p95 {delay:.1f} ms ({count} keys moved it); ", end="")
        print("paused {:.2f} ms/s, {} bytes".format(*measures.paused(subject)))


def start(_options):
    """Time to the first frame."""
    for flags in (("--game", "yars"), ("--game", "invaders"), ()):
        first, floor = measures.first_frame(*flags)
        print(f"first frame {flags}: {first:.0f} ms, {first / floor:.2f} x blessed's {floor:.0f}")


def sim(options):
    """Headless speed."""
    for game in options.games:
        print(f"{game}: sim at {measures.sim_speed(game):.0f} x real time")


def weak(options):
    """Speed on a tenth of a core, and on less."""
    for niceness in NICENESSES:
        share = measures.share_of_core(niceness)
        for game in options.games:
            ticks, writes = measures.starved(ours(game, "--mute"), WEAK_SECONDS, niceness)
            print(f"{game} on {share:.1%} of a core: {ticks:.1f} ticks/s, {writes:.1f} writes/s")


def weak_boss(options):
    """Speed at each deluxe boss on a twentieth of a core, in a terminal that draws octants."""
    share = measures.share_of_core(BOSS_NICENESS)
    for game, stage in product(options.games, options.stages):
        if subject := subjects.ours_at_a_boss(game, stage):
            figures = measures.starved(subject, 2 * options.seconds, BOSS_NICENESS, name=FINEST)
            line = "{} stage {} on {:.1%} of a core: {:.1f} ticks/s, {:.1f} writes/s"
            print(line.format(game, stage, share, *figures))


def memory(options):
    """Peak memory over a whole deluxe run in octants, all games at once."""
    runs = [subjects.whole_run(game) for game in options.games]
    with ThreadPoolExecutor(len(runs)) as threads:
        peaks = threads.map(lambda run: measures.peak_memory(run, name=FINEST), runs)
        for run, peak in zip(runs, peaks, strict=True):
            print(f"{run.game}: {peak:.0f} MB over {run.ticks / 3600:.0f} minutes, {run.outcome}")


def hour(options):
    """Memory over an hour of game time."""
    for game in options.games:
        print(f"{game}: {measures.memory_over_an_hour(game):+.1f} MB from minute 10 to minute 60")


if __name__ == "__main__":
    every = (
        cpu,
        bosses,
        ghosts,
        large,
        sound,
        backends,
        links,
        keys,
        start,
        sim,
        weak,
        weak_boss,
        memory,
        hour,
    )
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    parser.add_argument("--games", nargs="+", default=list(BUILT_IN))
    parser.add_argument("--stages", nargs="+", type=int, default=range(1, 6), help="of bosses")
    parser.add_argument("--seconds", type=float, default=8, help="of play, for each figure")
    parser.add_argument("--shooter", default="arcade", help="arcade-games' command")
    parser.add_argument("--ninvaders", default="/usr/games/ninvaders")
    options = parser.parse_args()
    compileall.compile_dir(Path(termarcade.__file__).parent, quiet=1)  # as an install does
    for name in options.parts:
        parts[name](options)
