"""A run in progress."""

import secrets
from dataclasses import replace
from typing import Any

from termarcade.cabinet.hints import control_hints, hint
from termarcade.cabinet.screen import Hint, Screen
from termarcade.cabinet.screens.overlays import Ending, Pause
from termarcade.cabinet.session import Session
from termarcade.engine.clock import ticks
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GREY
from termarcade.engine.graphics.text import Span
from termarcade.engine.run import Run

AFTERGLOW_TICKS = ticks(1.5)  # for which the end is left in view, to show its cause


class Play(Screen):
    """Feeds the joystick to a run, and shows it."""

    def __init__(self, session: Session, run: Run[Any]) -> None:
        super().__init__(session)
        self.run = run
        session.joystick.controls = run.game.controls
        extras = [hint(session.settings, action, action) for action in ("pause", "mute", "quit")]
        self._hints = control_hints(session.settings, run.game.controls) + extras

    @property
    def moving(self) -> bool:
        """A run always moves while it is in front."""
        return True

    def tick(self, now: float) -> None:
        """Play one tick, and sound what happened."""
        run, session = self.run, self.session
        for event in run.step(session.joystick.read(now)):
            effect = run.game.effects.get(event.name)
            if effect and effect.sound:
                session.sound(effect.sound, bell=effect.bell)
        if run.afterglow >= AFTERGLOW_TICKS:
            session.open(Ending(self))
            session.sound(f"arcade-{run.state.outcome}", bell=True)

    def act(self, action: str) -> None:
        """Pause, or leave."""
        if action == "pause":
            self.interrupt()
            self.session.sound("arcade-pause")
        elif action == "restart" and self.run.over:
            self.restart()
        elif action == "quit":
            self.session.close(self)

    def interrupt(self) -> None:
        """Pause."""
        if not self.run.over:
            self.session.open(Pause(self))

    def restart(self) -> None:
        """Begin again in place, on a new seed unless the player chose one."""
        options = self.run.options
        if not self.session.fixed_seed:
            options = replace(options, seed=secrets.randbits(32))
        self.session.replace(self, Play(self.session, Run(self.run.game, options)))
        self.session.sound("arcade-start")

    def draw(self, canvas: Canvas) -> None:
        """Draw the run."""
        self.run.draw(canvas)

    def heading(self) -> tuple[list[Span], list[Span]]:
        """Give the HUD."""
        state = self.run.state
        left = [Span("SCORE ", GREY), Span(f"{state.score:<6} "), *self.run.game.status(state)]
        return left, [Span("MUTED", GREY)] if self.session.settings.mute else []

    def corner(self) -> Hint:
        """Give the pause button."""
        return Hint("", "Pause", "pause")

    def music(self) -> str:
        """Play the game's music until the run ends."""
        return "" if self.run.over else self.run.game.music

    def hints(self) -> list[Hint]:
        """Give the game's keys."""
        return self._hints
