"""Two tones by turns, which quicken through a wave."""

from termarcade.games.asteroids import tuning
from termarcade.games.asteroids.state import Asteroids

TONES = ("beat-high", "beat-low")


def sound(state: Asteroids) -> None:
    """Beat if it is time. The heart rests between waves and between ships."""
    if state.wave_ticks < state.next_beat or not (state.rocks and state.health):
        return
    state.emit(TONES[state.beats % len(TONES)])
    state.beats += 1
    spent = min(state.wave_ticks, tuning.QUICKENING_TICKS)
    gained = (tuning.SLOWEST_BEAT - tuning.FASTEST_BEAT) * spent // tuning.QUICKENING_TICKS
    state.next_beat = state.wave_ticks + tuning.SLOWEST_BEAT - gained
