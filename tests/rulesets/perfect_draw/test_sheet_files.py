"""Characters as text sheets, TOML and printed pages."""

import re
import textwrap
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rulesets.core.errors import Invalid, Refusal
from rulesets.core.game.perform import alter
from rulesets.perfect_draw.cards.abilities import effects_of
from rulesets.perfect_draw.cards.content import premades, staples
from rulesets.perfect_draw.game import GAME
from rulesets.perfect_draw.sheet.content import all_abilities
from rulesets.perfect_draw.sheet.text.reading import read_sheets
from rulesets.perfect_draw.sheet.text.writing import write_sheet
from saves.transfer import import_piece
from tests.support.browser import overflowing_cards, printed
from tests.support.games import Tabletop, saved
from tui.exports import export

NELL = (Path(__file__).parent / "sheets" / "nell.txt").read_text(encoding="utf-8")
HEAD = "Name: X | Playbook: Rogue\nSTATS: PAS 0 SKI 3 FRI 0\n"
VETERAN = """
    playbook rogue skill; rename [/] Zoë: the 2nd; ability Sideboard; ability Thieves' Tools
    baggage Owes Rex, again; baggage The fire serious; baggage Old wound serious
    overcome Old wound conditions=3 benefit=1; set p1.advances 6; xp 2; set p1.next-roll 1
    advance ability Normal Everyday Life; advance stat skill; advance staple Augury
    advance major ability My Dark Past; pick career Chef, mostly; mark career; set p1.prep 2
    terrible victim Teo thing=Sold his deck; staple Fireball; call Fireball Flambé
    homebrew staple Taste does=draw 1 then discard 1; homebrew keyword Spicy text=Burns twice.
    homebrew ability Mise en Place text=Ready for anything. bonus=1 stat=skill boxes=2
    roll! thieves-tools 2 baggage=b2; card Angel ace; card Invoke Duel; card Scout for=sideboard
    forge Soup item weak does=each-turn gain-life 1 text=Simmers (slowly) powerful=2 gimmick
    forge! Prince warrior strong does=blocker powerful=3 look=A tall hat
    archetype [/]; gimmick Slow cooking; baggage [redacted]
    carry Pots, pans; carry Knife; jot Aged 19.
"""


def read(text):
    (draft,) = read_sheets(text)
    return draft.character


def without_brackets(text):
    return re.sub(r"\[([^\[\]]{3,})\]", r"\1", text)


def phrases(card):
    return [each.phrase for each in effects_of(card)]


def test_a_run_on_sheet_is_read_whole():
    (draft,) = read_sheets(NELL)
    nell = draft.character
    assert (nell.name, nell.playbook) == ('Dr. Nell "Sparks" O\'Hara: Inventor', "resolved")
    assert (nell.passion, nell.skill, nell.friendship, nell.xp, nell.level) == (2, -1, 2, 1, 1)
    assert [(each.text, each.serious) for each in nell.baggage] == [
        ('Sued by "The Board"', False),
        ("Her lab burned down", True),
    ]
    assert [each.id for each in nell.abilities] == [
        "when-trainers-eyes-meet",
        "pet-cards",
        "headstrong-luck",
    ]
    assert [(each.name, each.base) for each in nell.staples] == [
        ("Overclock", "resolved"),
        ("Salve", "salve"),
        ("Zap", "fireball"),
    ]
    assert [(each.name, each.kind, each.ace, phrases(each)) for each in nell.cards] == [
        ("Dynamo MK. IV", "Strong item", True, ["remind", "in-play remind"]),
        ("Arc... or so she says", "Invocation", False, ["draw 2 me", "followup"]),
        ("Unit 7: Rusty", "Normal warrior", False, ["blocker"]),
        ("Prince", "Normal warrior", False, ["pressure 1"]),
    ]
    assert nell.cards[0].appearance == "A brass drum (dented)"
    assert (nell.deck_name, nell.inventory) == ("House of Sparks", ["Goggles", "Spanner", "$1,000"])
    assert (nell.notes, draft.remarks) == ([], [])


RETYPINGS = {
    "no brackets": lambda text: without_brackets(text.replace("[Overclock] Tension:", "Overclock")),
    "one line": lambda text: " ".join(text.split()),
    "no bullets": lambda text: text.replace("• ", ""),
    "a line each": lambda text: re.sub(
        " (?=GIMMICK|STAPLES|CARDS)", "\n", text.replace(" •", "\n-")
    ),
    "bold": lambda text: re.sub(r"\b([A-Z]{4,}:?)", r"**\1**", text),
    "quoted in a fence": lambda text: f"```\n{textwrap.indent(text, '> ')}```",
    "italics": lambda text: re.sub(r"(?m)^(STATS|BAGGAGE|ABILITIES|DECK:)", r"*\1*", text),
    "escaped": lambda text: re.sub(r"([][{}+])", r"\\\1", text),
    "dashes": lambda text: text.replace("•", "-"),
    "small letters": str.lower,
    "capitals": str.upper,
    "wrapped": lambda text: "\n".join(textwrap.fill(line, 72) for line in text.splitlines()),
}


@pytest.mark.parametrize("change", RETYPINGS)
def test_a_retyped_sheet_reads_the_same(change):
    def gist(character):
        staples = [(each.name, each.base) for each in character.staples]
        abilities = [each.id for each in character.abilities]
        return repr(replace(character, abilities=abilities, staples=staples)).casefold()

    assert gist(read(RETYPINGS[change](NELL))) == gist(read(NELL))


def test_a_sheet_wrapped_at_any_width_reads_the_same():
    veteran = write_sheet(Tabletop("perfect-draw", VETERAN, "Mara").table.players[0])
    for text in (veteran, NELL.replace("Goggles", "Brass Welding Goggles, Spare Deck Box")):
        for width in range(40, 101, 3):
            fill = textwrap.TextWrapper(width, break_on_hyphens=False).fill
            assert read("\n".join(map(fill, text.splitlines()))) == read(text), width


def test_a_level_without_its_advancements_is_reported():
    (draft,) = read_sheets(NELL.replace("Lvl: 1", "Lvl: 3"))
    assert ["which advancements" in remark for remark in draft.remarks] == [True]


@pytest.mark.parametrize(
    "advances",
    [
        ["stat skill", "stat passion"],
        ["staple Salve", "ability Sideboard"],
        ["ability Pet Cards", "stat skill", "staple Salve", "major ability Trade Binder"],
        ["stat skill", "stat skill", "staple Salve", "major staple Silence", "ace"],
    ],
)
def test_advancements_are_worked_out_from_what_a_sheet_has_gained(advances):
    start = """
        playbook rogue skill; ability Thieves' Tools; ability Extra Prepared; staple Augury
        staple Fireball; card Angel ace; set p1.advances 5
    """
    session = Tabletop("perfect-draw", start, "Mara")
    session.do("; ".join(f"advance {each}" for each in advances))
    session.do("card Prince ace" * ("ace" in advances))
    played = session.table.players[0]
    (draft,) = read_sheets(re.sub("• Advancements taken.*", "", write_sheet(played)))
    assert sorted(draft.character.taken) == sorted(played.taken)
    assert ["worked out" in remark for remark in draft.remarks] == [True]


@pytest.mark.parametrize(("level", "taken"), [(1, []), (2, ["stat"]), (5, ["stat", "stat"])])
def test_no_more_advancements_are_used_up_than_the_level_and_the_limits_allow(level, taken):
    assert read(HEAD.replace("PAS 0", f"PAS 5 Lvl {level}")).taken == taken


def test_what_cannot_be_placed_is_kept_in_the_notes_and_reported():
    text = (
        NELL.replace("The Resolved", "The Baker")
        .replace("(Lvl: 1)", "(Lvl: 1) Luck: 4")
        .replace("(Item/Strong)", "(Item/Huge)")
        .replace("• [Prince] (Warrior/Normal)", "• Mystery (Trap)")
        .replace("[ ] Is half", "[x] Is half")
    )
    (draft,) = read_sheets(f"Our Friday game\n{text}\nAge: 31")
    for stray in (
        "Our Friday game",
        "The Baker",
        "Luck: 4",
        "Huge",
        "Mystery",
        "half your",
        "Age: 31",
    ):
        assert any(stray in note for note in draft.character.notes), stray
        assert any(stray in remark for remark in draft.remarks), stray


def test_unknown_abilities_and_changed_staples_become_homebrew():
    (draft,) = read_sheets(
        HEAD + "ABILITIES\nSecond Wind: Shrug it off.\nSideboard: Three more.\n"
        "STAPLES: Sneer, Fireball: Deal 3 damage to an opponent."
    )
    character = draft.character
    assert [(each.name, each.playbook) for each in character.abilities] == [
        ("Second Wind", None),
        ("Sideboard", "rogue"),
    ]
    assert [(each.base, phrases(each)) for each in character.staples] == [
        ("rogue", ["fumble opponent"]),
        ("", ["damage 3 opponent"]),
    ]
    assert len(draft.remarks) == 3


def test_everything_in_the_book_is_known_by_its_name_alone():
    abilities, cards = list(all_abilities()), [each.card for each in premades().values()]
    listing = (abilities, staples().values(), cards)
    sections = zip(("ABILITIES", "STAPLES", "CARDS"), listing, strict=True)
    character = read(
        HEAD + "\n".join(f"{key}: {', '.join(e.name for e in each)}" for key, each in sections)
    )
    assert [each.id for each in character.abilities] == [each.id for each in abilities]
    assert (character.staples, character.cards) == (list(staples().values()), cards)


def test_several_sheets_can_be_pasted_at_once():
    assert [len(each.character.cards) for each in read_sheets(NELL + HEAD + NELL)] == [4, 0, 4]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear diary,\nnothing.", "not a Perfect Draw! text sheet"),
        (HEAD + "BAGGAGE:" + " [ ] x" * 501, "500"),
    ],
    ids=["other text", "too many"],
)
def test_what_is_no_sheet_is_refused_with_the_cause(text, cause):
    with pytest.raises(Invalid, match=cause):
        read_sheets(text)


def add_sheets(text, table, play):
    for character, _ in GAME.exportable.read_text(text):
        GAME.exportable.add(table, play, character)


PIECES = st.sampled_from(
    [*re.findall(r"\S+\s*", NELL), "\n", "[", "]", "[Effects: draw 99]", "x" * 500]
)


@given(st.lists(PIECES | st.text(max_size=4), max_size=60))
def test_any_jumble_is_imported_or_refused_and_what_is_imported_can_be_exported(pieces):
    tree = Tabletop("perfect-draw", "", "").last.tree
    text = HEAD + "".join(pieces)
    outcome = alter(GAME, tree, partial(add_sheets, text))
    assert read_sheets(write_sheet(outcome.table.players[0]))[0].character.name == "X"


@given(
    st.lists(st.tuples(st.integers(0, 1200), st.integers(0, 40), PIECES | st.text()), max_size=6)
)
def test_a_sheet_damaged_anywhere_is_imported_or_refused_with_a_reason(edits):
    text = NELL.replace("Lvl: 1", "Lvl: 6")
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    tree = Tabletop("perfect-draw", "", "").last.tree
    try:
        outcome = alter(GAME, tree, partial(add_sheets, text))
    except Invalid:
        return
    character = outcome.table.players[0]
    again = read(write_sheet(character))
    assert (again.level, again.taken) == (character.level, character.taken)


@pytest.mark.parametrize("suffix", [".txt", ".toml"])
def test_a_character_survives_export_and_import(library, tmp_path, suffix):
    campaign = saved("perfect-draw", VETERAN, "Mara")
    (tmp_path / "nell.txt").write_bytes(b"\xef\xbb\xbf" + NELL.replace("\n", "\r\n").encode())
    assert "2 baggage, 3 abilities, 3 staples and 4 cards" in import_piece(
        campaign, tmp_path / "nell.txt"
    )
    for seat in ("p1", "p2"):
        export(library, campaign, tmp_path / f"{seat}{suffix}", seat)
        import_piece(campaign, tmp_path / f"{seat}{suffix}")
        old, new = campaign.table.player(seat), campaign.table.players[-1]
        assert new == replace(old, id=new.id, name=f"{old.name} (2)")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Sideboard"', '"Sidebord"', r"abilities\[1\].name: The Rogue has no ability"),
        ('"blocker"', '"blokker"', r"cards\[3\].effects"),
        ('"Flambé"', '" "', r"staples\[2\].name"),
        ('strength = "weak"', "", r"cards\[2\].strength"),
    ],
)
def test_a_mistyped_toml_character_is_refused_by_its_key(library, tmp_path, old, new, cause):
    campaign, path = saved("perfect-draw", VETERAN, "Mara"), tmp_path / "mara.toml"
    export(library, campaign, path, "p1")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(Refusal, match=cause):
        import_piece(campaign, path)
    assert len(campaign.table.players) == 1


@pytest.fixture
def page(library, tmp_path):
    long_card = f'forge "<b>Epic</b>" invocation text={"A long and winding rule. " * 30}'
    cards = "".join(f"; card {key}" for key in list(premades())[:12])
    campaign = saved("perfect-draw", f"{VETERAN}; {long_card}{cards}", "Mara")
    export(library, campaign, tmp_path / "mara.html", "p1")
    return (tmp_path / "mara.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_sheet_prints_with_its_cards_at_poker_size_nine_to_a_page(page, paper):
    pages = printed(page, paper)
    # 17 in the deck, 4 staples and 1 in the sideboard.
    assert [each.cards for each in pages if each.cards] == [[(63.0, 88.0)] * n for n in (9, 9, 4)]
    assert all(each.cut_marks for each in pages if each.cards)
    text = " ".join(each.text for each in pages)
    assert all(words in text for words in ("The fire (serious)", "Sold his deck", "<b>Epic</b>"))


def test_long_text_fits_its_card(page):
    assert overflowing_cards(page) == []
