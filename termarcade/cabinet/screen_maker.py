"""Makes the screens that are not part of a run, and hands each the services that it needs."""

from termarcade.cabinet import routes
from termarcade.cabinet.duel.protocol import DuelClient, Join, Open, Player
from termarcade.cabinet.duel.referee import LocalDuels, Referee
from termarcade.cabinet.first_screens import first_screen
from termarcade.cabinet.routes import Go
from termarcade.cabinet.screens.campaigns import Campaigns
from termarcade.cabinet.screens.doctor import Doctor
from termarcade.cabinet.screens.duel_room import DuelRoom
from termarcade.cabinet.screens.glyphs import GlyphsPage
from termarcade.cabinet.screens.help import Help
from termarcade.cabinet.screens.keys import KeysPage
from termarcade.cabinet.screens.medals import Medals
from termarcade.cabinet.screens.pause import Pause
from termarcade.cabinet.screens.play import Play
from termarcade.cabinet.screens.players import Players
from termarcade.cabinet.screens.scoreboard import Scoreboard
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.screens.settings import SettingsPage
from termarcade.cabinet.screens.spectator import Spectator
from termarcade.cabinet.screens.viewer import Viewer
from termarcade.cabinet.session import Session
from termarcade.cabinet.stack import ScreenStack


def make_screen(route: Go | routes.ShowScreen, session: Session, stack: ScreenStack) -> Screen:
    """Make the screen that a route leads to."""
    settings, cues, notices = session.settings, session.cues, session.notices
    match route:
        case Go():
            return _plain_page(route, session)
        case routes.ShowMenu() | routes.ShowTitle():
            return first_screen(route, session)
        case routes.WatchReplay(playback):
            return Viewer(playback, cues, notices)
        case routes.WatchPlayer(player):
            return Spectator(player, cues)
        case routes.EnterDuel(game, code):
            order = Join(code) if code else Open(game, settings.difficulty)
            session.career.fetch()
            return DuelRoom(order, duels_of(session), settings, cues)
    return _page(route, session, stack)


def duels_of(session: Session) -> DuelClient:
    """Give the way to the server's referee, or else to one of the player's own."""
    if session.duels is None:
        referee = Referee(lambda _owner, gains: session.career.gain(gains))
        session.duels = LocalDuels(referee, lambda: Player(*session.who), shared=False)
    return session.duels


def _page(route: routes.ShowPage, session: Session, stack: ScreenStack) -> Screen:
    match route:
        case routes.ShowHelp():
            return Help(route, session.settings, session.controller)
        case routes.ShowScores(board, token):
            paused, in_run = bool(stack.find(Pause)), bool(stack.find(Play))
            local = session.other_players is None
            return Scoreboard(
                board, token, session.store, paused=paused, in_run=in_run, can_name=local
            )
        case routes.ShowMedals(game_id):
            return Medals(game_id, session.settings, session.career, session.notices)
        case routes.ShowDoctor(examine):
            return Doctor(examine, session.cues)


def _plain_page(route: Go, session: Session) -> Screen:
    if route is Go.PLAYERS:
        return Players(session.other_players or list, session.duels, session.settings.name)
    if route is Go.CAMPAIGNS:
        return Campaigns(session.arcade().campaigns, session.settings)
    if route is Go.KEYS:
        return KeysPage(session.preferences)
    if route is Go.GLYPHS:
        return GlyphsPage(session.preferences)
    if route is Go.PRACTICE:
        # Not at the top, as it loads a game's art, which would hold up the first frame.
        from termarcade.cabinet.screens.practice import Practice

        return Practice(session.preferences, session.controller, session.cues)
    return SettingsPage(session.preferences, session.controller, session.cues)
