"""One round of a duel, on the player's own field."""

from math import ceil

from termarcade.cabinet.broadcast import Broadcast
from termarcade.cabinet.cues import Cues
from termarcade.cabinet.duel.fields import REPORT_TICKS, BotFields, PlayedField, is_time_up
from termarcade.cabinet.duel.protocol import Contestant, DuelClient, Field, Leave, Round, View
from termarcade.cabinet.ghost import Moment
from termarcade.cabinet.live_run import LiveRun
from termarcade.cabinet.notices import Notices
from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.play import NEWS_TICKS, Play
from termarcade.cabinet.widgets.hints import Hint, game_hints, write_hint_bar
from termarcade.cabinet.widgets.lettering import draw_lettering, lettering_height
from termarcade.cabinet.widgets.standings import (
    by_score,
    charge_line,
    clock_span,
    standings_line,
    warning_line,
)
from termarcade.cabinet.widgets.text import Heading, Line, hud, panel
from termarcade.engine.clock import ticks
from termarcade.engine.game import DuelRules
from termarcade.engine.graphics.ink import BAR, CYAN, GOLD, GREEN, ORANGE, RED, WHITE, Ink
from termarcade.engine.graphics.text import Span, clip, spans_width
from termarcade.engine.guard import GameFault
from termarcade.engine.pad import IDLE
from termarcade.engine.run import AFTERGLOW_TICKS
from termarcade.engine.state import Event
from termarcade.input.actions import Action, Command
from termarcade.input.controller import Controller
from termarcade.render.surface import Surface
from termarcade.store.settings import Settings

COUNT_FROM = 3  # seconds
LAST_SECONDS = 9  # which are counted aloud too
GIVE_UP_TICKS = ticks(2.5)  # within which a second Q leaves
FOOTER_TICKS = ticks(0.25)  # between changes of the bottom row, which a slow link pays for
BANNER_WIDTH = 36  # pixels
ALARM = Ink(124, 1, 1, " ", lit=True)
_SPECTATOR_WIDTH = 70  # cells: room for four of the longest entries
_NAME_WIDTH = 10  # cells


class DuelPlay(Play):
    """The clock runs whatever happens, so a field that is held up only loses time."""

    pausable = False

    def __init__(
        self,
        live: LiveRun,
        view: View,
        duels: DuelClient,
        services: tuple[Settings, Notices, Controller, Cues],
        broadcast: Broadcast,
        *,
        teaches: bool,
    ) -> None:
        super().__init__(live, *services)
        assert view.round, "only a round that is on can be played"
        self._view, self._round = view, view.round
        self._duels = duels
        self._broadcast = broadcast
        self._teaches = teaches  # whether the game's tips take the place of the standings
        self._field = PlayedField(live.run, _own_field(view.round))
        self._bots = BotFields(live.run.game, live.run.options)
        self._now: float | None = None
        self._ticks = 0  # of this screen, which go on while the field waits
        self._quit_at = -GIVE_UP_TICKS
        self._trade = -NEWS_TICKS, Span("")  # the last news of a hazard, and when it came
        self._decided = False  # whether the referee has ended the round
        self._footer: tuple[int, Ink, Line, Line] = -FOOTER_TICKS, BAR, (), ()

    def leave(self) -> None:
        """Keep the replay of a round that was played to its end."""
        if self.live.run.over:
            super().leave()

    def tick(self, now: float) -> Route | None:
        """Play one tick of this field, and now and then the bots' ticks, and report them."""
        self._count_aloud(now)
        self._now, self._ticks = now, self._ticks + 1
        if not self._field.catch_up() and now >= self._round.starts_at:
            pad = self._controller.read(self.live.run, now)
            self._take(self._field.step(pad, time_up=is_time_up(self._round, now)))
        if self._decided:
            return Go.BACK if self.live.run.afterglow >= AFTERGLOW_TICKS else None
        if self._ticks % REPORT_TICKS:
            return None
        if report := self._field.report():
            self._duels.send(report)
        self._bots.play(self._round, now, self._duels.send)
        return self._follow(self._duels.poll(now))

    def handle(self, command: Command) -> Route | None:
        """Leave on a second Q. Nothing else that would stop the run is allowed."""
        if command is Action.QUIT and self._ticks - self._quit_at < GIVE_UP_TICKS:
            self._duels.send(Leave(on_purpose=True))
            return Go.LEAVE_DUEL
        if command is Action.QUIT:
            self._quit_at = self._ticks
        elif command is Action.HELP:
            self._tell("  ".join(f"{key} {text}" for key, text, _ in self._keys()))
        elif command in (Action.PAUSE, Action.SETTINGS):
            self._tell("No pause in a duel")
        elif command is Action.AUTOFIRE or (command is Action.CONFIRM and self.live.run.choosing):
            return super().handle(command)
        return None

    def interrupt(self) -> Route | None:
        """Play on."""
        return None

    def recover(self, fault: GameFault) -> Route | None:
        """Leave the duel."""
        self._duels.send(Leave(on_purpose=True))
        return Go.LEAVE_DUEL

    def draw(self, surface: Surface) -> None:
        """Draw the run, the rivals on its stage, the bottom row, and any count."""
        run = self.live.run
        run.draw(surface.field)
        moments = [seat.moment for seat in self._rivals() if not seat.away]
        poses = [each.pose for each in moments if each.pose and each.stage == run.stage()]
        run.draw_ghosts(surface.field, poses)
        if self._count() > 0:
            _draw_banner(surface, str(self._count()))
        elif run.over:
            _draw_banner(surface, "Time!")
        self._draw_footer(surface, min(surface.layout.body.stop, surface.layout.rows - 1))

    def heading(self) -> Heading:
        """Give the HUD, with the lead over the best rival, and any news of a hazard."""
        rival, (told_at, news) = self._rivals()[0], self._trade
        if 0 < (left := ceil(self._round.ends_at - (self._now or 0))) <= LAST_SECONDS:
            news = Span(f"TIME LEFT: {left}", GOLD)
        elif self._ticks - told_at >= NEWS_TICKS:
            news = Span(f"vs {_name(rival.name)}", CYAN)
        return hud(self.live.run, rival.moment.score), [news]

    def corner(self) -> Hint | None:
        """Offer no pause."""
        return None

    def hints(self) -> list[Hint]:
        """Leave the bottom row to `draw`."""
        return []

    def music(self) -> str:
        """Play the game's music from the start of the round."""
        return super().music() if self.live.run.state.tick else ""

    def _keys(self) -> list[Hint]:
        return game_hints(self._settings, self.live.run.variant.controls)

    def _rivals(self) -> list[Contestant]:
        return by_score([seat for seat in self._view.seats if not seat.is_you])

    def _count(self) -> int:
        """Give the whole seconds before the start, or less than 1 after it."""
        waiting = 0 if self._now is None else ceil(self._round.starts_at - self._now)
        return min(waiting, COUNT_FROM)

    def _count_aloud(self, now: float) -> None:
        before = now if self._now is None else self._now
        counts = (self._round.starts_at, COUNT_FROM), (self._round.ends_at, LAST_SECONDS)
        for moment, seconds in counts:
            if 0 < (left := ceil(moment - now)) <= seconds and left != ceil(moment - before):
                self._cues.play("arcade-count")

    def _take(self, events: list[Event]) -> None:
        self.live.tracker.take(events)
        if events:
            self._answer(events)
        for event in events:
            if event.name == "duel-sent" and (present := [r for r in self._rivals() if not r.away]):
                self._trade = self._ticks, Span(f"sent to {_name(present[0].name)}!", GREEN)
            elif event.name == "duel-knockout":
                self._trade = self._ticks, Span(f"knockout: {event.points}", RED)
            elif event.name == "duel-cancelled":
                self._trade = self._ticks, Span("cancelled!", GREEN)

    def _follow(self, news: View | str | None) -> Route | None:
        """Take the referee's news. Once it has ended the round, the run ends too."""
        if isinstance(news, View) and news.round:
            self._tell_of_rivals(news)
            self._view, self._round = news, news.round
            self._field.field = _own_field(news.round)
            return None
        if isinstance(news, View):
            self._decided = True
            self._take(self._field.step(IDLE, time_up=True))
        return Go.BACK if isinstance(news, str) else None

    def _tell_of_rivals(self, view: View) -> None:
        """Say who has gone or come back, and give spectators the standings."""
        for old, new in zip(self._view.seats, view.seats, strict=True):
            if old.away != new.away and not (new.is_you or new.is_bot):
                self._tell(f"{_name(new.name)} {'has gone' if new.away else 'is back'}")
        seats = [seat._replace(is_you=False) for seat in view.seats]
        line = [self._clock(), *standings_line(seats, _SPECTATOR_WIDTH)]
        self._broadcast.duel = "".join(span.text for span in line).strip()

    def _clock(self) -> Span:
        now = max(self._now or 0, self._round.starts_at)
        return clock_span(self._round.ends_at - now)

    def _draw_footer(self, surface: Surface, row: int) -> None:
        """Draw the bottom row. The clock and the meter never give way to what is between them."""
        columns, rules = surface.layout.columns, self.live.run.variant.duel
        if self._count() > 0:
            write_hint_bar(surface, row, self._keys())
            return
        if rules and self._ticks - self._footer[0] >= FOOTER_TICKS:
            clock, right = self._clock(), charge_line(self._field.duel, rules)
            middle = self._footer_middle(rules, columns - 3 - spans_width([clock, *right]))
            paper = ALARM if self._field.duel.incoming else BAR
            self._footer = self._ticks, paper, [clock, *middle], right
        _, paper, left, right = self._footer
        surface.fill(0, row, columns, 1, paper)
        surface.write_spans(1, row, left)
        surface.write_spans(columns - 1 - spans_width(right), row, right)

    def _footer_middle(self, rules: DuelRules, width: int) -> Line:
        run, duel = self.live.run, self._field.duel
        if self._ticks - self._quit_at < GIVE_UP_TICKS:
            return [Span(clip("Press again to give up", width), GOLD)]
        if duel.incoming:
            return warning_line(
                _name(self._field.field.senders[-duel.incoming]), duel, rules, width
            )
        tip = self._fresh_news() or (run.tip() if self._teaches else "")
        if tip and len(tip) <= width:
            return [Span(tip, GOLD)]
        own = Moment(run.state.score)  # which is newer than the referee's
        seats = [seat._replace(moment=own) if seat.is_you else seat for seat in self._view.seats]
        return standings_line(seats, width)


def _name(name: str) -> str:
    return clip(name, _NAME_WIDTH)


def _own_field(current: Round) -> Field:
    return next(field for field in current.fields if field.lapses is None)


def _draw_banner(surface: Surface, text: str) -> None:
    layout, height = surface.layout, lettering_height(surface)
    top = layout.field.start + (len(layout.field) * 3 // 2 - height) // 2 - 1
    panel(surface, top, int(BANNER_WIDTH * layout.scale), height + 2, GOLD)
    draw_lettering(surface, text, range(top + 1, top + 1 + height), (WHITE, GOLD, ORANGE))
