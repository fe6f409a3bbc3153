from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

import pytest

from rulesets.core.cards.pack import PACK
from rulesets.core.errors import Invalid
from rulesets.core.table.seats import SHARED, Seat
from rulesets.tarrasque.counting import Line, chance_under
from rulesets.tarrasque.hands import WEAKEST, run_length, strength_of
from rulesets.tarrasque.planning import plans, position_for
from rulesets.tarrasque.ways import Holding, best_way
from tests.rulesets.tarrasque.test_odds import brute_force, random_cards
from tests.support.games import Tabletop

VALUES = {rank: n for n, rank in enumerate([*map(str, range(2, 11)), *"jqka"], 2)}


def poker(cards, short_runs=False):
    """By the book: the best of every five, with none of the game's own code."""
    if len(cards) > 5:
        return max(map(poker, combinations(cards, 5)))
    groups = Counter(VALUES[card[:-1]] for card in cards)
    ranks = sorted(groups, key=lambda rank: (groups[rank], rank), reverse=True)
    shape = sorted(groups.values(), reverse=True)
    can_run = len(cards) == 5 or (short_runs and len(cards) >= 3)
    low_ace = [*ranks[1:], 1] if ranks == [14, *range(len(cards), 1, -1)] else ranks
    is_straight = can_run and shape[0] == 1 and low_ace[0] - low_ace[-1] == len(cards) - 1
    is_flush = can_run and len({card[-1] for card in cards}) == 1
    if is_straight:
        return (8 if is_flush else 4), low_ace
    by_shape = {(4,): 7, (3, 2): 6, (3,): 3, (2, 2): 2, (2,): 1, (): 0}
    return 5 if is_flush else by_shape[tuple(n for n in shape if n > 1)], ranks


@pytest.mark.parametrize("seed", range(40))
def test_the_plan_and_each_cheaper_way_equal_brute_force(seed):
    rng = Random(seed)
    length, ties = rng.randint(1, 7), rng.choice(["stalemate", "party", "gm"])
    short_runs, flips = rng.random() < 0.4, rng.randint(max(0, length - 2), length)
    rules = ["level=9", f"ties={ties}", f"short-hands={'runs' if short_runs else 'groups'}"]
    game = Tabletop("tarrasque", f"encounter {length + 4}", rules=rules)
    cards = random_cards(rng, 24)
    held = [cards.pop() for _ in range(rng.randint(7, 10))]
    game.do(f"@Ann hold {' '.join(held[:4])}; @Bo hold {' '.join(held[4:])}")
    answers = max(0, flips - 1 if flips == length else flips - rng.randrange(2))
    up, played = cards[:flips], cards[7 : 7 + answers]
    for n, card in enumerate(up):
        game.do(f"flip {card}" + (f"; @p{n % 2 + 1} play! {played[n]}" if n < answers else ""))
    rest = [card for card in PACK if card not in held + up + played]
    lines = [poker([*up, *each], short_runs) for each in combinations(rest, length - flips)]

    def chance(hand):
        wins = sum(hand > line or (hand == line and ties == "party") for line in lines)
        return Fraction(wins, len(lines))

    choices = combinations(held, length - answers)
    best = max(poker([*played, *each], short_runs) for each in choices)
    assert game.ask("plan") == chance(best)
    found = plans(position_for(game.table, game.table.under_way, SHARED))
    assert poker([*played, *found[0].way.cards], short_runs) == best
    for plan in found:
        assert len(set(plan.way.cards) & set(held)) == length - answers
        assert plan.wins == chance(poker([*played, *plan.way.cards], short_runs))
        assert poker(plan.way.left[0].best) == poker(list(set(held) - set(plan.way.cards)))
    assert [each.way.worth_left for each in found] == sorted({p.way.worth_left for p in found})


def test_no_choice_of_cards_beats_the_best_way():
    rng = Random(1)
    for _ in range(600):
        played, plays = rng.randrange(6), rng.randint(1, 6)
        cards = tuple(random_cards(rng, played + rng.randint(plays, 9)))
        run = run_length(played + plays, rng.random() < 0.5)
        choices = combinations(cards[played:], plays)
        best = max(strength_of(cards[:played] + each, run) for each in choices)
        holding = Holding(cards[:played], cards[played:], plays, plays, run)
        assert best_way(holding).hand.strength == best, holding


@pytest.mark.parametrize("seed", range(60))
def test_a_long_line_is_counted_exactly(seed):
    rng = Random(seed)
    up, pool = rng.choice([0, 0, 1, 3, 6, 10, 14]), rng.choice([12, 13])
    cards, down = tuple(random_cards(rng, up + pool)), rng.randint(5, 10)
    line = Line(cards[:up], down, cards[up:])
    if seed % 3 == 0:
        line = Line(cards[:up], down, cards[up : up + 5], cards[up + 5 :], 3)
    exact = brute_force(line)
    marks = [each + rng.randrange(2) for each in rng.choices(sorted(exact), k=3)]
    for mark in [*marks, strength_of(random_cards(rng, rng.randint(1, 12)))]:
        assert chance_under(line, mark) == sum(p for each, p in exact.items() if each < mark)


def test_seven_cards_from_a_full_pack_give_the_published_frequencies():
    published = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848]
    for category, mark in enumerate(WEAKEST):
        assert chance_under(Line((), 7, PACK), mark) * comb(52, 7) == sum(published[:category])


def test_a_full_house_in_hand_counts_before_it_is_played():
    game = Tabletop("tarrasque", "@Ann hold ac ad as kh ks; encounter 2; plan")
    # It loses to four of any of 11 ranks, or to a straight flush. The suits have 8, 8, 8 and 7
    # of those left. The sixth card must not make a higher one, as it can for all but four.
    quads, straight_flushes = 11 * comb(43, 2), (31 - 4) * 41 + 4 * 42
    assert game.last.value == 1 - Fraction(quads + straight_flushes, comb(47, 6))
    assert "Play Ann A♣ A♦ A♠ K♥ K♠, any 1 other card." in game.said


def test_with_no_known_card_there_is_no_figure():
    game = Tabletop("tarrasque", "encounter 1; plan")
    assert game.last.value is None
    assert "No held card is known" in game.said


def test_a_cheaper_way_says_what_it_leaves():
    game = Tabletop("tarrasque", "@Ann hold ac ad; @Bo hold 9c 9d; rule level 4; encounter 1; plan")
    # Of the 48 other cards, the Aces only tie with the last two. Six pairs beat or tie the Nines.
    nines = 1 - Fraction(4 * comb(4, 2) + 2, comb(48, 2))
    assert game.last.value == 1 - Fraction(1, comb(48, 2))
    assert game.last.said[1] == (
        f"Cheaper. A pair of Nines: wins {float(nines):.1%}. Play Bo 9♣ 9♦. Leaves a pair of Aces."
    )


def test_the_cards_of_someone_sitting_out_are_not_planned_with():
    game = Tabletop("tarrasque", "@Ann hold ac ad; @Bo hold 9c; away Ann; encounter 1; plan")
    assert "A♣" not in game.said


def test_a_seat_plans_with_its_own_dealt_hand_and_no_other():
    game = Tabletop("tarrasque", "encounter 1; flip", dealt=True)
    assert [game.ask("@Bo plan", seat=Seat(seat)) for seat in ("", "gm")] == [None, None]
    own = game.ask("plan", seat=Seat("p2"))
    assert own == game.do("@Bo hold").ask("plan")


def test_a_plan_needs_an_encounter():
    with pytest.raises(Invalid, match="No encounter"):
        Tabletop("tarrasque").ask("plan")
