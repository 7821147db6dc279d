"""When raiders arrive, and in what formation."""

from termarcade.games.scroller import tuning
from termarcade.games.scroller.state import Raider, Scroller
from termarcade.games.scroller.tuning import Formation, Kind


def admit(state: Scroller) -> None:
    """Let the next raider in when it is due. A leg's last kill is kept for a flagship."""
    state.lull = max(0, state.lull - 1)
    if state.lull:
        return
    wanted = state.course.leg - state.leg_kills - len(state.raiders)
    if wanted > 1:
        state.waiting = state.waiting or _muster(state)
        state.raiders.append(state.waiting.pop(0))
        state.lull = state.raiders[-1].delay
    elif not state.raiders:
        flagship = _raider(state, "flagship", tuning.PATROL, tuning.MIDDLE)
        flagship.x += flagship.breed.size.width / 2
        state.raiders.append(flagship)
        state.emit("flagship")


def _muster(state: Scroller) -> list[Raider]:
    dice, stage = state.dice, state.stage
    formation = dice.pick(stage.formations)
    reach = max(map(abs, formation.lanes)) + formation.swing
    centre = dice.between(tuning.SHIP_TOP + reach, tuning.SHIP_BOTTOM - reach)
    flip = dice.pick((-1, 1))
    members: list[Raider] = []
    for lane in formation.lanes:
        # A stage opens with its hulks, so that the escalation shows at once.
        opening = stage.hulks and not members and state.stage_ticks <= tuning.ESCALATION_LULL
        kind: Kind = "hulk" if opening or dice.chance(stage.hulks) else "dart"
        members.append(_raider(state, kind, formation, centre + lane * flip))
        members[-1].swing *= flip
    members[-1].delay += round(stage.interval * (1 - formation.spacing) * len(members))
    return members


def _raider(state: Scroller, kind: Kind, formation: Formation, lane: float) -> Raider:
    jitter = 1 + state.dice.between(-tuning.ARRIVAL_JITTER, tuning.ARRIVAL_JITTER)
    return Raider(
        kind,
        y=lane,
        lane=lane,
        swing=formation.swing,
        turn=formation.turn,
        reload=round(state.dice.between(*tuning.FIRST_SHOT_TICKS) / state.pace),
        delay=round(state.stage.interval * formation.spacing * jitter),
    )
