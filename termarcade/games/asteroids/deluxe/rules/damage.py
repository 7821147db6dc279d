"""What a blow does to any solid."""

from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import fights, foes, rocks
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Solid

PARTS = ("weak", "wall", "armour")  # the kinds of a boss's parts


def strike(state: AsteroidsDeluxe, solid: Solid, damage: int, whole: bool = False) -> None:
    """Wound a solid. If that breaks it, it leaves its fragments, unless it goes `whole`."""
    if solid.health <= 0:
        return
    if solid.kind in PARTS:
        fights.strike_part(state, solid, damage)
        return
    solid.health -= damage
    solid.flash = tuning.FLASH_TICKS
    if solid.health > 0:
        state.emit("chip", solid.x, solid.y)
        return
    is_foe = solid.kind in tuning.FOES
    (foes.die if is_foe else rocks.crumble)(state, solid)
    if not whole:
        (foes.split if is_foe else rocks.split)(state, solid)


def smash(state: AsteroidsDeluxe, solid: Solid) -> None:
    """Deal the heavy blow of a blast, a shock, the drill or flying iron."""
    strike(state, solid, tuning.SMASH_DAMAGE, whole=True)


def sweep_up(state: AsteroidsDeluxe) -> None:
    """Remove all that has been broken."""
    state.rocks = [rock for rock in state.rocks if rock.health > 0]
    state.foes = [foe for foe in state.foes if foe.health > 0]
    state.parts = [part for part in state.parts if part.health > 0]
