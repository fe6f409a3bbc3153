"""Sharing hands, naming encounters, switching cards, and a day from the seats' own moves."""

from random import Random

import pytest

from rulesets.core.cards.pack import PACK
from rulesets.core.errors import Forbidden, Invalid
from rulesets.core.table.seats import Seat
from saves.session import Session
from tests.support.games import Tabletop, saved
from tests.support.listed_moves import completed


def shown_counts(table):
    return [len(hero.shown) for hero in table.players]


@pytest.mark.parametrize(
    ("seat", "counts"),
    [(Seat(), [10, 10]), (Seat("p2"), [0, 10]), (Seat(on_phones=frozenset({"p2"})), [10, 0])],
)
def test_sharing_shows_the_dealt_hands_that_the_seat_may_look_at(seat, counts):
    assert shown_counts(Tabletop("tarrasque", dealt=True).do("share", seat=seat).table) == counts


def test_the_gm_cannot_share_a_dealt_hand():
    with pytest.raises(Invalid, match="players' own"):
        Tabletop("tarrasque", dealt=True).do("share", seat=Seat("gm"))


def test_amending_does_not_share_a_hand_that_was_on_a_phone():
    campaign = saved("tarrasque", "note one", dealt=True)
    campaign.do("share", seat=Seat(on_phones=frozenset({"p2"})))
    campaign.do("amend 1 note two")
    assert shown_counts(campaign.table) == [10, 0]


def test_real_hands_are_typed_in_seat_order():
    game = Tabletop("tarrasque", "@Ann hold 2c", rules=["encounters=1"])
    game.invalid("share 3c 3c", "twice")
    game.invalid("share 2c", "Ann has shown")
    game.invalid("share 3c 4c 5c 6c 7c 8c", "5 left")
    game.do("share 3c 4c 5c 6c")
    assert [hero.shown for hero in game.table.players] == [["2c", "3c", "4c"], ["5c", "6c"]]


def test_an_encounter_keeps_its_name():
    game = Tabletop("tarrasque", "encounter 2 Ogres at the ford; flee")
    assert "encounter 1 of day 1 (Ogres at the ford), level 2" in game.said
    assert "(Ogres at the ford)" in game.do("days").said
    assert game.do("encounter Wolves").table.encounter.level == 1
    game.do("flee").invalid("encounter 3x", "not a level")


@pytest.mark.parametrize(
    "script",
    [
        "",
        "encounter 1; flip kh; @Ann play 2c; flip 3d",
        "remove Cy; encounter 1; flip kh; flee; encounter 1",
        "encounter 25; flip kh; @Ann play 2c; flee; encounter 3",
    ],
)
def test_switching_keeps_every_count_and_every_card_that_was_seen(script):
    game = Tabletop("tarrasque", f"@Bo hold as ad; {script}", "Ann,Bo,Cy")
    real = game.table
    dealt = game.do("dealt yes").table
    assert [each.size for each in dealt.packets] == [each.size for each in real.packets]
    cards = [card for each in dealt.packets for card in each.cards] + dealt.flipped + dealt.played
    assert len(set(cards)) == len(cards) == len(PACK) - 7 * ("remove" in script)
    assert {"as", "ad"} <= {*dealt.players[1].hand.cards}
    assert {*real.returned} <= {*dealt.deck.cards, *dealt.line.cards}
    assert game.do("dealt no").table.packets == real.packets
    assert "Give Bo A♠ A♦." in game.said


def test_only_the_gm_or_the_shared_window_switches():
    game = Tabletop("tarrasque")
    game.invalid("dealt no", "already")
    with pytest.raises(Forbidden):
        game.do("dealt yes", seat=Seat("p1"))


def tap(session, label):
    (listed,) = (each for each in session.main_moves() if each.label == label)
    return session.do(completed(session, listed, Random(1)))


@pytest.mark.parametrize("dealt", [False, True])
def test_an_encounter_is_played_from_each_seats_view_and_moves(dealt):
    campaign = saved("tarrasque", dealt=dealt)
    gm, *players = (Session(campaign, Seat(seat)) for seat in ("gm", "p1", "p2"))
    for player, cards in zip(players, ("9c,9d,7h", "qs,2c"), strict=True):
        (share,) = (each for each in player.main_moves() if not each.is_rare)
        player.do(share.move if dealt else share.move.answered({"cards": cards}))
    gm.do(gm.main_moves()[0].move.answered({"level": "1", "name": "Ogres"}))
    while campaign.table.under_way:
        tap(gm, "Flip")
        planned = [
            (player, face.id)
            for player in players
            for section in player.view().sections
            if section.owner == player.seat.id
            for face in section.cards
            if face.foot == "plan"
        ]
        player, card = planned[0]
        (plan,) = (each for each in player.view().sections if each.title == "Plan")
        assert plan.facts[0].value.partition(",")[0] in tap(player, "See the plan").text
        (play,) = (each for each in player.moves_on(card) if not each.is_rare)
        assert play.move.is_finished
        player.do(play.move)
    assert len(campaign.table.played) == 5
