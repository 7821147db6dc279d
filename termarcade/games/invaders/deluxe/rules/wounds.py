"""What a hit does to an invader, the saucer or the boss, and what a trick earns."""

from termarcade.engine.deluxe import bosses as boss_kit
from termarcade.engine.deluxe.attacks import cancel_attacks
from termarcade.engine.deluxe.state import Boss
from termarcade.games.invaders.deluxe import bosses, ground, sight, tuning
from termarcade.games.invaders.deluxe.rules import gifts, loose
from termarcade.games.invaders.deluxe.state import Invader, PitDeluxe, Saucer, side_of

# The event for a hit, by its tricks.
TRICK_NAMES = {1: "bank", 2: "lob", 3: "bank-lob", 4: "air", 5: "air-bank"}


def wound(
    state: PitDeluxe, invader: Invader, damage: int, tricks: int = 0, stale: bool = False
) -> None:
    """Take lives. Each fresh trick adds the points of a kill again, and a dive doubles them."""
    invader.lives, invader.flash = max(0, invader.lives - damage), tuning.FLASH_TICKS
    if invader.lives:
        _award(state, "dent", invader.x, invader.y, tuning.DENT_POINTS)
        return
    paid = 0 if stale else tricks
    points = tuning.KILL_POINTS * (1 + paid.bit_count()) * (1 + (invader.doing == "diving"))
    _award(state, TRICK_NAMES.get(paid, "kill"), invader.x, invader.y, points)
    state.emit("pop", invader.x, invader.y)
    _die(state, invader)
    if invader.breed.kind == "slime" and not tricks and damage < tuning.BALL_DAMAGE:
        state.emit("split", invader.x, invader.y)
        for way in (-1, 1):
            loose.hatch_mite(state, invader.x, invader.y, way)


def burst(state: PitDeluxe, x: float, y: float, damage: int) -> None:
    """Wound all the invaders next to a place, whatever their shields."""
    state.emit("burst", x, y)
    reach = tuning.BURST_REACH
    for invader in list(state.invaders):
        near = abs(invader.x - x) < reach.width and abs(invader.y - y) < reach.height
        if near and invader.lives and sight.size_of(invader):
            wound(state, invader, damage)


def squash(state: PitDeluxe, borer: Invader) -> None:
    """Run over a dazed borer, which counts as a trick."""
    borer.lives = 0
    _award(state, "squash", borer.x, borer.y, tuning.SQUASH_POINTS)
    _die(state, borer)
    reward_trick(state, 1)
    light_nearest_lamp(state, state.cart.station)


def down_saucer(state: PitDeluxe, saucer: Saucer) -> None:
    """Destroy the saucer, which drops its cargo."""
    state.saucer = None
    _award(state, "saucer-down", saucer.x, saucer.y, tuning.SAUCER_POINTS)
    gifts.drop(state, saucer.gift, saucer.x, saucer.y)


def wound_boss(
    state: PitDeluxe,
    boss: Boss,
    at: tuple[float, float],
    damage: int,
    tricks: int,
    stale: bool = False,
) -> None:
    """Take a boss's health. The end of a phase clears the air, and brings it up if it was down."""
    if stale and tricks:
        _award(state, "boss-hit", *at, tuning.KILL_POINTS)
    else:
        _award(state, TRICK_NAMES.get(tricks, "boss-hit"), *at, tuning.KILL_POINTS * damage)
    if boss_kit.wound(state, boss, bosses.PLANS[boss.kind], damage):
        state.bombs, state.buried = [], False


def reward_trick(state: PitDeluxe, links: int) -> None:
    """Lengthen the chain, and provoke a patient rack."""
    state.rack.patient = False
    state.tally.gambles += 1
    state.lengthen_chain(
        state.chain_rules, state.cart.x, state.cart.y, 0 if state.overtime else links
    )


def lengthen_streak(state: PitDeluxe, station: int) -> None:
    """Count a trick against the side that it was fired from, which freshens the other."""
    side, was_stale = side_of(station), state.stale(station)
    state.pit.streak = side * (max(0, state.pit.streak * side) + 1)
    if state.stale(station) and not was_stale:
        state.emit("stale", state.cart.x, state.cart.y)
        state.teach("stale")


def light_nearest_lamp(state: PitDeluxe, station: int) -> None:
    """Light the dark lamp that is nearest to a station."""
    dark = [each for each, lit in enumerate(state.pit.lamps) if not lit]
    light_lamp(state, min(dark, key=lambda each: abs(each - station), default=station))


def light_lamp(state: PitDeluxe, station: int) -> None:
    """Light a station's lamp, unless the big ball is loaded already."""
    if state.loaded or state.pit.lamps[station]:
        return
    state.pit.lamps[station], x = True, ground.station_x(station)
    state.emit("lamp", x, ground.surface(state.pit.heights, x))
    if state.loaded:
        state.emit("loaded", state.cart.x, state.cart.y - tuning.BLAST_HEIGHT)


def _award(state: PitDeluxe, name: str, x: float, y: float, points: int) -> None:
    state.award(name, x, y, 0 if state.overtime else points)


def _die(state: PitDeluxe, invader: Invader) -> None:
    cancel_attacks(state, invader.number)
    if invader.column >= 0 and invader.breed.attack != "mend":
        state.rack.fallen.append(invader)
    if invader.breed.drops != "none":
        gifts.drop(state, invader.breed.drops, invader.x, invader.y)
    if invader.breed.kind == "keg":
        burst(state, invader.x, invader.y, tuning.BALL_DAMAGE)
