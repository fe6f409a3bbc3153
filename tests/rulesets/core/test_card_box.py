"""Remembered cards and decks, in both games that have them."""

import tomllib
from random import Random

import pytest

from rulesets.core.errors import Refusal
from rulesets.core.game.catalog import load_game
from saves.session import Session
from saves.transfer import import_piece
from tests.support.browser import overflowing_cards, printed
from tests.support.games import Tabletop, saved
from tests.support.listed_moves import completed
from tui.exports import export

STARTERS = [
    (key, deck) for key in ("fight", "witches-revel") for deck in load_game(key).exportable.starters
]
every_starter = pytest.mark.parametrize(
    ("key", "deck"), STARTERS, ids=[deck.name for _, deck in STARTERS]
)
JAB = '[[deck.cards]]\nname = "Jab"\nkind = "attack"\nconcentration = 1\ntime = 2\n'


def deck_file(tmp_path, body, name="Mine"):
    path = tmp_path / "deck.toml"
    path.write_text(f'format = 1\ngame = "fight"\n[deck]\nname = "{name}"\n{body}', "utf-8")
    return path


def listing(table):
    return {deck.name: {each.name: each.copies for each in deck.cards} for deck in table.decks}


@every_starter
def test_a_starter_deck_is_legal_and_says_that_it_is_not_playtested(key, deck):
    game = Tabletop(key, f"starter {deck.name}")
    assert game.ask(f"check {deck.name}") is True
    assert "Tableside's own design, not playtested" in game.table.decks[0].about
    game.invalid(f"starter {deck.name}", "already")


def test_correcting_a_card_keeps_what_is_not_mentioned():
    game = Tabletop("fight", "card attack 1 2 Jab timing=hold text=Range 1.; card attack 2 2 jab")
    (card,) = game.table.cards
    assert (card.name, card.concentration, card.timing, card.text) == ("Jab", 2, "hold", "Range 1.")


def test_a_card_that_replaces_another_takes_its_place_in_decks():
    game = Tabletop("fight", "card attack 1 2 Jab text=Old; card event Rain; deck Mine 3 Jab")
    game.invalid("card attack 1 2 Rain replaces=Jab", "already a card")
    game.do("card attack 1 2 Poke replaces=Jab")
    assert listing(game.table) == {"Mine": {"Poke": 3}}
    assert [(card.name, card.text) for card in game.table.cards] == [("Poke", ""), ("Rain", "")]


def test_a_forgotten_card_leaves_its_decks_and_a_scrapped_deck_leaves_its_cards():
    game = Tabletop("fight", "card event Rain; card event Fog; deck Mine 1 Rain; deck Mine 2 Fog")
    assert listing(game.do("forget Rain; rename-deck Mine Yours").table) == {"Yours": {"Fog": 2}}
    assert (game.do("scrap Yours").table.decks, len(game.table.cards)) == ([], 1)


def test_a_remembered_card_is_read_out_whole():
    said = Tabletop("fight", "card attack 2 3 Jab timing=hold text=Range 1.; read jab").said
    assert all(part in said for part in ("Jab", "hold", "Time 3", "6 damage", "Range 1."))


def test_show_gives_each_remembered_card_with_its_number():
    assert "Pyre (strike 4)" in Tabletop("witches-revel", "card strike 4 Pyre; show").said


def test_a_card_said_to_be_new_corrects_no_other():
    Tabletop("fight", "card event Rain").invalid("card modifier rain new=yes", "already a card")


@pytest.mark.parametrize(
    ("key", "deck"), STARTERS[::2], ids=lambda each: getattr(each, "name", each)
)
def test_cards_and_decks_are_things_whose_moves_are_accepted_from_any_seat(key, deck):
    session = Session.of(saved(key, f"starter {deck.name}; deck Mine 1 Only a Name"), "Bo")
    moves = [each for each in session.moves() if each.thing.startswith(("card", "deck"))]
    assert {"Add a card", "Edit", "Forget", "Put a copy in", "Write it up", "Scrap"} <= {
        each.label for each in moves
    }
    assert all(completed(session, each, Random(0)) for each in moves)


@pytest.mark.parametrize(
    ("key", "line", "answers"),
    [
        (
            "witches-revel",
            "card shield 0 Moat icon=Eye",
            {"Kind": "shield", "Resistance": "0", "Name": "Moat", "Icon": "Eye"}
            | {"One to a deck": "no", "Text": ""},
        ),
        (
            "fight",
            "card event Rain distance=2 text=Wet",
            {"Kind": "event", "Name": "Rain", "Distance": "2", "Text": "Wet"},
        ),
    ],
)
def test_a_cards_form_has_the_fields_of_its_kind_filled_in(key, line, answers):
    session = Session(saved(key, line))
    form = session.form(session.moves_on("card.0")[0].move)
    assert {field.label: field.answer for field in form.fields} == answers


def test_two_decks_cannot_share_a_name():
    game = Tabletop("fight", "new-deck Red; new-deck Blue")
    game.invalid("new-deck RED", "already")
    game.invalid("rename-deck Blue red", "already")


@every_starter
def test_a_deck_survives_export_and_import(library, tmp_path, key, deck):
    first = saved(key, f"starter {deck.name}; deck! {deck.name} 1 Only a Name")
    export(library, first, tmp_path / "deck.toml", deck.name)
    second = saved(key, name="Saturday")
    import_piece(second, tmp_path / "deck.toml")
    assert (second.table.cards, second.table.decks) == (first.table.cards, first.table.decks)
    assert len(tomllib.loads((tmp_path / "deck.toml").read_text("utf-8"))["deck"]["cards"]) > 10


def test_an_import_overwrites_nothing_and_repeats_no_card(tmp_path):
    campaign = saved("fight", "card attack 5 5 Jab; deck Mine 1 Jab")
    path = deck_file(tmp_path, JAB + "copies = 3\n")
    assert "is called Jab (2)" in import_piece(campaign, path)
    import_piece(campaign, path)
    assert [(card.name, card.time) for card in campaign.table.cards] == [("Jab", 5), ("Jab (2)", 2)]
    assert listing(campaign.table) == {
        "Mine": {"Jab": 1},
        "Mine (2)": {"Jab (2)": 3},
        "Mine (3)": {"Jab (2)": 3},
    }


def test_a_deck_fills_in_a_card_that_was_remembered_in_play_with_the_same_number():
    game = Tabletop("witches-revel", "strike 1 5 slag fall; strike 1 9 Spark Hymn")
    cards = {card.name: card for card in game.do("starter Furnace Choir").table.cards}
    assert (cards["Slag Fall"].icon, "Slag Fall (2)" in cards) == ("Coal", False)
    assert (cards["Spark Hymn"].value, cards["Spark Hymn (2)"].value) == (9, 2)


def test_an_import_adds_no_text_to_a_card_that_is_in_a_deck(tmp_path):
    campaign = saved("fight", "card attack 1 2 Jab; deck Old 1 Jab")
    import_piece(campaign, deck_file(tmp_path, JAB + 'text = "Range 1."'))
    assert [card.text for card in campaign.table.cards] == ["", "Range 1."]


def test_a_card_that_changes_kind_keeps_only_what_the_new_kind_has():
    (card,) = Tabletop(
        "witches-revel", "card strike 2 Moat icon=Eye text=Wet; card ward Moat"
    ).table.cards
    assert (card.kind, card.value, card.icon, card.text) == ("ward", None, "", "Wet")


def test_correcting_a_number_keeps_the_line_breaks_and_curly_quotes_of_the_text(tmp_path):
    campaign = saved("fight")
    import_piece(campaign, deck_file(tmp_path, JAB + r'text = "“Ha!”\nRange 1."'))
    campaign.do('card attack 3 2 Jab text="Ha!"↵Range 1. replaces=Jab')
    assert campaign.table.cards[0].text == "“Ha!”\nRange 1."


def test_imported_text_cannot_drive_the_terminal(tmp_path):
    campaign = saved("fight")
    body = JAB.replace("Jab", r" Jab’s\u001b \n kin") + r'text = "a\u001b[2Jb"'
    import_piece(campaign, deck_file(tmp_path, body))
    assert [(card.name, card.text) for card in campaign.table.cards] == [("Jab's kin", "a[2Jb")]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (JAB.replace("time = 2\n", ""), r"cards\[0\]: A maneuver needs"),
        (JAB + JAB.replace("Jab", "JAB"), "listed twice"),
        (JAB.replace("Jab", " "), "a name is needed"),
        (JAB + "copies = 0\n", "copies"),
        (JAB + "dammage = 3\n", "dammage"),
        ("".join(JAB.replace("Jab", f"J{n}") + "copies = 99\n" for n in range(6)), "500 cards"),
    ],
    ids=range(6),
)
def test_a_bad_deck_file_is_refused_with_its_cause(tmp_path, body, cause):
    campaign = saved("fight")
    with pytest.raises(Refusal, match=cause):
        import_piece(campaign, deck_file(tmp_path, body))
    assert campaign.table.cards == []


@pytest.mark.parametrize(
    ("key", "name", "sheets"),
    [("fight", "Darting Heron", [9, 9, 9]), ("witches-revel", "Furnace Choir", [9, 9, 5])],
)
def test_a_starter_deck_prints_at_poker_size_before_it_is_added(
    library, tmp_path, key, name, sheets
):
    export(library, saved(key), tmp_path / "deck.html", name)
    html = (tmp_path / "deck.html").read_text("utf-8")
    pages = printed(html, "A4")
    assert [len(page.cards) for page in pages if page.cards] == sheets
    assert {size for page in pages for size in page.cards} == {(63.0, 88.0)}
    assert "not playtested" in pages[0].text
    assert overflowing_cards(html) == []
