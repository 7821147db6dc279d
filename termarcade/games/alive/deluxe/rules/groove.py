"""The groove: what fills it, the fever that it ends in, and what a mistake costs."""

from termarcade.engine.deluxe import pickups
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.kinds import PRIZES
from termarcade.games.alive.deluxe.stages import FIRST_LESSON
from termarcade.games.alive.deluxe.state import AliveDeluxe


def fill(state: AliveDeluxe, amount: int) -> None:
    """Add to the groove, outside a fever. A full one starts a fever."""
    if state.fever:
        return
    state.groove += amount * (2 if state.has("diva") else 1)
    if state.groove >= tuning.FULL_GROOVE:
        state.groove = 0
        start_fever(state)


def start_fever(state: AliveDeluxe) -> None:
    """Start a whole fever, or add one to what is left."""
    state.fever = min(state.fever + state.fever_ticks, tuning.MOST_FEVERS * state.fever_ticks)
    state.fevers += 1
    if state.fevers == 1 and state.has("wind"):
        state.heal()
    state.emit("fever", state.dancer.x, tiles.CATCH_Y)


def cool(state: AliveDeluxe) -> None:
    """Let one tick pass for the chain and the fever."""
    state.chain.tick(state.chain_rules)
    if state.fever and _has_prize_near(state):
        state.fever -= 1
        if not state.fever:
            state.emit("fever-over")


def _has_prize_near(state: AliveDeluxe) -> bool:
    dues = (cue.due for cue in state.cues if cue.kind in PRIZES)
    until = state.clock + tuning.FEVER_SIGHT_BEATS * state.beat_ticks
    return bool(state.glints or state.dancer.hold) or any(due <= until for due in dues)


def spoil(state: AliveDeluxe) -> None:
    """Take some groove and a step of the multiplier, for a stumble."""
    state.groove = max(0, state.groove - tuning.STUMBLE_GROOVE)
    state.chain.add(state.chain_rules, -state.chain_rules.links_per_step)


def strike(state: AliveDeluxe) -> None:
    """Let a hazard reach the dancer. A slide turns it to profit, and shades take it for him."""
    me = state.dancer
    if me.slide:
        _pay_slide(state)
    elif state.power_left("shades") and not state.safe:
        pickups.revoke(state, "shades")
        state.safe = 2 * state.beat_ticks
        state.emit("shades-break", me.x, tiles.DANCER_Y)
    elif state.hurt(me.x, tiles.DANCER_Y):
        state.groove //= 2
        if state.reading.name == FIRST_LESSON:
            state.heal()
            state.show_hint("forgiven")


def _pay_slide(state: AliveDeluxe) -> None:
    me = state.dancer
    if me.slide_paid:
        return
    me.slide_paid = True
    if state.has("moonwalk") and not me.moonwalk_rest:
        me.slide_rest, me.moonwalk_rest = 0, tuning.BAR * state.beat_ticks
    factor = tuning.SHOWBOAT_FACTOR if state.has("showboat") else 1
    # A boss's hazards never run out, so there a slide earns no points.
    state.earn("smooth", me.x, tiles.CATCH_Y, 0 if state.boss else tuning.SLIDE_POINTS * factor)
    fill(state, tuning.SLIDE_GROOVE * factor)
