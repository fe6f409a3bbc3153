"""A sign adds to a count, and is part of a signed number."""

import pytest

from tests.support.games import Tabletop


@pytest.mark.parametrize(
    ("typed", "health"), [("+5", 105), ("-7", 93), ("−7", 93), ("+ 5", 105), ("5", 5), ("-100", 0)]
)
def test_a_sign_adds_to_a_count(typed, health):
    assert Tabletop("fight", f"set Ann.health {typed}")["Ann.health"] == health


def test_a_count_cannot_be_taken_below_its_least():
    Tabletop("fight").invalid("set Ann.health -101", "100 - 101 makes -1")


def test_a_sign_adds_to_a_house_rule():
    assert Tabletop("tarrasque", "rule level +2", rules=["level=3"])["level"] == 5


@pytest.mark.parametrize("value", [1, -1])
def test_a_signed_stat_takes_the_value(value):
    table = Tabletop("perfect-draw", f"playbook rogue skill; set Ann.skill {value:+}")
    assert table["Ann.skill"] == value
