"""The text of a duel's lobby: who is there, the last result, and the rules."""

from termarcade.cabinet.duel.protocol import SEATS, Contestant, Place, View
from termarcade.cabinet.widgets.bars import NARROW
from termarcade.cabinet.widgets.standings import ORDINALS
from termarcade.cabinet.widgets.text import Line
from termarcade.engine.deluxe.duel import KNOCKOUT_SECONDS
from termarcade.engine.game import DuelRules
from termarcade.engine.graphics.ink import CYAN, DIM, GOLD, GREEN, GREY, SILVER, WHITE
from termarcade.engine.graphics.text import Span, clip, fitted

_NAME_WIDTH = 14  # columns
_RECORD = ("SENT", "CANCELLED", "KNOCKED OUT")
_STATE_WIDTH = 12  # columns


def you_in(view: View) -> Contestant:
    """Give the player's own seat."""
    return next(seat for seat in view.seats if seat.is_you)


def seat_lines(view: View, columns: int, *, shared: bool) -> list[Line]:
    """List the last round's places and anyone who has come since, or else all the seats."""
    if not view.result:
        lines: list[Line] = [[_name(seat.name, seat), _state(seat, 5)] for seat in view.seats]
        empty = [Span(fitted("an empty seat", _NAME_WIDTH + 5), DIM)]
        return lines + [empty] * (SEATS - len(lines) if shared else 0)
    seats, wide = {seat.key: seat for seat in view.seats}, columns >= NARROW
    lines = [_result_line(each.name, each, seats.pop(each.key, None), wide) for each in view.result]
    lines += [_result_line(seat.name, None, seat, wide) for seat in seats.values()]
    header = f"{'SCORE':>{4 + _NAME_WIDTH + 7}}  {'  '.join(_RECORD)}  {'':{_STATE_WIDTH}}"
    return [[Span(header, GREY)], *lines] if wide else lines


def verdict_line(view: View) -> Line:
    """Say who won the last round, in the same words for everyone."""
    first = view.result[0]
    if not first.won:
        return [Span("A draw", WHITE)]
    margin = first.score - view.result[1].score
    how = f" by {margin}" if margin > 0 else " by staying to the end"
    return [Span(f"{clip(first.name, _NAME_WIDTH)} wins", GOLD), Span(how, SILVER)]


def rules_text(rules: DuelRules) -> str:
    """Explain a duel."""
    return (
        f"The best score in three minutes wins. {rules.gamble} to fill SEND and attack the "
        f"leader. If you are attacked, {rules.gamble} at once to cancel it. Losing your last heart "
        f"costs {KNOCKOUT_SECONDS} seconds' points."
    )


def prompt_text(view: View) -> str:
    """Say what the player is to do, or whom they wait for."""
    if not you_in(view).ready:
        return "Press Enter for a rematch" if view.result else "Press Enter when ready"
    if waiting := [seat.name for seat in view.seats if not seat.ready]:
        return f"Waiting for {clip(waiting[0], _NAME_WIDTH)}"
    return "Wait for a rival, or B for a bot"


def _result_line(name: str, place: Place | None, seat: Contestant | None, wide: bool) -> Line:
    counts = zip(place.record if place else ("",) * len(_RECORD), _RECORD, strict=True)
    record = "".join(f"{count:^{len(label)}}  " for count, label in counts)
    return [
        Span(f"{ORDINALS[place.place - 1] if place else '':<4}", WHITE),
        _name(name, seat),
        Span(f"{place.score if place else '':>7}  ", WHITE),
        Span(record if wide else "", SILVER),
        _state(seat, 7),
        Span(f"{f'{seat.wins} won' if seat and seat.wins else '':<{_STATE_WIDTH - 7}}", GOLD),
    ]


def _name(name: str, seat: Contestant | None) -> Span:
    return Span(fitted(name, _NAME_WIDTH), GOLD if seat and seat.is_you else CYAN)


def _state(seat: Contestant | None, width: int) -> Span:
    if seat is None:
        return Span("left".ljust(width), DIM)
    return Span("ready".ljust(width), GREEN) if seat.ready else Span("...".ljust(width), GREY)
