"""What has been found out about the keyboard, in words."""

from termarcade.engine.graphics.ink import GREY, SILVER
from termarcade.engine.graphics.text import Span
from termarcade.input.controller import Controller
from termarcade.store.settings import Settings


def keyboard_line(settings: Settings, controller: Controller) -> list[Span]:
    """Say whether releases are reported, and the repeat delay if it has been learnt."""
    if controller.has_releases:
        found = "reports key releases"
    elif settings.wants_releases:
        found = "reports no key releases"
    else:
        found = "not asked for key releases"
    if delay := controller.repeat_delay:
        found += f", and repeats after {round(delay * 1000, -1):.0f} ms"
    return [Span("Your keyboard: ", GREY), Span(found, SILVER)]
