"""The nine lanes of the sky, counted from the top. All that can hurt reaches the ship in one."""

COUNT = 9
LAST = COUNT - 1
MIDDLE = COUNT // 2
PITCH = 4  # pixels from one to the next
TOP_Y = 6.0  # of the first one's middle


def middle(lane: int) -> float:
    """Give the y of a lane."""
    return TOP_Y + PITCH * lane


def nearest(lane: int) -> int:
    """Bring a lane's number onto the field."""
    return 0 if lane < 0 else LAST if lane > LAST else lane


def at(y: float) -> int:
    """Give the lane that is nearest to a height."""
    return nearest(int((y - TOP_Y) / PITCH + 0.5))
