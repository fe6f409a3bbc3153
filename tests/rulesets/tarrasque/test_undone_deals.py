"""Cards seen in a step that was taken back say nothing of another seat's cards.

An undo restores the table exactly, so each test plays two futures of one seed. Counts are held to
four standard deviations of what independent, fair deals would give.
"""

from collections import Counter
from math import sqrt

import pytest

from rulesets.core.cards.pack import PACK
from rulesets.core.game.perform import perform
from tests.support.games import Tabletop, saved

SEEDS = range(120)
THREE = "Ann,Bo,Cy"  # seven cards each, and 31 for the GM


def cards_after(script, seed):
    table = Tabletop("tarrasque", script, THREE, dealt=True, seed=seed).table
    hands = {hero.name: set(hero.hand.cards) for hero in table.players}
    return hands | {"GM": set(table.line.cards)}


def assert_near(count, trials, chance):
    assert abs(count - trials * chance) <= 4 * sqrt(trials * chance * (1 - chance))


@pytest.mark.parametrize(
    ("undone", "seer", "instead", "other", "chance"),
    [
        ("@Ann draw 5", "Ann", "encounter 1", "GM", 5 / 31),
        ("@Ann draw 5", "Ann", "@Bo draw 5", "Bo", 5 / 31),
        ("encounter 1", "GM", "@Ann draw 5", "Ann", 5 / 31),
        ("day", "Bo", "away Cy; day", "Ann", 10 / 52),
        ("away Cy; day", "Bo", "day", "Ann", 7 / 52),
        ("day", "Bo", "rule encounters 2; day", "Ann", 4 / 52),
        ("day", "Cy", "away Cy; day; encounter 1", "GM", 5 / 52),
        ("day", "Cy", "join Dee", "Bo", 5 / 52),
        ("join Dee", "Dee", "join Ed", "Ed", 5 / 52),
        ("join Dee", "Dee", "join Ed", "Ann", 5 / 52),
    ],
)
def test_a_card_seen_is_as_likely_as_any_to_go_to_another(undone, seer, instead, other, chance):
    seen = passed_on = 0
    for seed in SEEDS:
        cards = cards_after(undone, seed)[seer]
        if "day" not in undone and "join" not in undone:
            cards -= cards_after("", seed)[seer]
        seen += len(cards)
        passed_on += len(cards & cards_after(instead, seed)[other])
    assert_near(passed_on, seen, chance)


@pytest.mark.parametrize(
    ("draw", "seer", "between", "other", "chance"),
    [
        # Of 31 cards five go to the other, five to the seer, and 21 stay in the deck.
        ("@Ann draw 5", "Ann", "encounter 1", "GM", 5 / 26),
        ("encounter 1", "GM", "@Ann draw 5", "Ann", 5 / 26),
    ],
)
def test_a_card_missing_from_a_repeated_draw_need_not_be_anothers(
    draw, seer, between, other, chance
):
    missing = with_other = 0
    for seed in SEEDS:
        later = cards_after(f"{between}; {draw}", seed)
        gone = cards_after(draw, seed)[seer] - later[seer]
        missing += len(gone)
        with_other += len(gone & later[other])
    assert_near(with_other, missing, chance)


@pytest.mark.parametrize("line", ["@Ann draw 5", "encounter 1", "day", "join Dee"])
def test_the_same_step_made_again_gives_the_same_cards(line):
    campaign = saved("tarrasque", line, THREE, dealt=True)
    first = campaign.tree
    for again in ("undo", "@Bo draw 2", "undo", "note Meanwhile.", line):
        campaign.do(again)
    assert campaign.tree == first


def test_drawing_one_at_a_time_gives_the_cards_of_one_draw():
    assert cards_after("draw 3", 1) == cards_after("draw; draw; draw", 1)


@pytest.mark.parametrize("line", ["encounter 1", "@Bo draw 5"])
def test_an_amended_draw_does_not_hand_its_cards_to_another(line):
    campaign = saved("tarrasque", "@Ann draw 5", THREE, dealt=True)
    seen = campaign.table.players[0].hand.cards[7:]
    campaign.do(f"amend 1 {line}")
    dealt = campaign.table.line.cards + campaign.table.players[1].hand.cards[7:]
    assert dealt != seen
    assert dealt == cards_in_order(line)


def cards_in_order(line):
    table = Tabletop("tarrasque", line, THREE, dealt=True).table
    return table.line.cards + table.players[1].hand.cards[7:]


def test_a_day_saved_without_the_seats_that_drew_is_played_again_with_the_same_hands():
    game = Tabletop("tarrasque", "", THREE, dealt=True)
    again = perform(game.game, game.last.tree, "day", recorded=[f"deal {c}" for c in PACK[:21]])
    hands = [tuple(hero.hand.cards) for hero in again.table.players]
    assert hands == [PACK[:7], PACK[7:14], PACK[14:21]]


@pytest.mark.parametrize(("line", "share"), [("join Dee", 5), ("away Cy", 10)])
@pytest.mark.parametrize("seed", range(5))
def test_a_day_played_again_for_another_party_leaves_each_their_own_cards(line, share, seed):
    campaign = saved("tarrasque", "encounter 1; flee; day", THREE, dealt=True, seed=seed)
    before = campaign.table.players[1].hand.cards
    after = campaign.do(f"insert 2 {line}").table.players[1].hand.cards
    assert len(after) == share
    assert after[:7] == before[:share]


def test_every_card_is_as_likely_to_go_to_each_seat():
    counts = {who: Counter() for who in ("Ann", "Bo", "Cy", "GM")}
    for seed in range(500):
        for who, cards in cards_after("@Bo draw 3; encounter 3", seed).items():
            counts[who].update(cards)
    for who, size in {"Ann": 7, "Bo": 10, "Cy": 7, "GM": 7}.items():
        expected = 500 * size / 52
        chi_square = sum((counts[who][card] - expected) ** 2 / expected for card in PACK)
        assert chi_square < 88  # the 99.9th percentile with 51 degrees of freedom
