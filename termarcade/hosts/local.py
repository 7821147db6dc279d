"""Play in the terminal that started this process."""

import os
import signal
import time
from contextlib import ExitStack

from termarcade.audio.speaker import Speaker
from termarcade.cabinet.cabinet import Cabinet
from termarcade.cabinet.session import Session
from termarcade.hosts.posix import PosixConsole
from termarcade.hosts.sound import Sound
from termarcade.store.clerk import Clerk

STORE_WAIT = 15.0  # seconds that we wait at the end for a slow or locked store
HANG_UP_WAIT = 1.3  # the same, when nobody is there any more
REPLY_WAIT = 1.0  # seconds that we wait at the end for answers, which would land in the shell


def play_here(session: Session, clerk: Clerk) -> int:
    """Run a session until the player leaves, and give the exit status."""
    with ExitStack() as stack:
        # At the far end of SSH, the speaker is in the wrong room.
        remote = "SSH_CONNECTION" in os.environ or "SSH_TTY" in os.environ
        speaker = None if remote else Speaker()
        if speaker:
            stack.callback(speaker.close)
        console = stack.enter_context(PosixConsole())
        host = LocalHost(console, Cabinet(session, os.environ, console.size()), Sound(speaker))
        stack.callback(_finish_writing, session, clerk, console)
        stack.callback(host.hand_back)
        stack.callback(session.end)
        host.take_over()
        clerk.start(console.wake)
        if speaker and not session.settings.mute:
            speaker.start()
        return host.run()


def _finish_writing(session: Session, clerk: Clerk, console: PosixConsole) -> None:
    if not clerk.finish(HANG_UP_WAIT if console.ending == signal.SIGHUP else STORE_WAIT):
        session.notices.warn("The store did not answer in time, so the last run may not be kept")
    session.records.deliver()


class LocalHost:
    """The loop that joins a console, a cabinet and the clock."""

    def __init__(self, console: PosixConsole, cabinet: Cabinet, sound: Sound) -> None:
        self._console = console
        self._cabinet = cabinet
        self._sound = sound
        self._opened = 0.0

    def take_over(self) -> None:
        """Take the screen, and draw the first frame without waiting for any answer."""
        self._opened = time.monotonic()
        self._console.take_over()
        opening = self._cabinet.opening(self._console.size())
        self._console.write(opening + self._cabinet.advance(self._opened))

    def run(self) -> int:
        """Loop until the end, and give the exit status."""
        console, cabinet = self._console, self._cabinet
        while not (cabinet.closed or console.ending or cabinet.request == "ctrl-c"):
            wake_at = cabinet.wake_at()
            data = console.wait(None if wake_at is None else max(wake_at - time.monotonic(), 0))
            if data:
                cabinet.receive(data, time.monotonic())
            if console.news or cabinet.request == "ctrl-z":
                self._follow_news()
            output = cabinet.advance(time.monotonic(), can_draw=not console.backlog)
            if output := output + self._sound.forward(cabinet.session):
                console.write(output)
        number = console.ending or (signal.SIGINT if cabinet.request else 0)
        return 128 + number if number else 0

    def hand_back(self) -> None:
        """Restore the screen, and swallow the answers that are still on their way."""
        console, connection = self._console, self._cabinet.connection
        handshake = connection.handshake
        console.write(self._cabinet.closing())
        self._sound.forward(self._cabinet.session)  # the music stops with the game
        # A terminal that has been silent for this long is not going to answer.
        give_up = (time.monotonic() if handshake.answers else self._opened) + REPLY_WAIT
        give_up = max(give_up, time.monotonic() + REPLY_WAIT if console.backlog else 0)
        while (console.backlog or handshake.unanswered) and console.ending != signal.SIGHUP:
            if (remaining := give_up - time.monotonic()) <= 0:
                break
            connection.read(console.wait(remaining), time.monotonic())

    def _follow_news(self) -> None:
        console, cabinet = self._console, self._cabinet
        news, console.news = console.news, set()
        if "suspend" in news or cabinet.request == "ctrl-z":
            cabinet.request = ""
            cabinet.interrupt()
            self.hand_back()
            console.suspend()
            self.take_over()
        elif "continue" in news:
            cabinet.interrupt()
            console.write(cabinet.closing())
            self.take_over()
        elif "resize" in news:
            cabinet.resize(console.size())
