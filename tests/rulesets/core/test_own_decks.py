"""Bringing decks, dealing them and the short game, with Fight! standing for any game."""

from collections import Counter

import pytest

from rulesets.core.errors import Forbidden, Invalid
from rulesets.core.game.catalog import load_game
from rulesets.core.game.start import Setup, start
from rulesets.core.table.seats import Seat
from tests.support.games import Tabletop

HERON, OX = "Darting Heron", "Patient Ox"


def started(game="fight", **setup):
    return start(load_game(game), Setup(["Ann", "Bo"], **{"seed": 1} | setup)).table


@pytest.mark.parametrize(
    ("decks", "dealt", "brought"),
    [
        ([], False, ["", ""]),
        ([], True, [HERON, OX]),
        ([" patient  ox", "heron"], False, [OX, HERON]),
        (["Ox"], False, [OX, ""]),
        (["Ox"], True, [OX, HERON]),
        (["", "Heron"], True, [OX, HERON]),
        (["Ox", "Ox"], True, [OX, OX]),
    ],
)
def test_decks_at_the_start(decks, dealt, brought):
    assert [each.deck for each in started(decks=decks, dealt=dealt).players] == brought


@pytest.mark.parametrize(
    ("game", "setup", "reason"),
    [
        ("fight", {"decks": ["Yak"]}, "Choose Darting Heron or Patient Ox"),
        ("fight", {"decks": ["Ox", "Ox", "Ox"]}, "more decks than"),
        ("tarrasque", {"decks": ["Ox"]}, "no decks"),
        ("tarrasque", {"short": True}, "no short game"),
    ],
)
def test_a_start_that_makes_no_sense_is_refused(game, setup, reason):
    with pytest.raises(Invalid, match=reason):
        started(game, **setup)


def test_a_coin_leaves_each_player_their_deck():
    tables = [started(decks=["Ox", "Heron"], coin=True, seed=seed) for seed in range(8)]
    assert {table.players[0].name for table in tables} == {"Ann", "Bo"}
    for table in tables:
        assert {each.name: each.deck for each in table.players} == {"Ann": OX, "Bo": HERON}


def test_the_short_game_is_asked_for_and_a_house_rule_outranks_it():
    assert started().rules.health == 100
    assert started(short=True).rules.health < 100
    assert started(short=True, rules=["health=77"]).rules.health == 77


def test_an_illegal_deck_is_only_noted():
    top = Tabletop("fight", "deck Thin 2 Poke; bring Thin")
    assert top.table.players[0].deck == "Thin"
    assert "too few" in top.said
    assert "only by name so far: Poke" in top.said


def test_a_deal_parts_the_whole_deck_into_piles():
    table = started(dealt=True)
    for holder, deck in zip(table.players, table.decks, strict=True):
        assert len(holder.hand) == 5
        assert Counter(holder.hand + holder.draw_pile) == {c.name: c.copies for c in deck.cards}


def test_a_hand_is_for_its_owner():
    top = Tabletop("fight", dealt=True)
    assert top.ask("hand", seat=Seat("p2")) == ", ".join(top.table.players[1].hand)
    with pytest.raises(Forbidden):
        top.ask("@Ann hand", seat=Seat("p2"))
    Tabletop("fight").invalid("hand", "real cards")


def test_a_deal_stands_once_its_player_has_begun():
    top = Tabletop("fight", "bring Ox; focus defense", dealt=True)
    assert set(top.table.players[0].hand) <= {each.name for each in top.table.decks[1].cards}
    top.illegal("@Ann bring Heron", "has begun")


def test_renaming_follows_a_deck_and_a_card():
    top = Tabletop("fight", "card event Fog; deck Mine 6 Fog; bring Mine", dealt=True)
    top.do("rename-deck Mine Ours; card event Haze replaces=Fog")
    ann = top.table.players[0]
    assert (ann.deck, ann.hand, ann.draw_pile) == ("Ours", ["Haze"] * 5, ["Haze"])
    top.invalid("scrap Ours", "dealt to Ann")
    assert not Tabletop("fight", "bring Ox; scrap Patient Ox").table.players[0].deck


def test_cards_are_switched_only_between_games():
    top = Tabletop("fight", "@Bo bring Heron; dealt yes")
    assert [(each.deck, len(each.hand)) for each in top.table.players] == [(OX, 5), (HERON, 5)]
    top.do("focus attack").invalid("dealt no", "when this game is over")
    assert not any(top.do("concede; dealt no").table.players[0].piles())
