from collections import Counter

import pytest

from rulesets.core.errors import Invalid
from rulesets.perfect_draw.cards import content
from rulesets.perfect_draw.cards.effects import as_phrase, faults, parse
from rulesets.perfect_draw.cards.vocabulary import COMMON, TRAITS
from rulesets.perfect_draw.cards.wording import describe

DO_NOT_ADD_UP = {"warlock": -2, "demon-lord": 2, "winds-of-change": 2, "perilous-beast": 1}
BASE_EP = {"Weak warrior": 3, "Normal warrior": 2, "Normal item": 3, "Strong item": 1}


def test_there_are_12_keywords_and_12_generic_and_10_playbook_staples():
    assert len({keyword.name for keyword in content.keywords()}) == 12
    assert (len(content.generic_staples()), len(content.staples())) == (12, 22)


def test_the_48_premades_are_28_warriors_8_items_and_12_invocations():
    types = Counter(each.card.type for each in content.premades().values())
    assert types == {"warrior": 28, "item": 8, "invocation": 12}


@pytest.mark.parametrize("key", content.premades())
def test_a_premade_spends_exactly_its_printed_ep_unless_it_is_one_of_four(key):
    premade = content.premades()[key]
    assert premade.left == DO_NOT_ADD_UP.get(key, 0)


def test_printed_bases_follow_the_table_but_for_strong_warriors():
    strong = []
    for each in content.premades().values():
        if each.card.kind == "Strong warrior":
            strong.append(each.printed_ep)
        else:
            assert each.printed_ep == (BASE_EP | {"Invocation": 3})[each.card.kind]
    assert sorted(strong) == [0, 0, 0, 0, 2]


def test_every_published_or_offered_effect_can_be_read_described_and_written_again():
    cards = [*content.staples().values(), *(each.card for each in content.premades().values())]
    for phrase in [*COMMON, *TRAITS, *(phrase for card in cards for phrase in card.effects)]:
        effect = parse(phrase)
        assert describe([phrase])[0] in "{ABCDEFGHIJKLMNOPQRSTUVWXYZ"
        assert parse(as_phrase(effect.choices)).choices == effect.choices


def test_a_fresh_card_shares_nothing_with_the_content():
    content.fresh(content.premades()["prince"].card).effects.append("blocker")
    assert content.premades()["prince"].card.effects == ["pressure 1"]


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("Piercer=2", "{Piercer} 2"),
        ("each-turn create weak 2", "As your turn starts, create 2 {Weak} warriors."),
        ("may lose-life 1 then draw 2", "You may lose 1 life, then draw 2 cards."),
        ("grant sniper 2 my-warriors this-turn", "Give your warriors {Sniper} 2 this turn."),
    ],
)
def test_an_effect_reads_as_card_text(phrase, text):
    assert describe([phrase]) == text


@pytest.mark.parametrize(
    ("phrase", "message"),
    [
        ("drwa 2", "Did you mean draw"),
        ("draw warrior", "does not belong after draw"),
        ("draw 2 3", "does not belong after draw"),
        ("draw 0", "from 1 to 9"),
        ("blocker 2", "does not belong after blocker"),
        ("grant warrior", "Say what to grant"),
        ("in-play draw 1", "After in-play"),
        ("in-play strengthen warrior", "name a group"),
        ("", "no effect"),
    ],
)
def test_a_bad_effect_is_refused_with_its_cause(phrase, message):
    with pytest.raises(Invalid, match=message):
        parse(phrase)
    assert len(list(faults(["draw 1", phrase]))) == 1
