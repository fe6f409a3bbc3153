"""Sheets, characters and decks as people write them."""

import pytest

from rulesets.core.errors import Refusal
from rulesets.perfect_draw.cards.abilities import effects_of
from rulesets.perfect_draw.cards.effects import parse
from rulesets.perfect_draw.sheet import content
from saves.transfer import import_piece
from tests.support.games import saved

HEAD = "Name: Oda\nPlaybook: The Rogue\n"
MEBIBYTE = 2**20


def pasted(text, name="Moths"):
    campaign = saved("perfect-draw", players="", name=name)
    import_piece(campaign, text)
    return campaign.table.players[0]


@pytest.fixture
def imported(tmp_path):
    def bring_in(game, text, **setup):
        campaign = saved(game, **setup)
        (file := tmp_path / "piece.toml").write_text(
            f'format = 1\ngame = "{game}"\n{text}', "utf-8"
        )
        import_piece(campaign, file)
        return campaign.table

    return bring_in


@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize(
    "deck", ["Deck Archetype", "Archetype", "Archetype/Deck Name", "Deck Theme"]
)
def test_headings_may_be_worded_in_other_ways(deck, case):
    oda = pasted(
        f"{HEAD}{case('Playbook Abilities')}:\n- A Trick Up Your Sleeve\n{case(deck)}: Moths\n"
        f"{case('Deck Gimmick')}: They swarm\n{case('Deck List')}:\nZombie\n"
    )
    assert (oda.deck_name, oda.gimmick, oda.notes) == ("Moths", "They swarm", [])
    assert [(each.name, each.playbook) for each in oda.abilities] == [
        ("A Trick Up Your Sleeve", "rogue")
    ]
    assert [each.name for each in oda.cards] == ["Zombie"]


def test_bbcode_is_dropped_and_a_name_in_brackets_is_not():
    oda = pasted(
        "[B]Name:[/b] [color=#f00]Oda[/color]\n[b][u]Playbook[/u][/b]: The Rogue\n[b]Baggage:[/b]\n"
        "[list]\n[*]Lost a bet\n[*]Hates rain\n[/list]\n[b]Cards:[/b]\n[Center] (Item/Weak) Draw 1."
    )
    assert (oda.name, oda.playbook, oda.notes) == ("Oda", "rogue", [])
    assert [each.text for each in oda.baggage] == ["Lost a bet", "Hates rain"]
    assert [each.name for each in oda.cards] == ["Center"]


@pytest.mark.parametrize(
    "line",
    [
        "Ash Moth (Ace) - Strong Warrior - Overwhelm",
        "- Ash Moth – Ace – Warrior – Strong – Overwhelm",
        "1. ★ Ash Moth | Warrior/Strong | Overwhelm",
        "Ash Moth (Ace): warrior (strong). Overwhelm",
        "Ash Moth (Ace) [Strong Warrior] Overwhelm",
        "Ash Moth (Ace) (Strong Warrior) - Overwhelm",
    ],
)
def test_cards_may_be_written_one_to_a_line(line):
    oda = pasted(
        f"{HEAD}Cards:\n{line}\nZombie\nLast Light - Invocation - Draw 2 cards.\nOdd - one"
    )
    moth, zombie, light = oda.cards
    assert (moth.name, moth.kind, moth.ace) == ("Ash Moth", "Strong warrior", True)
    assert (moth.text, effects_of(moth)) == ("Overwhelm", [parse("overwhelm")])
    assert (zombie.name, light.name, light.text) == ("Zombie", "Last Light", "Draw 2 cards.")
    assert oda.notes == ["Odd - one"]


def test_a_sheet_of_a_mebibyte_is_read_whole_and_one_byte_more_is_refused():
    opening = f"{HEAD}Age: "
    text = opening + "x" * (MEBIBYTE - len(opening))
    assert "".join(pasted(text).notes).count("x") == MEBIBYTE - len(opening)
    with pytest.raises(Refusal, match="the limit is 1 MiB"):
        pasted(text[:-1] + "é", "Another")


@pytest.mark.parametrize("heading", ["Baggage:", "Staples:", "Cards:", "Inventory & More:"])
def test_a_list_that_is_too_long_is_refused(heading):
    with pytest.raises(Refusal, match="the limit is 500 entries"):
        pasted(f"{HEAD}{heading}\n" + "• Moth\n" * 2_000)


def test_a_letter_keeps_a_hundred_marks_at_most():
    (note,) = pasted(f"{HEAD}Age: q" + "\u0301\u0323" * 5_000).notes
    assert len(note) == len("Age: q") + 100


def test_a_perfect_draw_character_needs_no_id_and_names_what_is_in_the_book(imported):
    (oda,) = imported(
        "perfect-draw",
        '[character]\nname = "Oda"\nplaybook = "The Rogue"\n"Deck Name" = "Moths"\nnotes = "Tall"\n'
        'baggage = ["Lost a bet", {text = "Hates rain", serious = true}]\n'
        'abilities = ["a trick up your sleeve", "Whistling"]\ncards = ["zombie"]\n',
        players="",
    ).players
    book = content.playbook("rogue")
    assert (oda.id, oda.playbook, oda.deck_name, oda.notes) == ("p1", "rogue", "Moths", ["Tall"])
    assert (oda.passion, oda.skill, oda.friendship) == (book.passion, book.skill, book.friendship)
    assert [(each.text, each.serious) for each in oda.baggage] == [
        ("Lost a bet", False),
        ("Hates rain", True),
    ]
    assert [each.playbook for each in oda.abilities] == ["rogue", None]
    assert [(each.name, each.type) for each in oda.cards] == [("Zombie", "warrior")]


def test_a_divergence_character_needs_no_id_and_may_give_skills_as_a_table(imported):
    (oda,) = imported(
        "divergence",
        '[character]\nname = "Oda"\nskills = {Climbing = 3}\n'
        'arcana = [{name = "Veil", magic = "The Dark", level = 1}]\n',
        players="",
    ).players
    assert [(each.name, each.cards) for each in oda.skills] == [("Climbing", 3)]
    assert (oda.arcana[0].magic, len(oda.deck)) == ("dark", 42)


@pytest.mark.parametrize("game", ["witches-revel", "fight"])
def test_a_deck_may_list_names_alone(imported, game):
    text = '[deck]\nname = "Mine"\ncards = ["Jab", "Axe", "jab", {name = "Mace", copies = "2"}]\n'
    (deck,) = imported(game, text).decks
    assert [(each.name, each.copies) for each in deck.cards] == [
        ("Jab", 2),
        ("Axe", 1),
        ("Mace", 2),
    ]
