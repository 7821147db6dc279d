"""What is still drawn is kept, and the art of past stages is let go."""

from termarcade.render.recent_cache import RecentCache


def counted(most=100):
    made = []
    return RecentCache(lambda name: made.append(name) or [name], most, seconds=10), made


def test_what_is_in_use_is_made_once_and_what_is_not_is_dropped():
    cache, made = counted()
    cache.get("boss")
    for second in range(30):
        cache.age(second)
        assert cache.get("ship") == ["ship"]
    cache.get("boss")
    assert made == ["boss", "ship", "boss"]


def test_a_short_absence_costs_nothing():
    cache, made = counted()
    for second in range(0, 90, 9):
        cache.age(second)
        cache.get("blast")
    assert made == ["blast"]


def test_a_flood_cannot_make_it_grow_between_sweeps():
    cache, made = counted(most=4)
    for name in (*range(9), 0):
        cache.get(name)
    assert made.count(0) == 2
