"""Turning the rows of a chart into cues, each in time to land on its beat."""

from termarcade.games.alive.deluxe import notation, tiles, tuning
from termarcade.games.alive.deluxe.charts import CHARTS
from termarcade.games.alive.deluxe.kinds import KINDS
from termarcade.games.alive.deluxe.notation import Row
from termarcade.games.alive.deluxe.state import AliveDeluxe, Cue, Reading

_SKULL_PACES = {
    notation.SOME_SKULLS: tuning.SOME_SKULLS_PACE,
    notation.ALL_SKULLS: tuning.ALL_SKULLS_PACE,
}
# These say where to stand, and so a stray tomato or skull could leave nowhere.
_STRICT_LETTERS = frozenset(KINDS[kind].letter for kind in ("whistle", "spotlight", "bolt"))


def begin(state: AliveDeluxe, name: str) -> None:
    """Start a chart where the last one ends, or else on the first bar that gives fair notice."""
    soonest = state.clock + tuning.LEAST_NOTICE_BEATS * state.beat_ticks
    bar_line = -(-soonest // (tuning.BAR * state.beat_ticks)) * tuning.BAR
    state.reading = Reading(name, 0, max(state.reading.beat, bar_line), state.dice.chance(0.5))


def read_on(state: AliveDeluxe, heckled: bool) -> None:
    """Cue the chart's next row, if it is time. If `heckled`, add a tomato or a dare at times."""
    reading = state.reading
    if not reading.name or (reading.beat - tuning.FALL_BEATS) * state.beat_ticks > state.clock:
        return
    rows = notation.read(CHARTS[reading.name])
    for letter, tile in rows[reading.row]:
        _obey(state, letter, _placed(state, tile))
    if heckled and _STRICT_LETTERS.isdisjoint(CHARTS[reading.name]):
        if reading.row >= tuning.BAR and _crowd_throws(state):
            _cue(state, "tomato", tiles.CENTRE)
        elif state.stage > 1 and reading.row + 1 < len(rows):
            _dare(state, rows[reading.row], rows[reading.row + 1])
    reading.row, reading.beat = reading.row + 1, reading.beat + 1
    if reading.row == len(rows):
        reading.name = ""


def _placed(state: AliveDeluxe, tile: int) -> int:
    return tiles.LAST - tile if state.reading.mirrored else tile


def _dare(state: AliveDeluxe, row: Row, following: Row) -> None:
    """At times drop gold beside a lone note, and a skull after it. The way back is left clear."""
    if [sign.letter for sign in row] != [KINDS["note"].letter]:
        return
    if not state.dice.chance(tuning.DARE_CHANCE * (state.chain.multiplier - 1)):
        return
    back = row[0].tile
    tile = back + state.dice.pick((-1, 1))
    is_clear = all(
        sign.tile != tile if sign.letter == KINDS["note"].letter else abs(sign.tile - back) > 2
        for sign in following
    )
    if is_clear and 0 <= tile <= tiles.LAST:
        _cue(state, "record", _placed(state, tile))
        _cue(state, "skull", _placed(state, tile), beats_later=1)


def _obey(state: AliveDeluxe, letter: str, tile: int) -> None:
    if letter == notation.BOSS_PLACE:
        state.boss_tile = tile
    elif letter == notation.GIFT:
        state.gifts += 1
        _cue(state, tuning.GIFTS[state.gifts % len(tuning.GIFTS)], tile)
    elif letter not in _SKULL_PACES:
        _cue(state, notation.NAMES[letter], tile)
    elif state.pace >= _SKULL_PACES[letter]:
        _cue(state, "skull", tile)


def _cue(state: AliveDeluxe, kind: str, tile: int, beats_later: int = 0) -> None:
    due = (state.reading.beat + beats_later) * state.beat_ticks
    state.cues.append(Cue(kind, tile, due, tiles.inward(tile)))


def _crowd_throws(state: AliveDeluxe) -> bool:
    pace = state.pace + tuning.SHOWING_OFF_PACE * (state.chain.multiplier - 1)
    pace += tuning.HIGH_ROLLER_PACE if state.has("roller") else 0
    if state.missed >= tuning.WALLFLOWER_NOTES:
        pace += tuning.WALLFLOWER_PACE
        state.teach("wallflower")
    return state.dice.chance((pace - tuning.HECKLE_PACE) * tuning.HECKLE_CHANCE)
