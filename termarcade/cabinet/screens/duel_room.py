"""A duel's lobby, which also shows the result of the last round."""

from functools import partial
from types import MappingProxyType

from termarcade.cabinet.cues import Cues
from termarcade.cabinet.duel import protocol
from termarcade.cabinet.duel.protocol import SEATS, DuelClient, Join, Open, View
from termarcade.cabinet.routes import Go, PlayDuel, Route, ShowHelp
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.widgets import lobby
from termarcade.cabinet.widgets.fireworks import PARTY_TICKS, draw_fireworks
from termarcade.cabinet.widgets.flow import Block, flow, text_block
from termarcade.cabinet.widgets.hints import (
    Button,
    Hint,
    game_hints,
    hint,
    hints_if_no_bar,
    write_hints,
)
from termarcade.cabinet.widgets.lettering import draw_lettering, lettering_height
from termarcade.cabinet.widgets.text import Heading, Line, dialog, wrapped
from termarcade.engine.graphics.ink import BLACK, GOLD, GREY, HIGHLIGHT, SILVER, WHITE
from termarcade.engine.graphics.stars import Stars
from termarcade.engine.graphics.text import Span, width_of
from termarcade.engine.variants import DELUXE
from termarcade.games import load_game, title_of
from termarcade.input.actions import Action, Command
from termarcade.render.surface import Surface
from termarcade.store.settings import Settings

TEXT_WIDTH = 70  # columns
_STARS = Stars(10, height=3)


class DuelRoom(Screen):
    """Waits until all have pressed Enter. Fire does nothing here, as it may still be held."""

    notices_at_top = True
    own_keys = MappingProxyType({"b": Action.BOTS})

    def __init__(
        self, order: Open | Join, duels: DuelClient, settings: Settings, cues: Cues
    ) -> None:
        self._duels = duels
        self._settings = settings
        self._cues = cues
        self._view: View | None = None
        self._refusal = ""
        self._asked = True  # whether anything may have changed since the last view was taken
        self._party = PARTY_TICKS  # ticks of fireworks so far
        self._in_round = False
        self._fewest_bots = 0 if duels.shared else 1
        duels.send(order._replace(bots=self._fewest_bots) if isinstance(order, Open) else order)

    @property
    def moving(self) -> bool:
        """With nobody else to wait for, it stands still between keys."""
        listening = self._duels.shared and not self._refusal
        return listening or self._asked or self._party < PARTY_TICKS

    def show(self) -> None:
        """Look for the result."""
        self._asked = True

    def leave(self) -> None:
        """Free the seat, or keep it for a player who is cut off in a round."""
        self._duels.send(protocol.Leave())

    def tick(self, now: float) -> Route | None:
        """Follow the duel, and play each round that it begins."""
        news, self._asked, self._party = self._duels.poll(now), False, self._party + 1
        if isinstance(news, str):
            self._refusal = news
        elif news and news.round:
            self._in_round, self._view = True, None
            return PlayDuel(news) if news.round.fields else None
        elif news:
            self._follow(news)
        return None

    def handle(self, command: Command) -> Route | None:
        """Get ready, change the bots, open the help, or leave."""
        self._asked, view = True, self._view
        if command in (Action.QUIT, Action.BACK, Action.PAUSE):
            return Go.BACK
        if self._refusal or view is None:
            return Go.BACK if self._refusal and command is Action.CONFIRM else None
        if command in (Action.CONFIRM, Action.RESTART):
            self._duels.send(protocol.Ready(view.rounds))
        elif command is Action.BOTS:
            self._duels.send(protocol.ChangeBots(self._fewest_bots))
        elif (
            command is Action.HELP and not lobby.you_in(view).ready
        ):  # or they might miss the start
            return ShowHelp(load_game(view.game), DELUXE, "duel")
        return None

    def draw(self, surface: Surface) -> None:
        """Draw as much of the lobby as there is room for."""
        surface.margin, self.buttons = BLACK, []
        _STARS.draw(surface.field)
        if self._refusal:
            dialog(surface, wrapped(self._refusal, surface.layout.columns - 4, WHITE))
        elif self._view:
            if self._party < PARTY_TICKS:
                surface.field.now = self._party
                draw_fireworks(surface.field, self._party)
            flow(self._blocks(surface, self._view), surface.layout.body)
        self.buttons = [*self.buttons, *hints_if_no_bar(surface, self.hints())]

    def heading(self) -> Heading:
        """Name the game."""
        if not (view := self._view):
            return [Span("Duel")], []
        choice = Span(f"{DELUXE} · {view.difficulty}", GREY)
        return [Span(f"Duel: {title_of(view.game)}")], [choice]

    def hints(self) -> list[Hint]:
        """Give the keys."""
        view, keys = self._view, []
        if view and not self._refusal:
            if len(view.seats) < SEATS:
                keys.append(Hint("B", "add a bot", Action.BOTS))
            elif any(seat.is_bot for seat in view.seats):
                keys.append(Hint("B", "fewer bots", Action.BOTS))
            if not lobby.you_in(view).ready:
                keys.append(hint(self._settings, Action.HELP))
        return [*keys, hint(self._settings, Action.QUIT, self.way_out)]

    def _follow(self, view: View) -> None:
        """Take a view of the lobby. Sound a result, and the coming of a rival."""
        if self._in_round and view.result:
            won = _has_won(view)
            self._party = 0 if won else PARTY_TICKS
            self._cues.play("arcade-won" if won else "arcade-lost", bell=True)
        elif self._view and len(view.seats) > len(self._view.seats):
            self._cues.play("arcade-count", bell=not view.seats[-1].is_bot)
        self._view, self._in_round = view, False

    def _blocks(self, surface: Surface, view: View) -> list[Block]:
        game, width = load_game(view.game), min(TEXT_WIDTH, surface.layout.columns)
        rules = game.variant(DELUXE).duel
        title = "You win!" if _has_won(view) else "Time!" if view.result else "Duel"
        banner = partial(draw_lettering, surface, title, inks=game.logo_inks)
        keys = game_hints(self._settings, game.controls_in(DELUXE))
        text = lobby.rules_text(rules) if rules and not view.result else ""
        return [
            Block(lettering_height(surface), 2, banner),
            text_block(surface, [lobby.verdict_line(view)] if view.result else [], 5),
            text_block(surface, lobby.seat_lines(view, width, shared=self._duels.shared), 6),
            text_block(surface, self._code_lines(view, width), 5),
            text_block(surface, wrapped(text, width, SILVER), 3),
            text_block(surface, wrapped(text and game.goal_in(DELUXE), width, GREY), 1),
            Block(bool(text), 4, lambda rows: write_hints(surface, rows.start, keys)),
            Block(1, 7, lambda rows: self._draw_prompt(surface, rows.start, view)),
        ]

    def _code_lines(self, view: View, width: int) -> list[Line]:
        code: Line = [Span("CODE ", GREY), Span(view.code, GOLD)]
        how = f"Others join from the gallery, or end their ssh -t with: duel {view.code}"
        advice = [[Span(how, GREY)]] if len(how) <= width else []
        return [code, *advice] if self._duels.shared else []

    def _draw_prompt(self, surface: Surface, row: int, view: View) -> None:
        text, columns = f"  {lobby.prompt_text(view)}  ", surface.layout.columns
        inks = (WHITE,) if lobby.you_in(view).ready else (BLACK, HIGHLIGHT)
        surface.write((columns - width_of(text)) // 2, row, text, *inks)
        self.buttons = [Button(row, range(columns), Action.CONFIRM)]


def _has_won(view: View) -> bool:
    return any(place.won and place.key == lobby.you_in(view).key for place in view.result)
