import random

import pytest

from saves.campaign import Campaign
from saves.transfer import import_piece
from tests.support.games import saved
from tests.support.screens import SIZES, app_for, window

both_games = pytest.mark.parametrize("key", ["fight", "witches-revel"])


@both_games
def test_an_empty_editor_says_how_to_begin_and_offers_starter_decks(key):
    campaign = saved(key)
    with window(campaign) as screen:
        assert "Press s for a starter deck" in screen.press("c").words
        assert "not playtested" in screen.press("s").text
        assert "is a legal deck" in screen.press("2").text
        assert "No cards yet" in screen.press("u").words
        assert "Ann's turn" in screen.press("r escape").text
    assert len(campaign.table.decks) == 1


def test_a_card_is_written_in_a_form_and_put_in_a_new_deck():
    campaign = saved("fight")
    with window(campaign) as screen:
        screen.press("c a").type("100 Fists").press("tab gr tab 2 tab 3 tab ch tab tab 1 tab tab")
        screen.type('Say "damage=9" twice').press("enter  d n").type("Deck 2").press(
            "enter + + + -"
        )
    (card,), (deck,) = campaign.table.cards, campaign.table.decks
    assert (card.name, card.kind, card.concentration, card.time) == ("100 Fists", "grapple", 2, 3)
    assert (card.timing, card.damage, card.overcharge) == ("charged", None, 1)
    assert card.text == 'Say "damage=9" twice'
    assert (deck.name, deck.copies_of("100 Fists")) == ("Deck 2", 2)


@both_games
def test_saving_a_form_untouched_changes_no_card(key):
    campaign = saved(key)
    with window(campaign) as screen:
        screen.press("c s 1")
        before = campaign.table.cards
        screen.press("enter enter down " * len(before))
    assert campaign.table.cards == before


def test_a_form_shows_a_text_of_several_lines_and_keeps_its_line_breaks(tmp_path):
    campaign, path = saved("fight"), tmp_path / "deck.toml"
    card = r'{ name = "Rain", kind = "event", text = "Wet.\nCold." }'
    path.write_text(f'format = 1\ngame = "fight"\n[deck]\nname = "Mine"\ncards = [{card}]', "utf-8")
    import_piece(campaign, path)
    with window(campaign) as screen:
        assert screen.press("c enter").top.rows["text"].answer == "Wet.\nCold."
        screen.press("y enter")
    assert [(each.name, each.text) for each in campaign.table.cards] == [("Rainy", "Wet.\nCold.")]


def test_a_form_renames_a_card_and_clears_its_text():
    campaign = saved("witches-revel", "card strike 4 Pyre text=Hot; deck Mine 2 Pyre")
    with window(campaign) as screen:
        screen.press("c enter s up ctrl+u enter")
    assert [(card.name, card.value, card.text) for card in campaign.table.cards] == [
        ("Pyres", 4, "")
    ]
    assert campaign.table.decks[0].copies_of("Pyres") == 2


@pytest.mark.parametrize("text", ['"Burn"', 'A 6" wand, single=yes', '"', 'Say ""'])
def test_quotes_in_a_card_stay_as_typed(text):
    campaign = saved("witches-revel")
    with window(campaign) as screen:
        screen.press("c a").type(f"Ash {text}").press("tab tab 1 up up up").type(text)
        screen.press("enter d n").type(f"My {text}").press("enter +")
    (card,), (deck,) = campaign.table.cards, campaign.table.decks
    assert (card.name, card.text, card.single) == (f"Ash {text}", text, False)
    assert (deck.name, deck.cards[0].name) == (f"My {text}", card.name)


def test_a_form_corrects_the_capitals_of_a_name():
    campaign = saved("witches-revel", "card strike 4 pyre; deck Mine 2 pyre")
    with window(campaign) as screen:
        screen.press("c enter ctrl+u Pyre enter")
    assert (campaign.table.cards[0].name, campaign.table.decks[0].cards[0].name) == ("Pyre", "Pyre")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("pyre tab tab 1", "already a card called"),
        ("Ash tab tab four", "whole number"),
        ("Ash", "needs its Power"),
        ("tab tab 3", "card's name"),
    ],
)
def test_a_form_that_is_refused_stays_open_and_names_the_cause(keys, cause):
    campaign = saved("witches-revel", "card strike 4 Pyre")
    with window(campaign) as screen:
        assert cause in screen.press(f"c a {keys} enter").words
        assert "New card" in screen.text
    assert [(card.name, card.value) for card in campaign.table.cards] == [("Pyre", 4)]


def test_a_copy_too_many_is_refused_with_the_rule_and_can_be_forced():
    with window(saved("witches-revel", "card ward Moat; deck Mine 1 Moat")) as screen:
        assert "may hold 1 copy of Moat. Press !" in screen.press("c +").words
        assert "2 copies of Moat, where the limit is 1" in screen.press("!").words


def test_a_deck_is_printed_exported_and_imported_from_the_editor(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    campaign = saved("fight", "starter Darting Heron; starter Patient Ox")
    with window(campaign) as screen:
        screen.press("c tab P ctrl+s enter o enter")
        (page,), (file,) = tmp_path.glob("*.html"), tmp_path.glob("*.toml")
        assert (
            "Patient Ox (2) is a legal deck"
            in screen.press("i").type(file.name).press("enter").words
        )
    assert page.read_text("utf-8").count("Millstone") >= 2


def test_a_change_in_the_editor_reaches_the_state_file_even_on_a_quick_exit():
    campaign = saved("fight", "event Hailstorm")
    with window(campaign) as screen:
        screen.press("c d n").type("Storms").press("enter")
    assert 'name = "Storms"' in (campaign.folder / "state.toml").read_text("utf-8")


def test_the_editor_follows_another_window():
    campaign = saved("fight")
    with window(campaign) as screen:
        screen.press("c")
        Campaign(campaign.folder).do("event Hailstorm")
        assert "1 card remembered" in screen.wait_for("Hailstorm").text


@both_games
@pytest.mark.parametrize("size", [(80, 24), (60, 18)], ids=str)
def test_random_keys_never_crash_the_editor(key, size):
    rng = random.Random(size[0])
    keys = [*"axsdur+-!12n/", "enter", "enter", "tab", "down", "up", "right", "escape"]
    with window(saved(key, f"deck [/] 1 {'魔女' * 40}"), size) as screen:
        editor = screen.press("c").top
        for _ in range(120):
            if screen.top is not editor:
                editor = screen.press("c").top
            screen.press(rng.choice(keys))
            assert size != (80, 24) or screen.cut_off == []
        assert screen.app.is_running


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_editor_with_two_decks(snap_compare, size):
    campaign = saved("witches-revel", "starter Furnace Choir; starter Midnight Minuet")
    assert snap_compare(app_for(campaign), ["c", *["down"] * 4], size)
