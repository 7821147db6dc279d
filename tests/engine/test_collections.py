"""Dicts, fixed tuples and NamedTuples in a state."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

import pytest

from termarcade import Game, Size, State
from termarcade.engine.codec import BadData, from_data
from termarcade.engine.replay.snapshot import Snapshot


class Item(NamedTuple):
    amount: int
    at: tuple[float, float] = (0, 0)


@dataclass
class Shop(State):
    stock: dict[str, Item] = field(default_factory=dict)
    size: Size | None = None


GAME = Game(id="shop", title="", goal="", state=Shop, step=print, draw=print)
SHOP = Shop(stock={"zap amount": Item(9, (1.5, 2)), "ant": Item(1)}, size=Size(1, 2))


def test_a_save_keeps_types_and_order():
    loaded = Snapshot.of(SHOP).restore(GAME)
    assert loaded == SHOP and list(loaded.stock) == ["zap amount", "ant"]
    assert loaded.stock["zap amount"].at == (1.5, 2) and loaded.size.height == 2


def test_another_order_is_another_state():
    turned = replace(SHOP, stock=dict(reversed(SHOP.stock.items())))
    assert Snapshot.of(SHOP).matches(GAME, SHOP) and not Snapshot.of(SHOP).matches(GAME, turned)


@pytest.mark.parametrize("limits", [{"stock": 1}, {"stock.amount": 8}])
def test_limits_reach_into_a_dict(limits):
    with pytest.raises(BadData, match="past the limit"):
        Snapshot.of(SHOP).restore(replace(GAME, limits=limits))


@pytest.mark.parametrize(
    "stock",
    [
        {},
        [["a"]],
        [[1, {"amount": 1}]],
        [["a", {"amount": 1}]] * 2,
        [["a", {"amount": 1, "at": [1]}]],
    ],
)
def test_bad_data_is_refused(stock):
    with pytest.raises(BadData, match="stock"):
        from_data(Shop, {"stock": stock})
