import random
from fractions import Fraction
from itertools import combinations, combinations_with_replacement

import pytest

from rulesets.divergence import best, odds
from rulesets.divergence.best import Preferences, Target, best_swaps
from rulesets.divergence.house_rules import Combos
from rulesets.divergence.odds import Question, Source
from rulesets.divergence.state import deck_with
from tests.support.divergence import FACES, NUMBERS, RANKS
from tests.support.games import Tabletop, saved


def score(targets, faces, outs):
    source = Source(deck_with(tuple(faces), tuple(outs)))
    return sum(each.weight * odds.chance(source, each.question, each.cards) for each in targets)


@pytest.fixture
def swaps(monkeypatch):
    """Sets how many swaps a deck makes, so that every deck can be listed."""
    yield lambda count: monkeypatch.setattr(best, "SWAPS", count)
    best_swaps.cache_clear()
    best._profile.cache_clear()


def random_targets(rng, combos):
    suits = rng.choice([[""], ["", ""], ["h"], ["h", "s"], ["c", "d", "h", "s"]])
    return tuple(
        Target(Question(rng.randint(1, 7), combos, suit), rng.randint(1, 6), rng.randint(1, 3))
        for suit in suits
    )


@pytest.mark.parametrize("faces", ["rank", "value", "none"])
@pytest.mark.parametrize("shortest", [2, 3])
def test_the_best_single_swap_equals_an_exhaustive_search(swaps, faces, shortest):
    swaps(1)
    rng = random.Random(f"{faces}{shortest}")
    for jokers in (False, True) * 2:
        targets = random_targets(rng, Combos(faces, shortest))
        outs = NUMBERS[:36] + ["jk"] * jokers
        most = max(score(targets, [face], [out]) for face in FACES for out in outs)
        assert score(targets, *best_swaps(targets, jokers)) == most, targets


def test_the_best_two_swaps_for_two_suits_equal_an_exhaustive_search(swaps):
    swaps(2)
    combos = Combos("rank", 2)
    targets = (Target(Question(1, combos, "h"), 5), Target(Question(5, combos, "s"), 3))
    faces = [face for face in FACES if face[-1] != "d"]  # Diamonds are as unwanted as Clubs
    outs = [card for card in NUMBERS[:36] if card[-1] != "d"]
    pairs = [*combinations(outs, 2), *((rank + "c", rank + "d") for rank in RANKS[:9])]
    added = [*combinations(faces, 2), *((rank + "c", rank + "d") for rank in "jqk")]
    most = max(score(targets, each, pair) for each in added for pair in pairs)
    assert score(targets, *best_swaps(targets, False)) == most


@pytest.mark.parametrize(
    ("stats", "shortest"),
    [((8, 9, 7, 10), 2), ((6, 7, 7, 6), 4), ((9, 9, 9, 9), 5), ((1, 1, 1, 1), 3)],
)
def test_with_high_stats_the_best_two_swaps_equal_an_exhaustive_search(swaps, stats, shortest):
    swaps(2)
    questions = map(Question, stats, [Combos("rank", shortest)] * 4, "cdhs")
    targets, locked = tuple(Target(each, 4) for each in questions), ("jc", "kd")
    most = max(score(targets, locked, each) for each in combinations(NUMBERS[:36], 2))
    assert score(targets, *best_swaps(targets, False, Preferences(locked=locked))) == most


@pytest.mark.parametrize(("stat", "shortest", "cards"), [(1, 2, 2), (8, 3, 3), (9, 5, 3)])
def test_the_best_single_swap_for_all_four_suits_equals_an_exhaustive_search(
    swaps, stat, shortest, cards
):
    swaps(1)
    targets = tuple(Target(Question(stat, Combos("rank", shortest), it), cards) for it in "cdhs")
    most = max(score(targets, [face], [out]) for face in FACES for out in NUMBERS[:36])
    assert score(targets, *best_swaps(targets, False)) == most


def cards_of_ranks(ranks):
    for chosen in combinations_with_replacement(ranks, 5):
        if len(set(chosen)) > 1:
            yield [rank + "cdhs"[chosen[:n].count(rank)] for n, rank in enumerate(chosen)]


@pytest.mark.parametrize(("stat", "cards", "shortest"), [(5, 3, 2), (3, 6, 3), (1, 4, 2)])
def test_the_best_five_swaps_for_success_equal_a_search_of_every_choice_of_ranks(
    stat, cards, shortest
):
    targets = (Target(Question(stat, Combos("rank", shortest)), cards),)
    faces = list(cards_of_ranks("jqk")) if stat == 1 else [FACES[:5]]  # else every face wins alone
    most = max(score(targets, each, outs) for each in faces for outs in cards_of_ranks(RANKS[:9]))
    assert score(targets, *best_swaps(targets, False)) == most


@pytest.mark.parametrize("suits", ["h", "cdhs"])
def test_no_one_change_improves_the_best_five_swaps_for_suit_matches(suits):
    combos = Combos("rank", 2)
    targets = tuple(Target(Question(3 + n, combos, suit), 4) for n, suit in enumerate(suits))
    faces, outs = best_swaps(targets, False)
    most = score(targets, faces, outs)
    for n in range(5):
        for face in set(FACES) - set(faces):
            assert score(targets, (*faces[:n], face, *faces[n + 1 :]), outs) <= most
        for out in set(NUMBERS[:36]) - set(outs):
            assert score(targets, faces, (*outs[:n], out, *outs[n + 1 :])) <= most


def test_a_suggested_deck_is_legal_and_has_the_odds_promised():
    table = Tabletop("divergence", "stats 3 4 5 2; care vigour 3 weight=2; care wits 4", "Ann")
    promised = table.ask("suggest match")
    line = table.do("suggest match").said.partition("type: ")[2]
    table.do(line)
    assert table["Ann.swaps"] == 5
    assert promised == (2 * table.ask("odds vigour 3 match") + table.ask("odds wits 4 match")) / 3


def test_a_suggestion_is_for_a_fresh_deck_whatever_has_been_played():
    table = Tabletop("divergence", "set Ann.wits 3; damage 5 2 ac 2c", "Ann")
    assert table.ask("suggest wits 1") == Fraction(12 + 2 + 5, 42)


def test_a_joker_is_suggested_out_only_under_the_house_rule():
    table = Tabletop("divergence", "set Ann.wits 2", "Ann")
    assert "jk" not in table.do("suggest wits 6 match").said
    assert "jk jk" in table.do("rule joker-swaps yes; suggest wits 6 match").said


def test_suggest_needs_stats_to_aim_for():
    table = Tabletop("divergence", "care wits 3; care wits 3 weight=0", "Ann")
    table.invalid("suggest", "stats first")
    table.invalid("suggest arcana=dark", "Name the stat")


def test_a_bare_suggest_is_for_each_stat_with_each_skill():
    table = Tabletop("divergence", "stats 0 0 3 5; skill Lore 2; skill A 4; skill B 4", "Ann")
    promised = table.ask("suggest")
    table.do("best")
    draws = [f"{stat} {skill}" for stat in ("vigour", "wits") for skill in ("Lore", "A", "B")]
    assert promised == sum(table.ask(f"odds {each}") for each in draws) / 6


def test_with_the_face_cards_locked_the_removals_equal_an_exhaustive_search(swaps):
    swaps(2)
    rng, locked = random.Random(3), ("jc", "kd")
    for _ in range(4):
        targets = random_targets(rng, Combos("rank", 2))
        faces, outs = best_swaps(targets, False, Preferences(locked=locked))
        most = max(score(targets, locked, each) for each in combinations(NUMBERS[:36], 2))
        assert (faces, score(targets, faces, outs)) == (locked, most)


def test_lock_keeps_the_face_cards_chosen_so_far_and_fills_up_the_rest():
    table = Tabletop("divergence", "stats 4 4 4 4; swap jc 2c; swap kd 3c; best lock", "Ann")
    ann = table.table.players[0]
    assert (len(ann.faces), {"jc", "kd"} <= {*ann.faces}, {"2c", "3c"} & {*ann.outs}) == (
        5,
        True,
        set(),
    )


@pytest.mark.parametrize(
    ("script", "suits"),
    [
        ("stats 6 3 4 5", "ssshh"),
        ("stats 6 3 4 5; care finesse 3", "dddss"),
        ("stats 3 3 3 3; arcanum burning Flare; set Ann.wits 4", "hhhss"),
        ("stats 6 3 4 5; trump kc The lamps go out.", "csssh"),
    ],
)
def test_among_equal_decks_it_takes_working_trumps_of_the_characters_own_suits(script, suits):
    faces = Tabletop("divergence", f"{script}; best", "Ann").table.players[0].faces
    assert sorted(face[-1] for face in faces) == sorted(suits)


def test_no_equally_good_deck_has_a_face_card_that_is_better_liked(swaps):
    swaps(1)
    rng = random.Random(5)
    for _ in range(12):
        targets = random_targets(rng, Combos(rng.choice(["rank", "value", "none"]), 2))
        preferences = Preferences("".join(rng.sample("cdhs", 4)), ("jc", "qc", "kc"))
        scores = {f: max(score(targets, [f], [out]) for out in NUMBERS[:36]) for f in FACES}
        equals = [face for face in FACES if scores[face] == max(scores.values())]
        liked = min(
            equals, key=lambda face: (face in preferences.idle, preferences.suits.index(face[-1]))
        )
        assert best_swaps(targets, False, preferences).faces[0][-1] == liked[-1]


def test_a_suit_match_deck_says_what_it_costs_in_success():
    table = Tabletop("divergence", "set Ann.wits 7", "Ann")
    most, said = table.ask("suggest wits 2"), table.do("suggest wits 2 match").said
    lost = most - table.do(said.partition("type: ")[2]).ask("odds wits 2")
    assert lost > 0
    assert f"costs {float(lost) * 100:.1f} points of success" in said


def test_amending_an_earlier_step_leaves_the_best_deck_as_it_was_built():
    campaign = saved("divergence", "stats 3 3 3 6; best", "Ann")
    built = campaign.table.players[0].swaps
    assert campaign.do("amend 1 stats 3 6 3 3").table.players[0].swaps == built
