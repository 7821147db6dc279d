"""Turning the rows of a chart into cues, each in time to land on its beat."""

from collections.abc import Sequence

from termarcade.games.alive.deluxe import notation, tiles, tuning
from termarcade.games.alive.deluxe.charts import CHARTS
from termarcade.games.alive.deluxe.kinds import KINDS
from termarcade.games.alive.deluxe.notation import Row
from termarcade.games.alive.deluxe.state import AliveDeluxe, Cue, Reading

_SKULL_PACES = {
    notation.SOME_SKULLS: tuning.SOME_SKULLS_PACE,
    notation.ALL_SKULLS: tuning.ALL_SKULLS_PACE,
}
# What follows a thing on its tile, and after how many beats.
_SEQUELS = {"record": ("skull", tuning.HOLD_BEATS), "fist": ("ring", tuning.RING_BEATS)}
# These say where to stand, and so a stray tomato or skull could leave nowhere.
_STRICT_LETTERS = frozenset(KINDS[kind].letter for kind in ("whistle", "spotlight", "bolt"))


def begin(state: AliveDeluxe, name: str) -> None:
    """Start a chart where the last one ends, or else on the first bar that gives fair notice."""
    soonest = state.clock + tuning.LEAST_NOTICE_BEATS * state.beat_ticks
    bar_line = -(-soonest // (tuning.BAR * state.beat_ticks)) * tuning.BAR
    state.reading = Reading(name, 0, max(state.reading.beat, bar_line), state.dice.chance(0.5))


def read_on(state: AliveDeluxe, heckled: bool) -> None:
    """Cue the chart's next row, if it is time. If `heckled`, add to it at times."""
    reading = state.reading
    if not reading.name or (reading.beat - tuning.FALL_BEATS) * state.beat_ticks > state.clock:
        return
    rows = notation.read(CHARTS[reading.name])
    for letter, tile in rows[reading.row]:
        _obey(state, letter, _placed(state, tile))
    if heckled and _STRICT_LETTERS.isdisjoint(CHARTS[reading.name]):
        if _overtime_strikes(state):
            _cue(state, "drone", tiles.CENTRE)
        elif reading.row >= tuning.BAR and _crowd_throws(state):
            _cue(state, "tomato", tiles.CENTRE)
        elif state.stage > 1 and not state.boss and reading.row + tuning.HOLD_BEATS < len(rows):
            _dare(state, rows[reading.row : reading.row + tuning.HOLD_BEATS + 1])
    reading.row, reading.beat = reading.row + 1, reading.beat + 1
    if reading.row == len(rows):
        reading.name = ""


def _placed(state: AliveDeluxe, tile: int) -> int:
    return tiles.LAST - tile if state.reading.mirrored else tile


def _dare(state: AliveDeluxe, rows: Sequence[Row]) -> None:
    """At times drop gold beside a note, the more often the higher the multiplier."""
    notes = [sign.tile for sign in rows[0] if sign.letter == KINDS["note"].letter]
    if not notes or _has_gold(state, rows):
        return
    sides = [tile for tile in (notes[0] - 1, notes[0] + 1) if _can_hold(rows, tile, notes[0])]
    if sides and state.dice.chance(tuning.DARE_CHANCE * (state.chain.multiplier - 1)):
        _cue(state, "record", _placed(state, state.dice.pick(sides)))


def _has_gold(state: AliveDeluxe, rows: Sequence[Row]) -> bool:
    """Say whether another hold would overlap one that lasted for these rows."""
    since = (state.reading.beat - tuning.HOLD_BEATS) * state.beat_ticks
    is_cued = any(cue.kind == "record" and cue.due >= since for cue in state.cues)
    return is_cued or any(sign.letter == KINDS["record"].letter for row in rows for sign in row)


def _can_hold(rows: Sequence[Row], tile: int, way_out: int) -> bool:
    """Say whether a tile is safe until the last row, and then the way out is."""
    *held, last = rows
    is_free = 0 <= tile <= tiles.LAST and all(sign.tile != tile for sign in (*held[0], *last))
    is_safe = not any(notation.endangers(row, tile) for row in held)
    return is_free and is_safe and not notation.endangers(last, way_out)


def _obey(state: AliveDeluxe, letter: str, tile: int) -> None:
    if letter == notation.GIFT:
        state.gifts += 1
        _cue(state, tuning.GIFTS[state.gifts % len(tuning.GIFTS)], tile)
    elif letter not in _SKULL_PACES:
        _cue(state, notation.NAMES[letter], tile)
    elif _pace(state) >= _SKULL_PACES[letter]:
        _cue(state, "skull", tile)


def _cue(state: AliveDeluxe, kind: str, tile: int, beats_later: int = 0) -> None:
    due = (state.reading.beat + beats_later) * state.beat_ticks
    state.cues.append(Cue(kind, tile, due, tiles.inward(tile)))
    if kind in _SEQUELS:
        sequel, beats = _SEQUELS[kind]
        _cue(state, sequel, tile, beats)
    elif kind == "echo":
        state.emit(f"key-{tile}")


def _overtime_strikes(state: AliveDeluxe) -> bool:
    """Say whether a boss sends a drone. It does so more and more, so that no fight can stall."""
    over = state.boss.age - tuning.OVERTIME_TICKS if state.boss else 0
    if over <= 0:
        return False
    state.teach("overtime")
    return state.dice.chance(over / tuning.OVERTIME_RAMP_TICKS)


def _pace(state: AliveDeluxe) -> float:
    return state.pace + tuning.SHOWING_OFF_PACE * (state.chain.multiplier - 1)


def _crowd_throws(state: AliveDeluxe) -> bool:
    pace = _pace(state) + (tuning.HIGH_ROLLER_PACE if state.has("roller") else 0)
    if state.missed >= tuning.WALLFLOWER_NOTES:
        pace += tuning.WALLFLOWER_PACE
        state.teach("wallflower")
    return state.dice.chance((pace - tuning.HECKLE_PACE) * tuning.HECKLE_CHANCE)
