"""How rich a picture the machine can draw in time."""

from math import inf

from termarcade.render.detail import Detail

LATE_SECONDS = 0.025  # by which frames are late on average when under 24 are drawn a second
SPARE_SECONDS = 0.004  # the same, under which there is room for a richer picture
WINDOW_SECONDS = 2.0  # over which that is judged, so that one stall changes nothing
WORST_SECONDS = 0.1  # that one frame counts for
FIRST_RETRY_SECONDS = 20.0  # with room to spare before a step up; it doubles each time that fails
# What is given up, in order: whether the finest glyphs are, and the detail that is left.
_STEPS = (
    (False, Detail.FULL),
    (True, Detail.FULL),
    (True, Detail.STILL_SCENERY),
    (True, Detail.PLAIN),
)


class LoadMeter:
    """Steps down while frames are late, and back up, warily, once they have long been prompt."""

    def __init__(self) -> None:
        self.needs_coarse_glyphs, self.detail = _STEPS[0]
        self.last_was_late = False
        self._step = 0
        self._began = self._last = -inf  # of this window, and its latest frame
        self._frames, self._late = 0, 0.0
        self._spare_seconds, self._retry = 0.0, FIRST_RETRY_SECONDS
        self._tried_up = False

    def follow(self, late: float, now: float) -> bool:
        """Take the seconds by which a frame was late, and say whether the picture should change."""
        if now - self._last > WINDOW_SECONDS:  # after a pause
            self._began, self._frames, self._late = now, 0, 0.0
        self.last_was_late = late > LATE_SECONDS
        self._last, self._frames = now, self._frames + 1
        self._late += min(late, WORST_SECONDS)
        if now - self._began < WINDOW_SECONDS:
            return False
        step = self._next_step(self._late / self._frames)
        self._began, self._frames, self._late = now, 0, 0.0
        changed, self._step = step != self._step, step
        self.needs_coarse_glyphs, self.detail = _STEPS[step]
        return changed

    def _next_step(self, late: float) -> int:
        self._spare_seconds = self._spare_seconds + WINDOW_SECONDS if late < SPARE_SECONDS else 0
        if late > LATE_SECONDS:
            self._retry *= 2 if self._tried_up else 1
            self._tried_up = False
            return min(self._step + 1, len(_STEPS) - 1)
        if self._step and self._spare_seconds >= self._retry:
            self._spare_seconds, self._tried_up = 0, True
            return self._step - 1
        return self._step
