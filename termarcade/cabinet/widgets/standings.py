"""The bottom row in a duel: the clock, the standings, and the hazard that is charging or coming."""

from collections.abc import Sequence
from math import ceil

from termarcade.cabinet.duel.protocol import Contestant
from termarcade.cabinet.widgets.fitting import clipped
from termarcade.cabinet.widgets.text import Line
from termarcade.engine.clock import TICKS_PER_SECOND, as_time, ticks
from termarcade.engine.deluxe.duel import FUSE_TICKS
from termarcade.engine.deluxe.state import Duel
from termarcade.engine.game import DuelRules
from termarcade.engine.graphics.ink import CYAN, DIM, GOLD, GREY, ORANGE, SILVER, WHITE
from termarcade.engine.graphics.text import Span, clip, gauge, spans_width, width_of

HURRY_SECONDS = 15  # left, from which the clock is gold
GAUGE_CELLS = 6
NAME_CELLS = (10, 6, 3, 1)  # the first of these with which the row fits
ORDINALS = ("1st", "2nd", "3rd", "4th")


def by_score(seats: Sequence[Contestant]) -> list[Contestant]:
    """Give the seats, the leader first."""
    return sorted(seats, key=lambda seat: -seat.moment.score)


def clock_span(seconds_left: float) -> Span:
    """Give the time that is left."""
    time = as_time(ticks(max(0, ceil(seconds_left))))
    return Span(f"{time}  ", GOLD if seconds_left <= HURRY_SECONDS else WHITE)


def charge_line(duel: Duel, rules: DuelRules) -> Line:
    """Give how near the player is to sending a hazard, or to cancelling one that is coming."""
    if duel.incoming:
        return [Span("CANCEL "), *gauge(duel.guard / rules.cancel_links, GAUGE_CELLS, WHITE)]
    return [Span("  SEND ", GREY), *gauge(duel.charge / rules.send_links, GAUGE_CELLS, ORANGE)]


def warning_line(sender: str, duel: Duel, rules: DuelRules, width: int) -> Line:
    """Announce a hazard, as fully as fits."""
    seconds = ceil((FUSE_TICKS - duel.waited) / TICKS_PER_SECOND)
    brief = f"{rules.hazard}! {rules.gamble}!"
    texts = (f"{sender} sends {rules.hazard} in {seconds}! {rules.gamble} to cancel", brief)
    return [Span(next((text for text in texts if width_of(text) <= width), clip(brief, width)))]


def standings_line(seats: Sequence[Contestant], width: int) -> Line:
    """Give the names and scores in order, as fully as fits."""
    for cells in NAME_CELLS:
        line = [span for seat in by_score(seats) for span in _entry(seat, cells)]
        if spans_width(line) <= width:
            return line
    place = next(number for number, seat in enumerate(by_score(seats)) if seat.is_you)
    return clipped([Span(f"{ORDINALS[place]} of {len(seats)}", GOLD)], width)


def _entry(seat: Contestant, cells: int) -> Line:
    score = seat.moment.score
    figure = f"{score // 1000}k" if score >= 10_000 else str(score)
    name = seat.name.replace("Bot ", "B") if seat.is_bot and cells < len(seat.name) else seat.name
    if seat.is_you:
        return [Span("YOU ", GOLD), Span(f"{figure}  ", GOLD)]
    inks = (DIM, DIM) if seat.away else (CYAN, SILVER)
    figure = "away" if seat.away else figure
    return [Span(f"{clip(name, cells)} ", inks[0]), Span(f"{figure}  ", inks[1])]
