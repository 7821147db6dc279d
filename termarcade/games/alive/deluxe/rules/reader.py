"""Turning the rows of a chart into cues, each in time to land on its beat."""

from termarcade.games.alive.deluxe import notation, tiles, tuning
from termarcade.games.alive.deluxe.charts import CHARTS
from termarcade.games.alive.deluxe.kinds import KINDS
from termarcade.games.alive.deluxe.state import AliveDeluxe, Cue, Reading

_SKULL_PACES = {
    notation.SOME_SKULLS: tuning.SOME_SKULLS_PACE,
    notation.ALL_SKULLS: tuning.ALL_SKULLS_PACE,
}
# These say where to stand, and so a stray tomato could leave nowhere.
_STRICT_LETTERS = frozenset(KINDS[kind].letter for kind in ("whistle", "spotlight", "bolt"))


def begin(state: AliveDeluxe, name: str) -> None:
    """Start a chart where the last one ends, or else on the first bar that gives fair notice."""
    soonest = state.clock + tuning.LEAST_NOTICE_BEATS * state.beat_ticks
    bar_line = -(-soonest // (tuning.BAR * state.beat_ticks)) * tuning.BAR
    state.reading = Reading(name, 0, max(state.reading.beat, bar_line), state.dice.chance(0.5))


def read_on(state: AliveDeluxe, heckled: bool) -> None:
    """Cue the chart's next row, if it is time. If `heckled`, the crowd may add a tomato."""
    reading = state.reading
    if not reading.name or (reading.beat - tuning.FALL_BEATS) * state.beat_ticks > state.clock:
        return
    rows = notation.read(CHARTS[reading.name])
    for letter, tile in rows[reading.row]:
        _obey(state, letter, tiles.LAST - tile if reading.mirrored else tile)
    if heckled and reading.row >= tuning.BAR and _crowd_throws(state):
        _cue(state, "tomato", tiles.CENTRE)
    reading.row, reading.beat = reading.row + 1, reading.beat + 1
    if reading.row == len(rows):
        reading.name = ""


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


def _cue(state: AliveDeluxe, kind: str, tile: int) -> None:
    state.cues.append(Cue(kind, tile, state.reading.beat * state.beat_ticks, tiles.inward(tile)))


def _crowd_throws(state: AliveDeluxe) -> bool:
    if not _STRICT_LETTERS.isdisjoint(CHARTS[state.reading.name]):
        return False
    pace = state.pace + tuning.SHOWING_OFF_PACE * (state.chain.multiplier - 1)
    pace += tuning.HIGH_ROLLER_PACE if state.has("roller") else 0
    if state.missed >= tuning.WALLFLOWER_NOTES:
        pace += tuning.WALLFLOWER_PACE
        state.teach("wallflower")
    return state.dice.chance((pace - tuning.HECKLE_PACE) * tuning.HECKLE_CHANCE)
