"""Makes the screens on which the arcade opens, without the imports that all the others need."""

from termarcade.cabinet.routes import ShowMenu, ShowTitle
from termarcade.cabinet.screens.menu import Company, Menu
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.screens.title import Title
from termarcade.cabinet.session import Session


def first_screen(route: ShowMenu | ShowTitle, session: Session) -> Screen:
    """Make the menu, or a title card."""
    if isinstance(route, ShowTitle):
        return Title(route, session.settings, session.controller, session.career)
    services = session.preferences, session.store, session.career, session.notices
    return Menu(
        route.mode, *services, Company(session.arcade, session.other_players, session.duels)
    )
