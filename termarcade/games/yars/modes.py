"""What the modes of Yars' Revenge vary. Lengths are in pixels, and speeds in pixels a tick."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from termarcade.engine.clock import per_second, ticks
from termarcade.games.yars import tuning


class Prize(NamedTuple):
    """What the cannon wins by hitting the enemy in one of its forms."""

    points: int
    lives: int = 0
    kills: bool = True  # otherwise the enemy is only sent home


class Mode(NamedTuple):
    """One set of rules. The defaults are the standard ones."""

    prizes: Mapping[str, Prize]  # by the enemy's form
    shot_points: int = tuning.CHUNK_POINTS
    eaten_points: int = tuning.CHUNK_POINTS
    extra_lives: int = 0  # beyond the difficulty's
    zone: tuple[float, float] | None = None  # the neutral zone's left and right
    ship_turns: bool = False  # to face, and fire, the way it last flew
    ship_wraps: bool = False  # from top to bottom
    gun_kills: bool = True
    enemy_arms: bool = False  # touching it arms the cannon, which a bare shield cannot
    cannon_speed: float = tuning.CANNON_SPEED
    drift_speed: float = tuning.DRIFT_SPEED
    patience: float = inf  # ticks of one fight after which even level 1 has a missile
    swirl_period: int = tuning.SWIRL_PERIOD
    frenzy_score: float = inf  # from which swirls come more often
    homing_score: float = inf  # from which they turn toward the ship


def _prizes(own_form: Prize, spinning: Prize, flying: Prize) -> dict[str, Prize]:
    return {"home": own_form, "returning": own_form, "spinning": spinning, "flying": flying}


_RESET = Prize(0, lives=1, kills=False)

MODES = {
    "standard": Mode(_prizes(Prize(tuning.ENEMY_POINTS), _RESET, _RESET)),
    "original": Mode(
        _prizes(Prize(1000), Prize(2000), Prize(6000, lives=1)),
        shot_points=69,
        eaten_points=169,
        extra_lives=1,
        zone=(22, 34),
        ship_turns=True,
        ship_wraps=True,
        gun_kills=False,
        enemy_arms=True,
        # Every kill is a cannon shot across the whole field, so it must need less lead.
        cannon_speed=per_second(48),
        drift_speed=per_second(1.5),
        patience=ticks(60),  # or a ship that wraps round and round would never be caught
        swirl_period=ticks(15),
        frenzy_score=70_000,
        homing_score=150_000,
    ),
}
