"""How each kind of rock moves, and what is left when it breaks."""

from termarcade.engine.geometry import length, rotated
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import arrivals, haul, motion, volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Solid
from termarcade.games.asteroids.space import drift, within


def move(state: AsteroidsDeluxe) -> None:
    """Let one tick pass for every rock."""
    for rock in state.rocks:
        drift(rock)
        rock.age += 1
        if rock.flash:
            rock.flash -= 1
        if rock.kind == "stone":
            continue
        if rock.kind == "lodestone" and rock.health > 0:
            _attract(state, rock)
        elif rock.kind == "iron" and length(rock.vx, rock.vy) > rock.build.speed:
            motion.slow(rock, tuning.IRON_DRAG)
        elif rock.kind == "ice" and rock.size == tuning.SMALL and rock.age > tuning.SHARD_TICKS:
            rock.health = 0


def _attract(state: AsteroidsDeluxe, rock: Solid) -> None:
    """Pull the ship and the loose ore, and keep the ore that arrives until it is broken."""
    if within(rock, state.ship, tuning.LODESTONE_REACH, True):
        motion.pull(state.ship, rock, tuning.LODESTONE_PULL)
    for nugget in state.ore:
        if within(rock, nugget, tuning.LODESTONE_REACH, True):
            motion.pull(nugget, rock, 2 * tuning.LODESTONE_PULL)
            if nugget.life > 0 and within(rock, nugget, rock.radius, True):
                nugget.life, rock.load = 0, min(tuning.LODESTONE_HOARD, rock.load + 1)


def shove(rock: Solid, way: tuple[float, float]) -> None:
    """Push an iron rock along a unit vector."""
    rock.vx += way[0] * tuning.IRON_PUSH
    rock.vy += way[1] * tuning.IRON_PUSH
    motion.limit_speed(rock, tuning.IRON_TOP_SPEED)


def crumble(state: AsteroidsDeluxe, rock: Solid) -> None:
    """Score a broken rock and shed its ore. Powder is lit."""
    lucky = state.has("prospect") and state.dice.chance(tuning.PROSPECT_CHANCE)
    haul.shed(state, rock, rock.build.ore + rock.load + lucky)
    name = f"stone-{rock.size}" if rock.kind == "stone" else rock.kind
    state.earn(name, rock, rock.build.points)
    if rock.kind == "powder":
        volleys.warn(state, "blast", rock, rock)


def split(state: AsteroidsDeluxe, rock: Solid) -> None:
    """Leave a broken rock's fragments. Stone's fly to either side of the ship's line of fire."""
    if rock.size == tuning.SMALL or len(state.rocks) >= tuning.MOST_ROCKS:
        return
    if rock.kind == "stone":
        turns = [side * state.dice.between(*tuning.SPLIT_DEGREES) for side in (-1, 1)]
        _scatter(state, rock, rock.size - 1, turns)
    elif rock.kind == "ice":
        step = 360 / tuning.SHARDS
        _scatter(state, rock, tuning.SMALL, [step * (n + 0.5) for n in range(tuning.SHARDS)])


def _scatter(state: AsteroidsDeluxe, rock: Solid, size: int, turns: list[float]) -> None:
    away = motion.way_to(state.ship, rock)
    for degrees in turns:
        piece = state.new_solid(rock.kind, rock.x, rock.y, size)
        across, down = rotated(*away, degrees)
        speed = arrivals.rock_speed(state, piece)
        piece.vx, piece.vy = across * speed, down * speed
        state.rocks.append(piece)
