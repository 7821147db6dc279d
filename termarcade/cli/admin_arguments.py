"""The commands of `termarcade admin`, and their arguments."""

import re
from argparse import ArgumentParser, ArgumentTypeError

_UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_COMMANDS = {  # what each does, and the names of its arguments
    "status": ("describe the server, its workers and its bans", ()),
    "who": ("list the players", ()),
    "kick": ("disconnect a player, keeping their run", ("name",)),
    "ban": ("shut out a name and its keys", ("name",)),
    "unban": ("lift a ban", ("name",)),
    "remove-score": ("delete a run, by its id from `termarcade scores`", ("id",)),
    "rename": ("move a name's keys, saves and scores to another", ("old", "new")),
    "add-key": ("let the public key in a file own a name", ("name", "file")),
    "remove-key": ("take a name from a key: a SHA256: fingerprint, or a file", ("name", "key")),
    "say": ("show a line to every player", ("text",)),
    "reload": ("reread server.toml and the authorised keys", ()),
    "backup": ("write the store, the host key and server.toml to one tar file", ("file",)),
}


def add_admin(parser: ArgumentParser) -> None:
    """Add a subcommand for each act."""
    parser.description = "Act on the server that is running on the same data folder."
    commands = parser.add_subparsers(dest="act", metavar="COMMAND", required=True)
    for command, (meaning, names) in _COMMANDS.items():
        own = commands.add_parser(command, help=meaning, description=meaning, allow_abbrev=False)
        for name in names:
            own.add_argument(
                name,
                metavar=name.upper(),
                type=int if name == "id" else str,
                nargs="+" if name == "text" else None,
            )
        if command in ("status", "who"):
            own.add_argument("--json", action="store_true", help="as JSON")
        if command == "ban":
            _add_ban(own)


def _add_ban(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--for", dest="seconds", type=_span, metavar="TIME", help="as 30m or 7d; default: for good")
    add("--address", action="store_true", help="also the address that the name last came from")
    add("--reason", default="", metavar="TEXT", help="which the visitor is told")


def _span(text: str) -> int:
    found = re.fullmatch(r"([1-9][0-9]{0,3}) ?([smhdw])", text.lower())
    if not found:
        raise ArgumentTypeError(f"{text!r} is not 1 to 9999 and a unit: 90s, 30m, 12h, 7d or 2w")
    return int(found[1]) * _UNIT_SECONDS[found[2]]
