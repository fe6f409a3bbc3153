import random

import pytest

from rulesets.toss_of_war.decks import tossable
from rulesets.toss_of_war.field import legal_steps
from rulesets.toss_of_war.rounds import up_next
from rulesets.toss_of_war.state import STACKS
from tests.support.games import Tabletop


def game(script="", *rules):
    return Tabletop("toss-of-war", script, rules=rules)


def misses(*cards):
    return ";".join(f"miss {card}; miss" for card in cards)


@pytest.mark.parametrize("word", ["10", "10d", "TD", "10♦"])
def test_a_card_is_typed_with_or_without_its_suit(word):
    assert game(f"toss {word} B2").table.aggressor.toss.card == "10d"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("toss 7s b2", "Diamonds"),
        ("toss 1 b2", "2 to 10"),
        ("toss 11 b2", "2 to 10"),
        ("toss kd b2", "2 to 10"),
        ("toss 7 e5", "a1 to d4"),
    ],
)
def test_a_bad_card_or_stack_is_refused_with_its_cause(line, cause):
    game().invalid(line, cause)


def test_a_discarded_killed_or_removed_card_is_refused_with_where_it_is():
    table = game("aside 8 9; toss 2 b2; toss 3 b2; miss; miss 4; miss")
    table.illegal("toss 4 a1", "discards")
    table.illegal("toss 2 a1", "killed")
    table.illegal("toss 9 a1", "removed at set-up")


def test_the_discards_are_shuffled_when_the_seventh_round_has_nothing_to_draw():
    table = game(misses(2, 3, 4, 5, 6))
    assert table["red.discards"] == "2♦ 3♦ 4♦ 5♦ 6♦"
    assert table.do(misses(7))["red.discards"] is None
    assert "Shuffle the discards, Ann and Bo." in table.said


def test_a_play_deck_has_six_numbers():
    game(misses(2, 3, 4, 5, 6, 7)).illegal("toss 8 b2", "6 numbered cards")


def test_a_card_retrieved_unseen_may_be_any_one_that_was_out():
    table = game("aside 8 9; toss jk b2; miss; retrieve discard; shuffle; miss 8; miss")
    table.illegal("toss 9 b2", "removed")


def test_where_only_killed_cards_return_an_unseen_one_is_no_removed_card():
    returned = "aside 8 9; toss 2 b2; toss 3 b2; miss; toss jk d2; retrieve discard"
    table = game(returned, "joker=killed")
    table.do("miss").illegal("toss 8 a1", "removed at set-up")
    table.do("miss 3; miss; miss 4; miss; miss 5; miss; miss 6; miss; miss 7; miss")
    table.illegal("toss 10 a1", "6 numbered cards")
    assert table.do("toss 2 a1")["red.killed"] is None


@pytest.mark.parametrize(
    ("aside", "told"),
    [
        ("4 9", "the 4 and the 9, shuffles, and takes out one more"),
        ("4 4", "the 4, shuffles, and takes out two more"),
    ],
)
def test_the_set_up_removes_three_cards_from_each_play_deck(aside, told):
    assert told in game(f"aside {aside}; setup").said


class RealDeck:
    """One player's actual cards, which the table never sees all of."""

    def __init__(self, rng, asides):
        self.rng = rng
        numbers = [n for n in range(2, 11) if n not in asides]
        rng.shuffle(numbers)
        self.out, self.deck = [*asides, *numbers[6:]], [*numbers[:6], "jk"]
        rng.shuffle(self.deck)
        self.hand, self.discards, self.tossed = [self.deck.pop()], [], None

    def toss(self):
        if not self.deck:
            self.deck, self.discards = self.rng.sample(self.discards, len(self.discards)), []
        self.hand.append(self.deck.pop())
        self.tossed = self.hand.pop(self.rng.randrange(2))
        return self.tossed

    def retrieve(self):
        card = self.out.pop(self.rng.randrange(len(self.out)))
        if self.rng.random() < 0.5:
            self.discards.append(card)
            return self.rng.choice(["discard", f"discard {card}"])
        self.discards.append("jk")
        self.tossed = card
        return card

    def clear_away(self, is_killed):
        (self.out if is_killed else self.discards).append(self.tossed)


@pytest.mark.parametrize("seed", range(12))
def test_nothing_that_real_cards_do_is_refused_and_the_count_matches_them(seed):
    rng = random.Random(seed)
    values = {colour: rng.sample(range(2, 11), 9) for colour in ("red", "black")}
    asides = [each[8] for each in values.values()]
    real = {colour: RealDeck(rng, set(asides)) for colour in values}
    session = game("aside {} {}".format(*asides))

    def face_up(name):
        stack = session.table.stack(name)
        return values[stack.owner][STACKS.index(name) - 4] if stack.is_unread else ""

    def next_line():
        what, side, stack = up_next(session.table)
        if what == "toss":
            offered = tossable(session.table, side)
            card = real[side.colour].toss()
            assert (card if card == "jk" else side.card(card)) in offered
            return f"toss {card} {rng.choice(STACKS)}"
        if what == "retrieve":
            return f"retrieve {real[side.colour].retrieve()}"
        if what == "value":
            return f"value {stack} {face_up(stack)}"
        step = rng.choice(legal_steps(session.table, side)).stack
        return f"value {step} {face_up(step)}" if face_up(step) else f"move {step}"

    while not session.table.over and (number := session.table.round) <= 30:
        while session.table.round == number and not session.table.over:
            session.do(next_line())
        for side in session.table.sides:
            cards = real[side.colour]
            cards.clear_away(cards.tossed != "jk" and side.card(cards.tossed) in side.killed)
            assert side.alive == 9 - len(cards.out)


def test_a_correction_is_logged_in_players_words():
    table = game("toss 7 b2; miss; value b2 6")
    assert "The red number on b2 corrected from 6 to 8." in table.do("set b2.red 8").said
    assert "The colour of b2 corrected from red to black." in table.do("set b2.owner black").said
    assert "Ann's cards alive corrected from 6 to 5." in table.do("set red.alive 5").said
