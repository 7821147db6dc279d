"""`termarcade doctor`: put the terminal right, and say what it and the machine can do."""

import textwrap
from argparse import Namespace
from contextlib import closing

from termarcade.audio.speaker import Speaker
from termarcade.cabinet.findings import TOPIC_WIDTH, Finding
from termarcade.cabinet.look_choice import choose_look
from termarcade.cabinet.routes import ShowDoctor
from termarcade.cabinet.session import Session
from termarcade.cli.playing import new_session
from termarcade.engine.graphics.text import printable
from termarcade.hosts.local import checkup
from termarcade.hosts.local.environment import (
    USUAL_SIZE,
    is_remote,
    player_environment,
    terminal_problem,
)
from termarcade.hosts.local.host import local_host
from termarcade.store.home import config_path, store_path
from termarcade.store.worker import StoreWorker
from termarcade.terminal.detect import first_guess

AUDIO_WAIT = 5.0  # seconds
REMEDY_WIDTH = 62  # columns


def run(arguments: Namespace) -> int:
    """Examine the terminal if there is one, and print the report."""
    session, worker = new_session(arguments)
    mistakes = list(session.notices.warnings)
    session.notices.clear()
    config, store = config_path(), store_path()
    files = [checkup.data(store.parent), checkup.settings_file(config, mistakes)]
    if problem := terminal_problem():
        _print([Finding("Terminal", "cannot be played in", problem), *_guess(session), *files])
        return 0
    return _examine(session, worker, files)


def _examine(session: Session, worker: StoreWorker, files: list[Finding]) -> int:
    environment, settings = player_environment(), session.settings

    def findings() -> list[Finding]:
        connection, backend = host.connection, host.sound.backend
        size, detected = host.console.size(), connection.detector.detected.look
        choice = host.cabinet.look_for(size)
        return [
            checkup.window(size, choice.look),
            checkup.colors(detected, environment, settings),
            checkup.glyphs(choice, detected),
            checkup.releases(connection, settings),
            checkup.link(connection.round_trip),
            checkup.audio(backend, remote=is_remote(), mute=settings.mute),
            *files,
        ]

    with local_host(session, worker, ShowDoctor(findings)) as host:
        host.repair()
        status = host.run()
        report = findings()  # now, as handing back switches key releases and the speaker off
    if not host.console.lost:
        _print(report)
    return status


def _guess(session: Session) -> list[Finding]:
    environment, settings = player_environment(), session.settings
    with closing(Speaker()) as speaker:
        backend = None if is_remote() or settings.mute else speaker.wait_ready(AUDIO_WAIT)
    guess = first_guess(environment)
    return [
        checkup.colors(guess.look, environment, settings),
        checkup.glyphs(choose_look(guess, settings, USUAL_SIZE), guess.look),
        checkup.audio(backend, remote=is_remote(), mute=settings.mute),
    ]


def _print(findings: list[Finding]) -> None:
    for topic, found, remedy in findings:
        print(f"{'!' if remedy else ' '} {topic:<{TOPIC_WIDTH}}{printable(found)}")
        for part in map(printable, remedy.splitlines()):
            lines = textwrap.wrap(
                part, REMEDY_WIDTH, break_long_words=False, break_on_hyphens=False
            )
            for line in [part] if part.startswith(checkup.COMMAND_MARK) else lines:
                print(f"  {'':<{TOPIC_WIDTH}}{line}")
