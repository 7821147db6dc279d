"""Each kind of mistake leads to its line."""

import subprocess
from pathlib import Path

import pytest

from termarcade.authoring import check
from tests.e2e.command import COMMAND

GEM, TOP, FIELD, DRAW = "state.gems += 1", "GEMS_TO_WIN = 12", "gems: int = 0", "canvas.clear()"


def command(*arguments):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True)


def test_chance_the_clock_and_a_global_are_all_found_at_once(author):
    author.plant(TOP, "import random, time")
    author.plant(TOP, "COMBO = [0]")
    author.plant(GEM, "state.ship.vx = random.random()")
    author.plant(GEM, "state.ship.vy = time.time()")
    author.plant(GEM, "COMBO[0] += 1; state.score += COMBO[0]")
    author.expect({"random.random": "state.dice", "time.time": "state.tick", "COMBO =": "score"})


def test_the_order_of_a_set_is_found_in_another_process(author):
    author.plant(GEM, "state.score += len(next(iter({'a', 'bb', 'ccc', 'dddd'})))")
    author.expect({"'ccc'": "state.score"}, other_processes=True)


def test_what_a_save_would_lose_is_found(author):
    author.plant(FIELD, "goal: arcade.Body | None = None")
    author.plant(FIELD, "fuel: int = 0")
    author.plant(GEM, "state.goal = state.gem")
    author.plant(GEM, "state.fuel += 0.5")
    author.plant(GEM, "state.combo = 2")
    set_at = f"line {author.line_of('fuel +=')}"
    author.expect({"goal:": "same object as state.gem", "fuel:": set_at, "combo": "annotated"})


def test_play_after_a_load_is_compared(author):
    author.plant("ship = state.ship\n", "state.score += len(state.events)")
    author.expect({"@dataclass": "after a load"})


def test_readers_sounds_and_pictures_are_checked(author):
    author.plant(DRAW, "state.dice.below(3)")
    author.plant(DRAW, "canvas.look.glyphs == 'braille' and canvas.dot(1, 1, 'red')")
    author.plant('mine is near."""', "state.ship.vx = 1")
    author.replace("follow=follow", "follow=lambda state, x, y: 1")
    author.replace('"hunt-gem"', '"hunt-jem"')
    author.replace("r mine 203", "r mine 1 1 1\nr   mine 203")
    expected = {"below(3)": "rolls", "braille": "shown", "vx = 1": "bot changes state.ship.vx"}
    expected |= {"follow=": "two numbers", "jem": "mean 'hunt-gem'", "r   mine": "warning"}
    author.expect(expected)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("ccwcc\nc.c.c", "ccqcc\nc.c.c", "no ink has the key 'q'"),
        ("gems: int = 0", "gems: complex = 0", "cannot save"),
        ("    hide_gem(state)", "    state.dice.pick([])", "IndexError"),
        ('title="Hunt"', "title=7", "expected str"),
    ],
)
def test_a_skipped_game_gives_the_authors_line_and_can_be_checked(author, old, new, words):
    author.replace(old, new)
    author.install()
    listing = command("list").stderr
    assert f"(__init__.py, line {author.line_of(new)})" in listing and "check hunt" in listing
    author.faults()
    assert author.status == 1 and f"py:{author.line_of(new)}: " in author.said
    assert words in author.said


def test_a_fault_that_only_an_idle_player_meets_is_found(author):
    author.plant(FIELD, "rested: int = 0")
    author.plant("ship = state.ship\n", "state.rested += pad == arcade.Pad()")
    author.plant("state.rested +=", "assert state.rested < 100")
    author.expect({"assert": "played by nobody"})


@pytest.mark.parametrize(
    ("after", "code", "words"),
    [
        (GEM, "state.tick = 0", "change state.tick"),
        (FIELD, "events: list[int] = field(default_factory=list)", "another name"),
        ("    effects={", '"x": arcade.Effect(sparks=1, inks=(ART.inks["gem"])),', "(ink,)"),
        ("    state=Hunt,", 'migrate=lambda data: data["old"],', "its migrate fails"),
    ],
)
def test_a_misuse_of_what_the_arcade_gives_is_named(author, after, code, words):
    author.plant(after, code)
    author.expect({code: words})


def test_slips_are_warned_of_and_do_not_fail_the_check(author):
    author.plant(GEM, "import math; state.ship.vx = math.sin(state.tick)")
    author.replace('emit("crash"', 'emit("crashed"')
    author.replace("203  9 1", "303  9 1")
    found = author.faults()
    assert author.status == 0 and "no run was lost" in author.said
    for text, words in {"math.sin": "verify", "crashed": "'crash'", "303": "0 to 255"}.items():
        assert "warning" in found[author.line_of(text)] and words in found[author.line_of(text)]


def test_a_misspelt_entry_point_is_put_right(author):
    project = author.folder / "pyproject.toml"
    project.write_text(project.read_text().replace(":GAME", ":GAMe"))
    author.faults()
    assert author.status == 1 and 'hunt = "hunt:GAME"' in author.said


def test_a_game_that_hangs_is_stopped(author, monkeypatch):
    monkeypatch.setattr(check, "HANG_SECONDS", 1.5)
    author.plant(GEM, "import time; time.sleep(60)")
    author.expect({"sleep": "hangs"})


@pytest.mark.parametrize("target", ["nothing", "hunt/README.md", "hunt/tests/none.py", "."])
def test_a_target_that_is_no_game_is_bad_usage(author, target):
    assert author.run("games", "check", target)[0] == 2


@pytest.mark.parametrize("target", ["yars", Path(__file__).parents[2] / "examples" / "snowfall"])
def test_our_own_games_pass(author, target):
    author.faults(target)
    assert author.status == 0, author.said


@pytest.mark.parametrize("chance", ["__import__('random').random()", "hash('a') % 9973"])
def test_verify_blames_a_game_that_does_not_play_the_same_twice(author, chance, monkeypatch):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    author.plant(GEM, f"state.ship.vx = {chance}")
    author.install()
    command("sim", "--game", "hunt", "--seed", "1", "--seconds", "4", "--record", "run")
    verdict = command("replay", "run", "--verify")
    assert verdict.returncode == 1 and "altered" not in verdict.stderr
    assert "not play the same twice" in verdict.stderr and "games check hunt" in verdict.stderr
