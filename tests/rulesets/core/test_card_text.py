"""The reader, with the vocabulary of a game made up for these tests."""

import random

import pytest

from rulesets.core.cards.text.abilities import (
    UNKNOWN,
    UNSTATED,
    USED,
    Ability,
    Clause,
    Condition,
    Step,
    Vocabulary,
)
from rulesets.core.cards.text.patterns import Matcher
from rulesets.core.cards.text.reader import read
from rulesets.core.cards.text.report import remarks

WORDS = Vocabulary(
    moments={"when (played|this is played)": "played", "at dawn": "dawn"},
    steps={
        "draw {n} cards?": "draw {n}".format,
        "gain {n} gold": "gain {n}".format,
        "burn {target}": "burn {target}".format,
        "never": "never",
    },
    costs={"pay {n} gold": "pay {n}".format},
    conditions={"you have {n} gold": "has {n}".format, "at night": "night"},
    periods={"the night": "night"},
    stands_alone=lambda ability: ability.text == "Gain 9 gold.",
    counts={"ship": "ships"},
    traits={"swift": "swift", "reach {n}": "reach {n}".format},
    nouns={"target": {"this": "self", "(a|target) ship": "ship"}},
    allows=lambda ability: not any(s.does == "never" for c in ability.clauses for s in c.steps),
    examples=["At dawn, gain 1 gold.", "When played, draw a card.", "Burn a ship."],
)


def clause(*choices, **rest):
    return Clause(tuple(tuple(map(Step, each.split(", "))) for each in choices), **rest)


def only(text, name=""):
    (ability,) = read(WORDS, text, name)
    return ability


RICH = (Condition("has 5"),)


@pytest.mark.parametrize(
    "text",
    [
        "When played, draw 2 cards.",
        "when played draw two cards",
        "WHEN THIS CARD IS PLAYED: {Draw} 2 cards!",
        "\ufeff“When Old Tom’s Map is played — draw 2 card.”\r\n",
        "Draw two cards when played.",
        "When played,\nDraw 2\ncards.",
    ],
)
def test_spelling_does_not_matter(text):
    ability = only(text, "Old Tom's Map")
    assert (ability.moment, ability.clauses) == ("played", (clause("draw 2"),))


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("Draw a card, gain 1 gold and then burn this.", [clause("draw 1, gain 1, burn self")]),
        ("Draw a card, gain 1 gold, or burn a ship.", [clause("draw 1", "gain 1", "burn ship")]),
        (
            "Either draw a card and burn this or gain 1 gold.",
            [clause("draw 1, burn self", "gain 1")],
        ),
        (
            "You may pay 2 gold to draw a card.",
            [clause("draw 1", costs=("pay 2",), is_optional=True)],
        ),
        ("If you have 5 gold, draw a card.", [clause("draw 1", conditions=RICH)]),
        (
            "Draw a card unless you have 5 gold.",
            [clause("draw 1", conditions=(Condition("has 5", is_negated=True),))],
        ),
        (
            "Gain 1 gold, then draw a card if you have 5 gold.",
            [clause("gain 1"), clause("draw 1", conditions=RICH)],
        ),
        (
            "You may burn this. When you do, draw a card.",
            [clause("burn self", is_optional=True), clause("draw 1", only_if="done")],
        ),
        (
            "If you have 5 gold, draw a card; otherwise, gain 1 gold.",
            [clause("draw 1", conditions=RICH), clause("gain 1", only_if="not done")],
        ),
        (
            "Draw a card. If you have 5 gold, draw 3 cards instead.",
            [clause("draw 3", conditions=RICH), clause("draw 1", only_if="not done")],
        ),
        (
            "Draw a card and gain 2 gold for each ship.",
            [Clause(((Step("draw 1"), Step("gain 2", "ships")),))],
        ),
        (
            "For each ship, draw a card and gain 2 gold.",
            [Clause(((Step("draw 1", "ships"), Step("gain 2", "ships")),))],
        ),
    ],
)
def test_shapes(text, clauses):
    assert only(text) == Ability(text, UNSTATED, tuple(clauses))


def test_a_condition_beside_the_moment_governs_the_whole_ability():
    ability = only("When played at night, draw a card. Gain 1 gold.")
    assert ability.conditions == (Condition("night"),)
    assert ability.clauses == (clause("draw 1"), clause("gain 1"))


@pytest.mark.parametrize(
    ("text", "moment", "is_once"),
    [
        ("Once a turn, draw a card.", USED, True),
        ("Pay 1 gold: draw a card.", USED, False),
        ("Once per turn, at dawn, draw a card.", "dawn", True),
        ("At dawn, draw a card. Do this only once each turn.", "dawn", True),
    ],
)
def test_abilities_that_are_used_or_limited(text, moment, is_once):
    ability = only(text)
    assert (ability.is_automatic, ability.moment, ability.is_once_a_turn) == (True, moment, is_once)


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("When played, gain 2 gold unless it is raining.", "played"),
        ("When played, sing. Gain 2 gold.", "played"),
        ("When played, gain 2 gold. Do this only on Sundays.", "played"),
        ("When played, gain 2 gold. Once per game.", "played"),
        ("At dawn, gain 2 gold. While it rains, gain 3 gold instead.", "dawn"),
        ("At dawn, gain 2 gold.\nDraw a card.", "dawn"),
        ("When it rains, draw a card. Gain 2 gold.", UNKNOWN),
        ("Draw a card and gain 1 gold if you have 5 gold.", UNSTATED),
        ("Draw a card and gain 1 gold or burn this.", UNSTATED),
        ("Draw a card or gain 1 gold, then burn this.", UNSTATED),
        ("If you have 5 gold, draw a card. Then burn this.", UNSTATED),
        ("Draw a card and burn this. If you have 5 gold, draw 2 cards instead.", UNSTATED),
        ("If you do, draw a card.", UNSTATED),
        ("Swift while it rains.", UNSTATED),
        ("Gain 1.5 gold.", UNSTATED),
        ("Gain -1 gold.", UNSTATED),
        ("At dawn, never.", "dawn"),
    ],
)
def test_nothing_is_guessed(text, moment):
    assert only(text) == Ability(" ".join(text.split()), moment)


@pytest.mark.parametrize(
    "text", ["During the night, draw a card.", "Draw a card during the night."]
)
def test_during_begins_a_condition(text):
    assert only(text).clauses == (clause("draw 1", conditions=(Condition("night"),)),)


def test_a_game_can_keep_a_sentence_apart_from_the_ability_before():
    abilities = read(WORDS, "At dawn, draw a card. Gain 9 gold.")
    assert [each.moment for each in abilities] == ["dawn", UNSTATED]


def test_other_abilities_still_work():
    text = "Reach 2. When it rains, sing. At dawn, gain 1 gold\nWhen played, sing."
    assert [(each.text, each.is_automatic) for each in read(WORDS, text)] == [
        ("Reach 2.", True),
        ("When it rains, sing.", False),
        ("At dawn, gain 1 gold", True),
        ("When played, sing.", False),
    ]


@pytest.mark.parametrize(("rest", "is_automatic"), [("Draw a card.", True), ("Sing.", False)])
def test_keywords_need_no_full_stop(rest, is_automatic):
    swift, reach, last = read(WORDS, "{Swift}, {Reach} 2 " + rest)
    assert (swift.text, swift.trait, reach.text, reach.trait) == (
        "{Swift}",
        "swift",
        "{Reach} 2",
        "reach 2",
    )
    assert (last.text, last.is_automatic) == (rest, is_automatic)


def test_a_name_may_be_a_word_of_the_game_or_hold_a_stop():
    assert only("Gain 1 gold.", "Gold").clauses == (clause("gain 1"),)
    assert only("Burn Boom! and draw a card.", "Boom!").clauses == (clause("burn self, draw 1"),)


def test_a_reminder_comes_with_the_nearest_phrases_that_work():
    said = list(map(str, remarks(WORDS, read(WORDS, "Swift. When played, draw a picture"))))
    assert said[:3] == [
        "Automatic: Swift.",
        "Reminder: When played, draw a picture.",
        "This would work: When played, draw a card.",
    ]


def test_any_text_is_read_with_bounded_work(monkeypatch):
    searches, search = [], Matcher._search
    monkeypatch.setattr(Matcher, "_search", lambda *args: searches.append(1) or search(*args))
    parts = ["draw a card", "burn this", "and", "or", "then", "you may", "if you do", "swift"]
    parts += ["{", "}", ".", ":", "\n", "if you have 5 gold", "²", "when played", "(", "İ", "-"]
    chance = random.Random(1)
    texts = [" ".join(chance.choices(parts, k=400)) for _ in range(20)]
    for text in [*texts, "burn this and " * 150, "swift " * 400, ("swift " * 59 + ".") * 6]:
        searches.clear()
        assert read(WORDS, text[:2000], "Burn")
        assert len(searches) < 30_000
