"""Seats and the list of moves."""

from random import Random

import pytest

from rulesets.core.errors import Forbidden, Invalid
from rulesets.core.table.seats import Seat
from rulesets.toss_of_war.state import STACKS
from saves.session import Session
from tests.support.games import saved
from tests.support.seats import check_secrets, play_listed

MOVING = "toss 2 a2; toss 2 c3; value a2 6; toss 7 c4; miss"
"""Ann is on c4 with 6 power, above black's unread c3."""


def game(script="", *rules):
    return saved("toss-of-war", script, rules=rules)


@pytest.mark.parametrize("own_seats", [False, True])
@pytest.mark.parametrize(
    "rules", [(), ("draft=yes", "joker=killed"), ("diagonal=yes", "home-rows=yes")]
)
def test_every_listed_move_is_accepted_and_play_from_the_list_ends_a_game(rules, own_seats):
    campaign = game("", "rounds=20", *rules)
    play_listed(campaign, Random(0), 150, own_seats, check_all=0.1)
    assert any("Match:" in step.text for step in campaign.story())


@pytest.mark.parametrize("script", ["aside 4 9", MOVING])
def test_a_seat_cannot_tell_what_anothers_secret_is(script):
    campaign = game(f"@Ann secret I hold the 9; @Bo secret Joker next; {script}")
    # Only notes are secret: the table holds no card until it has shown.
    check_secrets(campaign, lambda table, seat, rng: None, Random(0), ["edit-secret 1 x"], 20)


@pytest.mark.parametrize(
    "line",
    [
        "@Ann move b4",
        "@Ann stop",
        "@Ann follow",
        "@Ann shuffle",
        "set power 9",
        "set red.alive 1",
        "set red.aside 3",
        "set a2.red 2",
        "value! a2 2",
        "aside 3 9",
    ],
)
def test_a_player_cannot_move_for_the_other_or_change_their_numbers(line):
    campaign = game(f"aside 4 9; {MOVING}")
    with pytest.raises(Forbidden, match="Ann's window"):
        Session(campaign, Seat("p2")).do(line)
    assert Session(campaign, Seat("p1")).do(line).by == "p1"


@pytest.mark.parametrize("line", ["move! b4", "stop!", "follow"])
def test_a_player_cannot_take_over_the_others_move(line):
    with pytest.raises(Invalid, match="Not now"):
        Session(game(MOVING), Seat("p2")).do(line)


@pytest.mark.parametrize("line", ["set c3.owner red", "set aggressor Ann", "set round 9"])
def test_what_is_neither_players_is_corrected_at_the_shared_window(line):
    with pytest.raises(Forbidden, match="shared window"):
        Session(game(MOVING), Seat("p1")).do(line)


@pytest.mark.parametrize("seat", ["p1", "p2"])
def test_either_player_may_read_a_stack(seat):
    assert Session(game(MOVING), Seat(seat)).do("value c3 5").table.stack("c3").black == 5


def test_a_step_onto_an_unread_stack_offers_the_numbers_that_the_power_covers():
    session = Session(game(MOVING), Seat("p1"))
    assert "c3" in session.view().ids()
    *steps, read = session.moves_on("c3")
    assert all(each.move.is_finished for each in steps)
    assert [each.move.arguments["value"] for each in steps] == ["2c", "3c", "4c", "5c", "6c"]
    numbers = [int(choice.label) for choice in session.form(read.move).fields[0].choices]
    assert numbers == [*range(2, 11)]


def test_a_round_is_played_from_the_stacks_with_finished_moves():
    campaign = game()
    ann, bo = (Session(campaign, Seat(seat)) for seat in ("p1", "p2"))

    def choose(session, stack, label):
        (listed,) = (each for each in session.moves_on(stack) if each.label == label)
        assert listed.move.is_finished
        session.do(listed.move)

    assert bo.moves_on("b1") == []
    choose(ann, "b1", "Toss the 7♦")
    touching = [name for name in STACKS if not all(m.move.is_finished for m in bo.moves_on(name))]
    assert touching == ["a1", "c1", "a2", "b2", "c2"]
    choose(bo, "c3", "Toss the 5♠")
    assert [each.thing for each in ann.main_moves() if each.thing] == ["b2"]
    choose(ann, "b2", "Step to b2")
    assert (campaign.table.round, campaign.table.stack("b2").owner) == (2, "red")


@pytest.mark.parametrize(("script", "asks"), [("", False), ("miss", False), ("toss 7 b2", True)])
def test_the_form_asks_about_touching_only_if_a_card_is_on_the_field(script, asks):
    session = Session(game(script))
    labels = [field.label for field in session.form(session.main_moves()[0].move).fields]
    assert ("The two cards touch" in labels) is asks
