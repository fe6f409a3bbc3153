"""Games in which Tableside holds the cards."""

from collections import Counter
from random import Random

import pytest

from bench import self_play
from bench.players.witches_revel import PLAYER
from rulesets.core.errors import Forbidden
from rulesets.core.table.seats import Seat
from rulesets.witches_revel.game import GAME
from saves.session import Session
from tests.support.games import Tabletop, saved
from tests.support.seats import check_secrets, play_listed


def dealt(script=""):
    return Tabletop("witches-revel", script, dealt=True)


def holding(*names, script=""):
    """Ann holds these cards."""
    game = dealt(script)
    game.last.tree["players"][0]["hand"] = list(names)
    return game


def sizes(witch):
    return len(witch.hand), len(witch.life_pile), len(witch.draw_pile)


def test_each_has_two_lives_and_two_cards_and_the_opening_turn_has_no_draw():
    game = dealt()
    assert [sizes(each) for each in game.table.players] == [(2, 2, 16)] * 2
    assert [each.deck for each in game.table.players] == ["Furnace Choir", "Midnight Minuet"]


def test_a_pass_draws_and_discards_and_the_next_turn_draws():
    game = dealt("pass")
    ann = game.table.players[0]
    assert (len(ann.hand), game["turn"]) == (3, "Ann")
    ann, bo = game.do(f"choose {(name := ann.hand[0])}").table.players
    assert (len(ann.hand), ann.discards, len(bo.hand)) == (2, [name], 3)


def test_a_card_must_be_in_the_hand():
    game = holding("Spark Hymn")
    game.illegal("strike 1 Bellows Roar", "does not hold")
    game.illegal("strike 1 4", "does not hold")
    assert game.do("strike 1 Spark Hymn").table.players[0].hand == []


def test_a_cards_draw_and_a_recycle_are_dealt():
    game = holding("Ring of Firebricks").do("recycle Ring of Firebricks")
    ann = game.table.players[0]
    assert (len(ann.hand), ann.discards) == (1, ["Ring of Firebricks"])
    game = holding("The Thing in the Flue", script="strike! 1 1; pass; choose newest")
    assert len(game.do("stitch 1 The Thing in the Flue").table.players[0].hand) == 1


def test_the_opponent_picks_her_own_discard():
    card = 'card strike 1 Hex text="When played, your opponent discards a card."'
    campaign = saved(dealt=True, script=f"{card}; strike! 1 Hex")
    with pytest.raises(Forbidden):
        Session(campaign, Seat("p1")).do("choose newest")
    bo = Session(campaign, Seat("p2"))
    bo.do(bo.main_moves()[0].move)
    assert (len(bo.table.players[1].hand), bo.table.turn) == (2 - 1 + 1, "p2")


def test_a_card_is_taken_back_from_the_discards():
    game = dealt('card ward Echo text="Return a strike from your discard pile to your hand."')
    game.last.tree["players"][0] |= {"hand": ["Echo"], "discards": ["Soot Curtain", "Slag Fall"]}
    ann = game.do("ward Echo").table.players[0]
    assert (ann.hand, ann.discards) == (["Slag Fall"], ["Soot Curtain"])


def test_the_loser_takes_a_life_card_and_the_lanes_are_shuffled_in():
    game = holding("Spark Hymn").do("strike 1 Spark Hymn")
    lives = game.table.players[1].life_pile
    ann, bo = game.do("score").table.players
    assert (sizes(ann), sizes(bo)) == ((0, 2, 17), (2 + 1 + 1 + 1, 1, 14))
    assert lives[0] in bo.hand


def test_an_empty_deck_is_made_again_from_the_discards():
    game = dealt("pass; choose newest; " * 20)
    assert [len(each.hand) for each in game.table.players] == [2 + 10, 2 + 10]


def test_self_play_ends_and_loses_no_card():
    for step in self_play.steps_of(GAME, PLAYER, self_play.opening(GAME, 1), Random(1)):
        for witch, deck in zip(step.table.players, step.table.decks, strict=True):
            wards = [each.name for each in (witch.ward, *witch.lost_wards) if each]
            lanes = [name for spot in witch.lanes for name in spot.names]
            found = Counter([*(name for pile in witch.piles() for name in pile), *wards, *lanes])
            assert found.total() == 20
            assert all(deck.copies_of(name) == copies for name, copies in found.items())
    assert step.table.winner


@pytest.mark.parametrize("script", ["", "pass", "pass; choose newest; score"])
def test_hands_life_piles_and_decks_are_secret(script):
    def reshuffle(table, seat, rng):
        for witch in table.players:
            piles = [witch.draw_pile, witch.life_pile, *[witch.hand] * (not seat.owns(witch.id))]
            cards = [name for pile in piles for name in pile]
            rng.shuffle(cards)
            for pile in piles:
                pile[:] = [cards.pop() for _ in pile]

    campaign = saved(dealt=True, script=script)
    names = campaign.table.players[0].hand
    verbs = ("choose", "strike 1", "shield 1", "stitch 1", "ward", "recycle")
    lines = [f"{verb} {name}" for verb in verbs for name in names]
    lines += ["hand", "@Ann hand", "@Bo hand", "choose newest", "drop", "spend life"]
    check_secrets(campaign, reshuffle, Random(0), lines, tries=25)


@pytest.mark.parametrize("seed", range(2))
def test_two_seats_can_play_from_the_list_alone(seed):
    campaign = saved(dealt=True, seed=seed)
    play_listed(campaign, Random(seed), 150, own_seats=True, check_all=0.05)
    assert any("wins round" in step.text for step in campaign.story())
