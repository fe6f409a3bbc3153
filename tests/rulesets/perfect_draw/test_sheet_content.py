import pytest

from rulesets.perfect_draw.cards.content import premades
from rulesets.perfect_draw.sheet import content
from rulesets.perfect_draw.state.character import PLAYBOOKS, slug
from tests.support.games import Tabletop

STARTS = {
    "resolved": (2, -1, 1, ""),
    "prodigy": (1, 2, -1, ""),
    "glowing": (-1, 1, 2, ""),
    "rogue": (0, 2, 0, "A Trick Up Your Sleeve"),
    "ally": (0, 0, 2, "Normal Everyday Life"),
    "spirit": (2, 0, 0, "Unusual Origin"),
    "medium": (2, 1, -1, "Storm Conduit"),
    "destined": (1, 1, 0, "Mark of Destiny"),
    "idealist": (1, 0, 1, "The Thing I Believe In"),
    "turncoat": (0, 1, 1, "My Dark Past"),
}


def test_there_are_10_playbooks_of_7_abilities_each_with_its_own_name():
    assert [len(content.playbook(each).ability) for each in PLAYBOOKS] == [7] * 10
    assert len({each.id for each in content.all_abilities()}) == 70


def test_there_are_8_general_moves_of_which_6_are_rolled_and_8_combat_moves():
    moves = content.moves().values()
    general = [move for move in moves if not move.in_duel]
    assert (len(general), sum(bool(move.stat) for move in general), len(moves)) == (8, 6, 16)


def test_there_are_4_advancements_with_6_picks_and_5_major_ones():
    advancements = content.growth().advancement
    assert [each.times for each in advancements if each.times] == [2, 1, 1, 2]
    assert [each.major_times for each in advancements if each.major_times] == [1] * 5


@pytest.mark.parametrize("playbook", PLAYBOOKS)
def test_a_playbook_gives_its_stats_its_staple_and_any_fixed_ability(playbook):
    passion, skill, friendship, fixed = STARTS[playbook]
    (mara,) = Tabletop("perfect-draw", f"playbook {playbook} skill", "Mara").table.players
    assert (mara.passion, mara.skill, mara.friendship) == (passion, skill + 1, friendship)
    assert [each.name for each in mara.abilities] == [fixed] * bool(fixed)
    assert [each.base for each in mara.staples] == [playbook]


def test_every_reference_between_abilities_names_something():
    abilities = list(content.all_abilities())
    ids = {each.id for each in abilities}
    asked = [question.what for each in abilities for question in each.choices]
    assert len(asked) == len(set(asked))
    for each in abilities:
        assert not each.needs or slug(each.needs) in ids
        assert all(question.extends in ("", *asked) for question in each.choices)
        for edge in each.edges:
            assert set(edge.moves) <= {*content.moves(), *ids, "tension", "story"}
            assert {edge.needs, edge.marks} <= {"", *asked}


def test_with_strong_warriors_at_0_ep_only_three_premades_miss_their_budget():
    session = Tabletop("perfect-draw", "", "Mara", rules=["strong-warrior-ep=0"])
    left = {}
    for card in (each.card for each in premades().values()):
        rating = f"powerful={card.powerful} versatile={card.versatile} weakness={card.weakness}"
        line = f"cost {card.type} {card.strength or ''} {rating} {'consistent' * card.consistent}"
        left[card.name] = session.ask(line)
    # Demon Lord adds up at 0: it is under only against the 2 EP printed beside it.
    assert {name: ep for name, ep in left.items() if ep} == {
        "Warlock": -2,
        "Winds of Change": 2,
        "Perilous Beast": 1,
    }


def test_the_reference_finds_a_name_or_any_words_and_includes_homebrew():
    session = Tabletop("perfect-draw", "homebrew keyword Echo text=Happens twice", "Mara")
    assert session.do("lookup plot armour").said.startswith("Plot Armour (ability, The Destined)")
    assert "Zombie" in session.do("lookup graveyard playable").said
    assert "2 EP over, as printed" in session.do("lookup Warlock").said
    assert "Happens twice" in session.do("lookup echo").said
    session.invalid("lookup zzz", "Nothing in the rules")
