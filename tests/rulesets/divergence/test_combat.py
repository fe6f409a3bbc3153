"""Foes, weapons, rounds and blows."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from rulesets.core.errors import Forbidden
from rulesets.core.table.seats import Seat
from rulesets.divergence import odds
from rulesets.divergence.state import Foe
from saves.session import Session
from tests.support.divergence import worth
from tests.support.games import Tabletop, saved
from tests.support.seats import check_secrets

FIGHT = "stats 4 4 4 4; skill Melee 3; weapon Sabre 2; armour 1; foe Ghoul 6 4 3; combat on"


def fight(script="", **setup):
    return Tabletop("divergence", f"{FIGHT}; {script}", **setup)


@pytest.mark.parametrize(
    ("line", "health"),
    [
        ("2c 9d with=Sabre at=Ghoul", 4),
        ("3c 4c 5c with=Sabre at=Ghoul", 2),
        ("3c 4c 5c at=Ghoul", 4),
        ("3c 4c 5c with=Sabre", 6),
        ("9c 9d with=Sabre at=Ghoul", 6),
        ("jk with=Sabre at=Ghoul", 4),
        ("ac 2c 3c 4c 5c 6c with=Sabre at=Ghoul", 0),
    ],
)
def test_a_hit_takes_the_weapons_trauma_and_any_extra_from_the_foe(line, health):
    assert fight(f"draw vigour {line} best")["Ghoul.health"] == health


def test_an_attack_outside_a_fight_is_still_a_combat_draw():
    assert fight("combat off; draw wits 3c 3d with=Sabre at=Ghoul best")["last.damage"] == 3


def test_a_foe_that_is_down_neither_fights_nor_outlasts_the_fight():
    table = fight("foe Rat 1 1 1; attack Rat Ann; draw wits 2c with=Sabre at=Rat best")
    table.illegal("suffer Rat 3c", "Rat is down")
    table.illegal("draw wits 3c at=Rat", "down already")
    assert [each.name for each in table.do("combat off").table.foes] == ["Ghoul"]


def test_a_draw_at_a_foe_that_has_left_still_ends():
    assert fight("draw wits 2c with=Sabre at=Ghoul; dismiss Ghoul; play")["last.damage"] == 2


def test_a_blow_is_damage_at_the_foes_strength_and_trauma():
    table = fight()
    table.illegal("suffer Ghoul 2h 9c", "flips 3 cards")
    assert table.do("suffer Ghoul 4h 5c ad").table.players[0].trauma == ["4h", "ad"]
    dealt = fight("move jk jk saved", dealt=True)
    top = dealt.table.players[0].deck[:3]
    assert dealt.do("suffer Ghoul")["Ann.trauma"] == sum(worth(card) <= 4 for card in top)


def test_a_round_remembers_who_has_acted():
    def acted():
        return [each.name for each in (*table.table.players, *table.table.foes) if each.acted]

    table = fight("foe Ghoul; draw wits 2c best; attack Ghoul 2 Ann; protect")
    assert acted() == ["Ann", "Ghoul 2"]
    table.do("@Bo acted; acted; @Bo suffer Ghoul 8c 9c 10c")
    assert acted() == ["Bo", "Ghoul", "Ghoul 2"]
    assert (table.do("round")["round"], acted()) == (2, [])
    assert table.do("combat off; combat on")["round"] == 1


def test_a_blow_aimed_at_someone_who_leaves_is_dropped():
    assert fight("attack Ghoul Bo; remove Bo").table.foes[0].target == ""


def test_a_foe_named_as_a_character_hides_none_of_their_readings():
    table = fight("foe Ann 9 5 4")
    assert (table["Ann.trauma"], table["foe.Ann.trauma"]) == (0, 4)


def test_a_ready_foe_comes_fresh_each_time():
    table = fight("ready Lich 20 7 4; foe lich; set Lich.health -5; foe Lich; foe Lich")
    assert [(each.name, each.health) for each in table.table.foes[1:]] == [
        ("Lich", 15),
        ("Lich 2", 20),
        ("Lich 3", 20),
    ]
    table.do("ready Wight 5 5 5; unready Wight").invalid("foe Wight", "No foe called")
    table.invalid("foe Wight 5 5", "health, Strength and Trauma")


@pytest.mark.parametrize(
    "line",
    [
        *("foe Rat 1 1 1", "ready Rat 1 1 1", "unready Rat", "dismiss Ghoul", "round"),
        *("attack Ghoul Ann", "acted Ghoul", "set Ghoul.health 1", "dealt yes"),
    ],
)
def test_foes_and_rounds_are_the_gms(line):
    with pytest.raises(Forbidden, match="the GM's window"):
        Session(saved("divergence", FIGHT), Seat("p1")).do(line)


def test_only_the_gm_can_tell_which_foes_are_ready():
    def other_foes(table, seat, rng):
        if not seat.is_referee:
            table.ready_foes = [Foe("Wight", 3, 3, 2, 1), Foe("Ghoul", 9, 9, 9, 9)]

    campaign = saved("divergence", FIGHT)
    Session(campaign, Seat("gm")).do("ready Lich 20 7 4")
    lines = ["foe Lich", "foe L", "foe Ghoul", "foe lich 1 1 1", "unready Lich", "ready Lich 1 1 1"]
    lines += ["get Lich.health", "suffer Lich", "risk Lich", "show"]
    check_secrets(campaign, other_foes, Random(0), lines, tries=20)
    for seat in (Seat(), Seat("p1"), Seat("gm")):
        session = Session(campaign, seat)
        assert ("Lich" in repr([session.view(), *session.log()])) == seat.is_referee
    assert Session(campaign, Seat("p1")).moves_on("ready.Lich") == []


def listed_trauma(character, known, strength, trauma):
    """Every order in which the cards could come up, the discard following an empty deck."""
    rest = list((Counter(character.deck) - Counter(known)).elements())
    orders = [
        (*known, *first, *second)[:trauma]
        for first in permutations(rest, max(0, min(len(rest), trauma - len(known))))
        for second in permutations(
            character.discard, max(0, min(len(character.discard), trauma - len(character.deck)))
        )
    ]
    hurt = Counter(sum(c != "jk" and worth(c) <= strength for c in order) for order in orders)
    return tuple(Fraction(hurt[n], len(orders)) for n in range(trauma + 1))


@pytest.mark.parametrize("seed", range(40))
def test_the_chance_of_each_amount_of_trauma_equals_a_brute_force(seed):
    rng = Random(seed)
    table = fight("build qh kh qs jd jc for 9c 2d 9h 5s 8c", dealt=True, seed=seed)
    cards = rng.sample(table.table.players[0].deck, 42)
    left, trauma = rng.choice([(42, 2), (30, 3), (12, 4), (7, 5), (3, 5), (1, 3)])
    discard = [card for card in cards[left : left + rng.randint(0, 8)] if card != "jk"]
    gone = list((Counter(cards[left:]) - Counter(discard)).elements())
    for pile, moved in (("trauma", gone), ("discard", discard)):
        table.do(f"move {' '.join(moved)} {pile} from=deck" if moved else "")
    seen = rng.choice([0, 0, 1, 3])
    ann, strength = table.do(f"look {seen}" if seen else "").table.players[0], rng.randint(0, 10)
    expected = listed_trauma(ann, ann.deck[:seen], strength, trauma)
    assert odds.trauma_odds(odds.live(ann), strength, trauma) == expected
    assert table.ask(f"risk {strength} {trauma}") == sum(n * p for n, p in enumerate(expected))


def test_the_chance_of_trauma_counts_a_shuffle_that_waits_for_a_spade():
    table = fight("swap qs 9c; draw wits qs jk 2c; play qs")
    assert table.ask("risk 2 1") == Fraction(9, 42)  # four Aces, four 2s and the Queen
