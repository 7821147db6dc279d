"""The cart's gun, and its shots from the muzzle to their end."""

from dataclasses import replace

from termarcade.engine.deluxe.state import Boss
from termarcade.games.invaders.deluxe import ballistics, ground, sight, tuning
from termarcade.games.invaders.deluxe.bosses import Part
from termarcade.games.invaders.deluxe.rules import gifts, wounds
from termarcade.games.invaders.deluxe.state import Invader, PitDeluxe, Shot, ShotKind


def shot_kind(state: PitDeluxe) -> ShotKind:
    """Give the kind of shot that is in the gun."""
    return next((kind for kind in gifts.SHOT_KINDS if state.power_left(kind)), "plain")


def has_shot(state: PitDeluxe) -> bool:
    """Say whether there is a shot to fire. Only so many may be aloft, but from the air any."""
    aloft = sum(shot.counted for shot in state.shots)
    return bool(state.cart.air) or aloft < tuning.SHOTS_ALOFT + state.has("rapid")


def run_gun(state: PitDeluxe, pressed: bool) -> None:
    """Fire if that is asked for and can be done, and fly the shots for one tick."""
    gun = state.cart.gun
    if not has_shot(state):
        gun.reload = max(gun.reload, 2)  # so a press is remembered, as during any reload
    if gun.fires(pressed, _reload_ticks(state)):
        _fire(state)
    flying, state.shots = state.shots, []
    for shot in flying:
        if _fly(state, shot) and _meet(state, shot):
            state.shots.append(shot)


def _reload_ticks(state: PitDeluxe) -> int:
    if state.cart.air:
        return tuning.AIR_RELOAD_TICKS
    usual = tuning.QUICK_RELOAD_TICKS if state.has("rapid") else tuning.RELOAD_TICKS
    return usual + tuning.IRON_RELOAD_TICKS * state.has("iron")


def _fire(state: PitDeluxe) -> None:
    launch = ballistics.from_cart(state)
    shot, sighting = launch.shot(), sight.Sight(state).first_hit(launch)
    shot.kind, shot.station, shot.counted = shot_kind(state), state.cart.station, not shot.air
    shot.stale = state.stale(shot.station)
    shot.mark = sighting.number if sighting else 0
    shot.wild = not sighting and not shot.air and bool(state.invaders or sight.boss_exposed(state))
    state.shots.append(shot)
    state.tally.shots += 1
    state.emit("shot", shot.x, shot.y)


def _fly(state: PitDeluxe, shot: Shot) -> bool:
    """Move a shot, and say whether it is still in flight."""
    rising, straight = shot.vy <= 0, not shot.banked
    if ballistics.fly(shot):
        state.emit("bounce", shot.x, shot.y)
        if straight and state.has("ricochet"):
            _split(state, shot, shot.vx * tuning.RICOCHET_SHARE)
    if shot.kind == "cluster" and rising and shot.vy > 0:
        for way in (-1, 1):
            _split(state, shot, shot.vx + way * tuning.CLUSTER_SPREAD)
    if shot.y < ground.surface(state.pit.heights, shot.x):
        return True
    if shot.kind == "rubber" and shot.bounces < tuning.BOUNCES and shot.vy > 0:
        shot.vy, shot.banked, shot.bounces = -tuning.BOUNCE_SPEED, True, shot.bounces + 1
        shot.y, shot.counted = ground.surface(state.pit.heights, shot.x), False
        state.emit("bounce", shot.x, shot.y)
        return True
    _end_in_ground(state, shot)
    return False


def _split(state: PitDeluxe, shot: Shot, vx: float) -> None:
    """Add a splinter, which is weak, earns no links and does not hold up the gun."""
    splinter = replace(shot, vx=vx, kind="plain", struck=list(shot.struck), splinter=True)
    splinter.counted = splinter.wild = False
    state.shots.append(splinter)


def _end_in_ground(state: PitDeluxe, shot: Shot) -> None:
    if shot.wild and not shot.struck and state.chain.links and state.phase == "play":
        fade, multiplied = state.chain.fade, state.chain.multiplier > 1
        state.chain.add(state.chain_rules, -tuning.WILD_SHOT_LINKS)
        state.chain.fade = fade
        state.emit("wild", shot.x, shot.y)
        if multiplied:
            state.teach("wild")


def _meet(state: PitDeluxe, shot: Shot) -> bool:
    """Let a shot hit what it touches, and say whether it flies on."""
    if state.bombs and state.has("flak"):
        _knock_out_bombs(state, shot)
    if invader := _touched(state, shot):
        return _hit_invader(state, shot, invader)
    tricks, saucer = ballistics.tricks_of(shot), state.saucer
    if saucer and sight.touches(shot, saucer, tuning.INVADER, tuning.SHOT_RADIUS):
        _count_hit(state, shot, sight.SAUCER)
        wounds.down_saucer(state, saucer)
    if not (state.boss and (part := sight.part_at(state, shot.x, shot.y, tuning.SHOT_RADIUS))):
        return True
    if ballistics.stopped_by(part.shield, tricks):
        state.emit("clank", shot.x, shot.y)
    else:
        _hit_boss(state, shot, state.boss, part)
    return False


def _hit_boss(state: PitDeluxe, shot: Shot, boss: Boss, part: Part) -> None:
    """Wound a boss. Where no trick can, a plain hit is worth as much as one."""
    force = _force(state, shot)
    _count_hit(state, shot, sight.BOSS)
    if part.shield == "tricks":
        force += 1
        wounds.reward_trick(state, 1)
        wounds.light_lamp(state, shot.station)
    wounds.wound_boss(state, boss, (shot.x, shot.y), force, ballistics.tricks_of(shot), shot.stale)


def _touched(state: PitDeluxe, shot: Shot) -> Invader | None:
    for invader in state.invaders:
        if abs(invader.x - shot.x) < tuning.COLUMN_PITCH and invader.lives:
            size = sight.size_of(invader)
            new = size and invader.number not in shot.struck
            if size and new and sight.touches(shot, invader, size, tuning.SHOT_RADIUS):
                return invader
    return None


def _hit_invader(state: PitDeluxe, shot: Shot, invader: Invader) -> bool:
    """Say whether the shot flies on: a trick pierces what it kills, and a heavy shot all."""
    tricks, force = ballistics.tricks_of(shot), _force(state, shot)
    if shot.kind != "heavy" and ballistics.stopped_by(invader.breed.shield, tricks):
        state.emit("clank", shot.x, shot.y)
        return False
    _count_hit(state, shot, invader.number)
    wounds.wound(state, invader, force, tricks, shot.stale)
    if tricks & ballistics.LOB and state.has("burst"):
        wounds.burst(state, invader.x, invader.y, 1)
        return shot.kind == "heavy"
    return shot.kind == "heavy" or (
        not invader.lives and len(shot.struck) < _most_kills(state, tricks)
    )


def _most_kills(state: PitDeluxe, tricks: int) -> int:
    return 1 + bool(tricks) + state.has("glass")


def _force(state: PitDeluxe, shot: Shot) -> int:
    if shot.splinter:
        return 1
    tricks = ballistics.tricks_of(shot).bit_count() - (shot.banked and state.has("ricochet"))
    return 1 + tricks + state.has("glass") + (shot.kind == "heavy")


def _count_hit(state: PitDeluxe, shot: Shot, number: int) -> None:
    state.tally.shots_landed += not shot.struck and not shot.splinter
    shot.struck.append(number)
    if shot.air:
        state.emit("air-hit", shot.x, shot.y)
    if (tricks := ballistics.tricks_of(shot)) and not (shot.scored or shot.splinter or shot.stale):
        shot.scored = True
        wounds.reward_trick(state, tricks.bit_count())
        wounds.lengthen_streak(state, shot.station)
        if not shot.air:
            wounds.light_lamp(state, shot.station)
        elif state.cart.air_lamps:
            state.cart.air_lamps -= 1
            wounds.light_nearest_lamp(state, shot.station)


def _knock_out_bombs(state: PitDeluxe, shot: Shot) -> None:
    for bomb in list(state.bombs):
        if sight.touches(shot, bomb, tuning.BOMB, tuning.FLAK_REACH):
            state.bombs.remove(bomb)
            state.emit("flak", bomb.x, bomb.y)
