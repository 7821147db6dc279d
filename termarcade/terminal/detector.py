"""What a terminal can show, found out by asking it. Nothing waits for an answer."""

from collections.abc import Mapping

from termarcade.engine.graphics.ink import Glyphs
from termarcade.render.glyph_sets import OCTANTS, SEXTANTS
from termarcade.terminal.capabilities import capabilities
from termarcade.terminal.detect import Detected, best_look, first_guess
from termarcade.terminal.events import Reply
from termarcade.terminal.known_terminals import finest_glyphs, is_multiplexed, name_in

SYNCHRONISED_MODE = 2026
# Two cells in UTF-8, four with wide blocks, and three or more in an eight-bit encoding.
_BLOCKS_PROBE = "▀■"
_FINE_PROBES: dict[Glyphs, str] = {"octants": OCTANTS[0b110], "sextants": SEXTANTS[0b110]}
_CURSOR_QUERY = b"\x1b[6n"
_NAME_QUERY = b"\x1b[>0q"
_MODEL_QUERY = b"\x1b[>c"
_SYNCHRONISED_QUERY = b"\x1b[?%d$p" % SYNCHRONISED_MODE
_MODE_EXISTS = (1, 2)  # set, and reset
_XTERM_MODEL, _XTERM_VERSIONS = "41", range(280, 1000)  # its imitators give other numbers


class Detector:
    """Asks in two rounds, as the second round's questions would garble an older terminal.

    A probe is some glyphs and a query for the cursor, whose answer shows how wide they came out.
    """

    def __init__(self, environment: Mapping[str, str]) -> None:
        self.capabilities = capabilities(environment.get("TERM", ""))
        self.detected = first_guess(environment)
        self.synchronised = False  # whether the terminal can show a frame all at once
        self.screen_spoilt = False  # by a probe. Whoever repaints it clears this
        self._environment = environment
        self._best = best_look(environment)
        self._name, self._model_version = "", 0
        self._modern = False  # whether it has answered what only a recent terminal would
        self._probe = ""  # that awaits its answer
        self._mode_query_due = self._fine_probe_due = False

    def first_questions(self, *, glyphs: bool) -> bytes:
        """Ask who the terminal is. `glyphs`: whether the picture has more than ASCII in it."""
        kind, questions = self.capabilities.kind, b""
        if self._best.braille_lines and not is_multiplexed(self._environment):
            questions += _NAME_QUERY if self._best.colors else b""
            questions += _MODEL_QUERY if kind.startswith(("xterm", "vte", "alacritty")) else b""
        if glyphs or self.detected.look != self._best:
            questions += self._ask_width(_BLOCKS_PROBE)
        return questions

    def further_questions(self, *, fine: bool) -> bytes:
        """Ask, once, what the first answers have made safe. `fine`: whether to try finer glyphs."""
        questions, glyphs = b"", finest_glyphs(self._name)
        if self._mode_query_due:
            questions, self._mode_query_due = _SYNCHRONISED_QUERY, False
        if self._fine_probe_due and fine and glyphs:
            self._fine_probe_due = False
            questions += self._ask_width(_FINE_PROBES[glyphs])
        return questions

    def handle(self, reply: Reply) -> None:
        """Record an answer."""
        if reply.query == "name":
            self._name = reply.text
        elif reply.query == "model":
            self._model_version = reply.value
            if reply.text == _XTERM_MODEL and reply.value in _XTERM_VERSIONS:
                self.capabilities = capabilities(self.capabilities.kind, overhangs=True)
        elif reply.query == "kitty":
            self._modern = True
        elif reply.query == "synchronised":
            self.synchronised = reply.value in _MODE_EXISTS
        elif reply.query == "cursor" and self._probe:
            probe, self._probe = self._probe, ""
            judge = self._judge_blocks if probe == _BLOCKS_PROBE else self._judge_fine
            judge(fits=reply.value == len(probe))

    def _ask_width(self, probe: str) -> bytes:
        self._probe = probe
        return self.capabilities.move(0, 0) + probe.encode() + _CURSOR_QUERY

    def _judge_blocks(self, *, fits: bool) -> None:
        """This answer is the last of the first round, so any name has come by now."""
        if not fits:
            look = self._best._replace(glyphs="ascii")
            self.detected = Detected(look, "block glyphs came out too wide")
        elif self._best.glyphs != "ascii" and self.detected.look.glyphs not in _FINE_PROBES:
            self.detected = Detected(self._best, self._identify())
            self._mode_query_due = self._modern or bool(self._name)
            self._fine_probe_due = True

    def _identify(self) -> str:
        """Settle the terminal's name, and say why it has half blocks unless it proves better."""
        if is_multiplexed(self._environment):
            return "tmux or screen hides the terminal"
        self._name = self._name or name_in(self._environment, self._model_version)
        if finest_glyphs(self._name):
            return "the link is slow"  # or else the probe will follow at once
        return f"{self._name} is not known to draw finer" if self._name else self.detected.reason

    def _judge_fine(self, *, fits: bool) -> None:
        fine, self.screen_spoilt = finest_glyphs(self._name), True
        if fine and fits:
            self.detected = Detected(self._best._replace(glyphs=fine), f"{self._name} draws them")
        else:
            self.detected = Detected(self._best, f"{fine} came out at the wrong width")
