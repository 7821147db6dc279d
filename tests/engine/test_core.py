"""The parts that make runs repeatable."""

from dataclasses import dataclass, field
from typing import Literal

import pytest

from termarcade.engine.codec import BadData, canonical, from_data, to_data
from termarcade.engine.dice import Dice
from termarcade.engine.geometry import Body, heading
from termarcade.engine.pad import PAD_CODES, Pad, pack, unpack
from termarcade.engine.ship import Gun


@dataclass
class Sample:
    count: int
    kind: Literal["a", "b"] = "a"
    bodies: list[Body] = field(default_factory=list)
    spare: Body | None = None


def test_dice_give_splitmix64s_published_first_value():
    assert Dice(0).fraction() == (0xE220A8397B1DCDAF >> 11) / 2**53


def test_the_table_of_headings_is_the_same_everywhere():
    assert heading(30) == (0.866025, 0.5)
    assert sum(round(heading(angle)[1] * 1e6) for angle in range(180)) == 114_588_654


def test_every_pad_code_survives_a_round_trip_and_wild_sticks_are_clamped():
    assert [pack(unpack(code)) for code in range(PAD_CODES)] == list(range(PAD_CODES))
    assert unpack(pack(Pad(9, -9))) == Pad(1, -1)


def test_a_press_just_before_the_reload_ends_still_fires():
    gun = Gun()
    shots = [tick for tick in range(100) if gun.fires(tick in (0, 10, 26), 30)]
    assert shots == [0, 30]


def test_whole_numbers_in_float_fields_do_not_change_the_checksum():
    assert canonical(to_data(Body(1, 2))) == canonical(to_data(Body(1.0, 2.0)))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "fields of Sample"),
        ({}, "missing"),
        ({"count": True}, "count: expected int"),
        ({"count": 10**30}, "out of range"),
        ({"count": 1, "kind": "c"}, "one of a, b"),
        ({"count": 1, "extra": 1}, "fields of Sample"),
        ({"count": 1, "spare": {"x": float("nan")}}, "spare: x: a number"),
        ({"count": 1, "bodies": [{}] * 10_001}, "at most"),
    ],
)
def test_bad_data_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadData, match=cause):
        from_data(Sample, data)
