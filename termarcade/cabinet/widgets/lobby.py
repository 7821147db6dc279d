"""The text of a duel's lobby: who is there, the last result, and the rules."""

from termarcade.cabinet.duel.protocol import SEATS, Contestant, Place, View
from termarcade.cabinet.widgets.standings import ORDINALS
from termarcade.cabinet.widgets.text import Line
from termarcade.engine.game import DuelRules
from termarcade.engine.graphics.ink import CYAN, DIM, GOLD, GREEN, GREY, SILVER, WHITE
from termarcade.engine.graphics.text import Span, clip, fitted

_NAME_WIDTH = 14  # columns


def you_in(view: View) -> Contestant:
    """Give the player's own seat."""
    return next(seat for seat in view.seats if seat.is_you)


def seat_lines(view: View, *, shared: bool) -> list[Line]:
    """List the last round's places, then anyone who has come since, then the empty seats."""
    seats, lines = list(view.seats), []
    for place in view.result:
        seat = next((each for each in seats if each.key == place.key), None)
        lines.append(_line(place.name, place, seat))
        seats = [each for each in seats if each is not seat]
    lines += [_line(seat.name, None, seat) for seat in seats]
    empty = SEATS - len(lines) if shared and not view.result else 0
    return lines + [[Span(fitted("     an empty seat", _NAME_WIDTH + 25), DIM)]] * empty


def verdict_line(view: View) -> Line:
    """Say who won the last round, in the same words for everyone."""
    first = view.result[0]
    if not first.won:
        return [Span("A draw" if first.place == 1 else "Nobody finished", WHITE)]
    margin = first.score - view.result[1].score
    return [Span(f"{clip(first.name, _NAME_WIDTH)} wins", GOLD), Span(f" by {margin}", SILVER)]


def rules_text(rules: DuelRules) -> str:
    """Explain a duel."""
    gamble = rules.gamble.capitalize()
    return (
        f"The best score in three minutes wins. {gamble} to send {rules.hazard} at the leader, "
        f"and to cancel any sent at you. Losing your last heart costs a quarter of your score."
    )


def prompt_text(view: View) -> str:
    """Say what the player is to do, or whom they wait for."""
    if not you_in(view).ready:
        return "Press Enter for a rematch" if view.result else "Press Enter when ready"
    if waiting := [seat.name for seat in view.seats if not seat.ready]:
        return f"Waiting for {clip(waiting[0], _NAME_WIDTH)}"
    return "Wait for a rival, or B for a bot"


def _line(name: str, place: Place | None, seat: Contestant | None) -> Line:
    ink = GOLD if seat and seat.is_you else CYAN
    state = Span("left   ", DIM)
    if seat:
        state = Span("ready  ", GREEN) if seat.ready else Span("...    ", GREY)
    return [
        Span(f"{ORDINALS[place.place - 1] if place else '':<5}", WHITE),
        Span(fitted(name, _NAME_WIDTH), ink),
        Span(f"{place.score if place else '':>7}  ", WHITE),
        state,
        Span(f"{f'{seat.wins} won' if seat and seat.wins else '':<5}", GOLD),
    ]
