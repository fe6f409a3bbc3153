"""Seats and the list of moves."""

from random import Random

import pytest

from rulesets.core.errors import Forbidden
from rulesets.core.table.seats import Seat
from saves.session import Session
from tests.support.games import saved
from tests.support.seats import check_secrets, play_listed


@pytest.mark.parametrize("own_seats", [False, True])
@pytest.mark.parametrize("seed", range(2))
def test_every_listed_move_is_accepted_and_play_from_the_list_goes_on(seed, own_seats):
    campaign = saved(script="starter Furnace Choir")
    play_listed(campaign, Random(seed), 300, own_seats, check_all=0.04)
    assert any("wins round" in step.text for step in campaign.story())


def test_a_seat_cannot_tell_what_anothers_secret_is():
    campaign = saved(script="@Ann secret I hold Pyre; @Bo secret bluffing; strike 1 4")
    check_secrets(campaign, lambda table, seat, rng: None, Random(0), ["edit-secret 1 x"])


def test_only_the_lanes_that_are_free_are_offered():
    session = Session(saved(script="strike 1 4; pass; shield 4 2; pass"))
    lanes = {
        each.label: [choice.label for choice in session.form(each.move).fields[0].choices]
        for each in session.main_moves()[:3]
    }
    assert lanes == {"Strike": ["2", "3", "4"], "Shield": ["2", "3"], "Stitch": [*"1234"]}


@pytest.mark.parametrize("line", ["end", "keep", "clear theirs", "clear"])
def test_a_witch_cannot_play_the_others_turn_or_cards(line):
    campaign = saved(script="keep; strike 1 4")
    with pytest.raises(Forbidden, match="Ann's window"):
        Session(campaign, Seat("p2")).do(line)
