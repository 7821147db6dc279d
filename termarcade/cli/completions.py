"""`termarcade completions`: a script that completes commands in bash, zsh or fish."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

import shtab

from termarcade.cli.arguments import COMMANDS, play_parser, ssh_parser
from termarcade.games import game_ids, load_game

_PATHS = frozenset({"levels", "files", "file", "key", "source", "export", "record"})
_PATHS |= {"authorized_keys"}
_PLAIN_WORD = re.compile(r"\w[\w-]*", re.ASCII)  # a plug-in's mode must not become shell code


def run(arguments: Namespace) -> int:
    """Print the script, for the games that are installed now."""
    root, games = _whole_command_line(), game_ids()
    modes = dict.fromkeys(mode for game in games for mode in load_game(game).modes)
    for parser in _parsers(root):
        _add_values(parser, games, list(filter(_PLAIN_WORD.fullmatch, modes)))
    print(_with_level_files(shtab.complete(root, arguments.shell), arguments.shell))
    return 0


def _with_level_files(script: str, shell: str) -> str:
    """Offer level files wherever a command may come: shtab can offer only one or the other."""
    if shell == "zsh":
        either = "{_shtab_termarcade_commands; _files}"
        script = script.replace("': :_shtab_termarcade_commands'", f"': :{either}'")
        return script.replace("  admin) ", "  *[./]*) _files ;;\n        admin) ", 1)
    if shell == "fish":
        return f"{script}\ncomplete -c termarcade -n _shtab_termarcade_using -F"
    settings = ("0_COMPGEN=_shtab_compgen_files", "1_COMPGEN=_shtab_compgen_files", "1_nargs='*'")
    return "\n".join([script, *(f"_shtab_termarcade_pos_{each}" for each in settings)])


def _whole_command_line() -> ArgumentParser:
    """Join the commands' parsers, which are otherwise made only one at a time."""
    root = play_parser(levels=False)
    commands = root.add_subparsers(dest="command", parser_class=ArgumentParser)
    for name, add_arguments in COMMANDS.items():
        add_arguments(described := ArgumentParser())
        add_arguments(commands.add_parser(name, help=described.description))
    commands.add_parser("ssh", help=ssh_parser().description)
    return root


def _parsers(parser: ArgumentParser) -> Iterator[ArgumentParser]:
    yield parser
    for action in parser._actions:
        for inner in action.choices.values() if isinstance(action.choices, dict) else ():
            if isinstance(inner, ArgumentParser):
                yield from _parsers(inner)


def _add_values(parser: ArgumentParser, games: list[str], modes: list[str]) -> None:
    """Say what each argument takes, where the parser leaves that to the command."""
    words_or_path = {"ghost": ["best", "none"], "target": games}
    for action in parser._actions:
        if action.dest in _PATHS:
            vars(action)["complete"] = shtab.FILE
        elif action.dest in words_or_path:
            vars(action)["complete"] = _words_or_files(action.dest, words_or_path[action.dest])
        elif action.dest in ("game", "mode"):
            action.choices = list(action.choices or (games if action.dest == "game" else modes))


def _words_or_files(name: str, choices: list[str]) -> dict[str, object]:
    function, words = f"_termarcade_{name}", " ".join(choices)
    return {
        "bash": f"{function}_files",  # shtab treats the answers as paths only by this ending
        "zsh": function,
        "fish": f"{words} {shtab.FILE['fish']}",
        "preamble": {
            "bash": f'{function}_files() {{ compgen -W "{words}" -f -- "$1"; }}',
            "zsh": f"{function}() {{ _alternative 'words:{name}:({words})' 'files:file:_files' }}",
        },
    }
