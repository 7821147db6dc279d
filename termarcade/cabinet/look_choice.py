"""The look to draw in, from what was detected, the settings, the window and the link."""

from typing import NamedTuple

from termarcade.engine.graphics.ink import Glyphs, Look
from termarcade.render.layout import Layout
from termarcade.store.settings import Settings
from termarcade.terminal.detect import Detected

QUADRANT_SCALE = 0.8  # columns to a field pixel, under which quadrants lose too many rows


class LookChoice(NamedTuple):
    """A look, and why it has its glyphs."""

    look: Look
    reason: str


def choose_look(
    detected: Detected, settings: Settings, size: tuple[int, int], slow: str = ""
) -> LookChoice:
    """Give the finest look that suits. Glyphs that the player chose are never changed.

    `slow` names what cannot keep up with the finest, if anything.
    """
    colors = {"auto": detected.look.colors, "none": 0}.get(settings.colors)
    colors = int(settings.colors) if colors is None else colors
    look = detected.look._replace(colors=colors, colorblind=settings.colorblind)
    if settings.ascii:
        return LookChoice(look._replace(glyphs="ascii"), "your setting")
    if settings.glyphs != "auto":
        chosen = look._replace(glyphs=settings.glyphs, braille_lines=False)
        return LookChoice(chosen, "your setting")
    glyphs, reason = _automatic(look, size, _reason_for_coarse(settings, slow))
    return LookChoice(look._replace(glyphs=glyphs), reason or detected.reason)


def _reason_for_coarse(settings: Settings, slow: str) -> str:
    if settings.detail == "low":
        return "detail is set to low"
    return f"{slow} is slow" if slow and settings.detail == "auto" else ""


def _automatic(look: Look, size: tuple[int, int], why_coarse: str) -> tuple[Glyphs, str]:
    """Give the glyphs, and the reason if they are not those detected."""
    if look.textual:
        return look.glyphs, ""
    halves_fit = Layout(size, look._replace(glyphs="halves")).fits
    if look.glyphs != "halves":
        return ("halves", why_coarse) if why_coarse and halves_fit else (look.glyphs, "")
    if halves_fit or not look.braille_lines:
        return "halves", ""
    scale = Layout(size, look._replace(glyphs="quadrants")).scale
    return "quadrants" if scale >= QUADRANT_SCALE else "braille", "the window is small"
