"""The flags and commands. Nothing slow is imported here, so that `--help` is quick."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence

from termarcade import __version__
from termarcade.cli.admin_arguments import add_admin
from termarcade.engine.decoding import decode
from termarcade.engine.graphics.text import printable
from termarcade.engine.state import DIFFICULTIES, MAX_LEVELS, MAX_SEED
from termarcade.games import BUILT_IN, id_for
from termarcade.store.address import DEFAULT_PORT
from termarcade.store.settings import ALLOWED, MAX_FPS, read_name

MAX_SIM_SECONDS = 86_400
CHECK_SECONDS = 30  # of each game that the bot plays in `games check`
_NESTED = ("admin", "games")  # which have commands of their own
_LIKENESS = 0.65  # from 0 to 1: how near a word must be to pass for a misspelling

_EPILOG = """\
commands (each has its own --help):
  list      the games and their modes
  scores    the scoreboards
  stats     your medals, totals and daily streak
  duel      three minutes of a deluxe game, against bots
  replay    watch, check or export a run
  levels    check level files, or write a starter
  doctor    put the terminal right, and test keys, colours and sound
  serve     host an arcade that anyone can ssh into
  admin     moderate, reload or back up that arcade while it runs
  ssh       the system's ssh, with the remote game's sound played here
  sim       let the bot play, with no screen
  games     start a game of your own, or check one
  completions  print the script that completes commands in bash, zsh or fish

examples:
  termarcade                                    the menu
  termarcade --game yars --difficulty easy
  termarcade --name ADA level2.txt level1.txt   your own levels, in that order
  termarcade my-levels/                         a folder of them, as a campaign
  termarcade --game yars --ghost best           race your best run
  termarcade --resume                           carry on where you left off
  termarcade replay 12 --export best.cast

if the game was killed, and keys now type things like 97;1:3u:
  In kitty press Ctrl-Shift-Delete; elsewhere choose Reset in the terminal's menu.
  Then clear the line with Ctrl-C, and run `termarcade doctor` to put the rest right.
"""


def parse(argv: Sequence[str]) -> Namespace:
    """Read a command and its arguments. With no command, the command is `play`."""
    if argv and argv[0] == "ssh":
        if argv[1:] and argv[1] in ("-h", "--help"):  # which ssh itself does not have
            ssh_parser().parse_args(["--help"])
        return Namespace(command="ssh", ssh_arguments=list(argv[1:]))
    if argv and argv[0] in COMMANDS:
        command, *argv = argv
        parser = ArgumentParser(f"termarcade {command}", allow_abbrev=False)
        COMMANDS[command](parser)
    else:
        command, parser = "play", play_parser()
        if argv and (meant := _probably_meant(argv[0])):
            found = f"there is no command or level file named {printable(argv[0])}"
            parser.exit(2, f"termarcade: {found}. Did you mean `termarcade {meant}`?\n")
    read = parser.parse_args if command in _NESTED else parser.parse_intermixed_args
    return read(argv, Namespace(command=command))


def _probably_meant(word: str) -> str:
    """Give the command or game that a first word misspells, unless it is a flag or a file."""
    if not word.isalnum() or word in BUILT_IN or os.path.lexists(word):
        return ""
    from difflib import get_close_matches

    spellings = {command: command for command in (*COMMANDS, "ssh")}
    spellings |= {game: f"--game {game}" for game in BUILT_IN}
    spellings |= {"help": "--help", "version": "--version", "resume": "--resume"}
    near = get_close_matches(word.lower(), spellings, n=1, cutoff=_LIKENESS)
    return spellings[near[0]] if near else ""


def ssh_parser() -> ArgumentParser:
    """Describe `termarcade ssh`, whose arguments we do not read."""
    return ArgumentParser(
        "termarcade ssh",
        usage="%(prog)s [SSH OPTIONS] [NAME@]HOST [COMMAND]",
        description="Run the system's ssh, and play the remote arcade's sound here. "
        "Every argument goes to ssh as it is; `man ssh` lists them.",
        epilog=f"example: termarcade ssh -p {DEFAULT_PORT} ada@arcade.example.org",
    )


class _PlayParser(ArgumentParser):
    """Looks for installed games only when its help is asked for."""

    def format_help(self) -> str:
        from termarcade.games.entries import entry_names

        names = ", ".join(dict.fromkeys([*BUILT_IN, *entry_names()]))
        self._option_string_actions["--game"].help = names
        return super().format_help()


def play_parser(*, levels: bool = True) -> ArgumentParser:
    """Describe `termarcade` with no command, with or without its level files."""
    parser = _PlayParser(
        "termarcade",
        description="An arcade for any terminal.",
        epilog=_EPILOG,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"termarcade {__version__}")
    parser.add_argument("--resume", action="store_true", help="carry on the interrupted run")
    parser.add_argument("--ghost", metavar="best|none|ID|FILE", help="race a run, on its seed")
    _add_run(parser, levels=levels)
    _add_preferences(parser)
    return parser


def _add_run(parser: ArgumentParser, *, levels: bool = True) -> None:
    add = parser.add_argument_group("the run").add_argument
    add("--game", help=", ".join(BUILT_IN))
    if levels:
        add("levels", nargs="*", metavar="LEVEL", help="level files or folders, for invaders")
    add("--mode", metavar="M", help="default: standard, or deluxe with --stage")
    add("--difficulty", choices=DIFFICULTIES, help="default: normal")
    add("--stage", type=_whole(1, MAX_LEVELS), metavar="N", help="practise one stage of deluxe")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--seed", type=_whole(0, MAX_SEED), metavar="N", help="make the run repeatable")
    add("--daily", action="store_true", help="the same run for everyone on a UTC day")


def _add_preferences(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("preferences, which win over config.toml").add_argument
    add("--name", type=_name, help="on the scoreboard (default: user)")
    add("--mute", action="store_true", default=None, help="play no sound")
    add("--no-music", dest="music", action="store_false", default=None, help="play effects only")
    add("--colors", choices=ALLOWED["colors"], help="override the colours detected")
    add("--glyphs", choices=ALLOWED["glyphs"], help="what pixels are drawn with")
    add("--ascii", action="store_true", default=None, help="draw with ASCII only")
    add("--fps", type=_whole(1, MAX_FPS), metavar="N", help="frames drawn a second (default: 60)")
    add("--detail", choices=ALLOWED["detail"], help="scenery and sparks")
    add("--steering", choices=ALLOWED["steering"], help="how keys or the mouse move the ship")
    add("--no-kitty", dest="kitty", action="store_false", default=None, help="ignore key releases")


def _add_list(parser: ArgumentParser) -> None:
    parser.description = "Print the games and their modes."
    parser.add_argument("--json", action="store_true", help="as a JSON list")


def _add_scores(parser: ArgumentParser) -> None:
    parser.description = "Print the scoreboards."
    parser.add_argument("--game", help="only this game's")
    parser.add_argument("--server", metavar="HOST[:PORT]", help="an arcade server's boards")
    parser.add_argument("--no-uploads", action="store_true", help="only runs played on the server")
    parser.add_argument("--json", action="store_true", help="as a JSON list")


def _add_stats(parser: ArgumentParser) -> None:
    parser.description = "Print your medals, feats, totals and daily streak."
    parser.add_argument("--json", action="store_true", help="as a JSON object")


def _add_duel(parser: ArgumentParser) -> None:
    parser.description = "Duel the bots. To duel people, use `ssh -t HOST duel GAME` on a server."
    parser.add_argument("game", type=id_for, choices=BUILT_IN)
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="of the game and of the bots")
    _add_preferences(parser)


def _add_serve(parser: ArgumentParser) -> None:
    parser.description = "Host an arcade that anyone can ssh into."
    add = parser.add_argument
    add("--host", default="127.0.0.1", metavar="H", help="default: 127.0.0.1")
    add("--port", type=_whole(0, 65_535), default=DEFAULT_PORT, metavar="P", help="default: 2222")
    add("--authorized-keys", metavar="FILE", help="let in only these keys")
    add("--max-players", type=_whole(1, 10_000), default=50, metavar="N", help="default: 50")
    add("--workers", type=_whole(1, 256), metavar="N", help="processes; default: one a core")
    add("--uploads", choices=("on", "off"), default="on", help="rank runs played elsewhere")
    add("--metrics-port", type=_whole(0, 65_535), metavar="P", help="Prometheus, on loopback")
    add("--systemd-unit", action="store_true", help="print a unit file, and do not serve")


def _add_replay(parser: ArgumentParser) -> None:
    parser.description = "Watch a run, check it, or export it."
    parser.add_argument("source", metavar="FILE|ID", help="a file, or an id from `scores`")
    parser.add_argument("--verify", action="store_true", help="play it again from its seed")
    parser.add_argument("--export", metavar="FILE", help="a replay, or an asciicast if FILE.cast")
    _add_preferences(parser)


def _add_sim(parser: ArgumentParser) -> None:
    parser.description = "Let the bot play as fast as it can, and print the result as JSON."
    _add_run(parser)
    parser.add_argument("--seconds", type=_seconds, metavar="S", help="stop after S game seconds")
    parser.add_argument("--idle", action="store_true", help="let nobody play")
    parser.add_argument("--record", metavar="FILE", help="write a replay")


def _add_levels(parser: ArgumentParser) -> None:
    parser.description = "Check and preview level files or folders, or write a commented starter."
    parser.add_argument("action", choices=("check", "new"))
    parser.add_argument("--deluxe", action="store_true", help="with new: a version 2 starter")
    parser.add_argument("files", nargs="+", metavar="FILE")


def _add_games(parser: ArgumentParser) -> None:
    parser.description = "Start a game of your own, or check one."
    acts = parser.add_subparsers(dest="act", metavar="COMMAND", required=True)
    meaning = "write a small, working game package in a new folder"
    new = acts.add_parser("new", help=meaning, description=meaning, allow_abbrev=False)
    new.add_argument("name", metavar="NAME", help="the game's id, and the folder's name")
    meaning = "play a game in many ways, and report its faults"
    check = acts.add_parser("check", help=meaning, description=meaning, allow_abbrev=False)
    add = check.add_argument
    add("target", metavar="GAME|FILE", help="an installed game, a .py file, or a package's folder")
    length = f"of each run by the bot (default: {CHECK_SECONDS})"
    add("--seconds", type=_whole(1, 3600), default=CHECK_SECONDS, metavar="S", help=length)


def _add_completions(parser: ArgumentParser) -> None:
    parser.description = "Print the script that completes commands in a shell."
    parser.add_argument("shell", choices=("bash", "zsh", "fish"))


def _add_doctor(parser: ArgumentParser) -> None:
    parser.description = "Put the terminal right, say what was detected, and test keys and sound."
    _add_preferences(parser)


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 30 and low <= int(text) <= high):
            raise ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return read


def _name(text: str) -> str:
    try:
        if not text.isprintable():  # bytes that the locale could not read arrive as surrogates
            text = decode(os.fsencode(text)).text
        return read_name(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = -1
    if not 0 <= seconds <= MAX_SIM_SECONDS:
        raise ArgumentTypeError(f"{text!r} is not a number from 0 to {MAX_SIM_SECONDS}")
    return seconds


COMMANDS = {
    "list": _add_list,
    "scores": _add_scores,
    "stats": _add_stats,
    "duel": _add_duel,
    "replay": _add_replay,
    "sim": _add_sim,
    "serve": _add_serve,
    "admin": add_admin,
    "levels": _add_levels,
    "doctor": _add_doctor,
    "games": _add_games,
    "completions": _add_completions,
}
