"""Seats and the list of moves."""

from random import Random

import pytest

from rulesets.core.cards.pack import PACK, shown
from rulesets.core.errors import Forbidden
from rulesets.core.table.seats import Seat
from saves.session import Session
from tests.support.games import saved
from tests.support.seats import check_secrets, play_listed


def party(script="", **setup):
    return saved("tarrasque", script, "Ann,Bo,Cy", **setup)


def usual(moves):
    return [each.label for each in moves if not each.is_rare]


@pytest.mark.parametrize("own_seats", [False, True])
@pytest.mark.parametrize("dealt", [False, True])
def test_every_listed_move_is_accepted_and_play_from_the_list_goes_on(dealt, own_seats):
    campaign = party(dealt=dealt)
    play_listed(campaign, Random(1), 250, own_seats, check_all=0.12)
    assert any("The party wins" in step.text or "loses" in step.text for step in campaign.story())


def with_other_secrets(table, seat, rng):
    """Every card that the seat cannot place goes somewhere else."""
    known = {*table.returned, *(card for hero in table.players for card in hero.shown)}
    packets = [table.deck, table.unturned, *([] if seat.id == "gm" else [table.line])]
    packets += [hero.hand for hero in table.players if hero.id != seat.id]
    cards = [card for packet in packets for card in packet.cards if card not in known]
    rng.shuffle(cards)
    for packet in packets:
        packet.cards = [card if card in known else cards.pop() for card in packet.cards]


@pytest.mark.parametrize(
    "script", ["", "encounter 1; flip", "encounter 26; flip; flee; @Cy hold; encounter 1; flip"]
)
def test_a_seat_cannot_tell_where_the_hidden_cards_are(script):
    campaign = party(script, dealt=True)
    first, *others = campaign.table.players[1].hand.cards
    campaign.do(f"@Bo hold {first}")
    cards = [first, *others[:3], *PACK[::17]]
    lines = [f"@Bo {verb} {card}" for verb in ("play!", "hold", "forget") for card in cards]
    lines += ["odds", "@Bo hold", "@Bo hand", "flip!", "draw 2", "day!", "show"]
    lines += ["plan", "@Bo plan", "share", "dealt no"]
    check_secrets(campaign, with_other_secrets, Random(0), lines, tries=10)


@pytest.mark.parametrize(
    ("before", "line"),
    [("", "encounter 1"), ("", "day"), ("encounter 1", "flip"), ("encounter 1", "tally!")],
)
def test_a_player_cannot_do_what_is_the_gms(before, line):
    campaign = party(before, dealt=True)
    with pytest.raises(Forbidden, match="the GM's window"):
        Session(campaign, Seat("p1")).do(line)
    assert Session(campaign, Seat("gm")).do(line).said


@pytest.mark.parametrize("line", ["@Bo play 9c", "@Bo hold 2c", "@Bo forget", "@Bo draw"])
def test_a_player_cannot_use_anothers_real_cards(line):
    campaign = party("encounter 1; flip kh; @Bo hold 9c")
    with pytest.raises(Forbidden, match="Bo's window"):
        Session(campaign, Seat("p1")).do(line)
    assert Session(campaign, Seat("p2")).do(line).by == "p2"


@pytest.mark.parametrize(
    ("script", "seat", "card", "labels"),
    [
        ("", "", "9c", ["The GM flips it"]),
        ("", "p1", "9c", []),
        ("flip kh", "", "9c", ["Ann plays it", "Bo plays it", "Cy plays it"]),
        ("flip kh", "p2", "9c", ["Play it"]),
        ("flip kh", "", "kh", []),
        ("flip kh; @Cy hold 9c", "gm", "9c", ["Cy plays it"]),
        ("flip kh; @Cy hold 9c", "p1", "9c", []),
    ],
)
def test_what_is_due_with_a_real_card(script, seat, card, labels):
    session = Session(party(f"encounter 1; {script}"), Seat(seat))
    assert usual(session.moves_on(f"card.{card}")) == labels


def test_a_player_is_offered_their_own_dealt_cards_and_sees_them_as_things():
    campaign = party("encounter 1; flip", dealt=True)
    session, hand = Session(campaign, Seat("p2")), campaign.table.players[1].hand.cards
    (field,) = session.form(session.main_moves()[0].move).fields
    assert sorted(choice.label for choice in field.choices) == sorted(map(shown, hand))
    (own,) = (each for each in session.view().sections if each.owner == "p2")
    assert sorted(face.id for face in own.cards) == sorted(f"card.{card}" for card in hand)
