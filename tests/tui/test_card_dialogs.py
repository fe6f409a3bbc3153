"""Importing, copying and illustrating cards by keys."""

from saves.campaign import Campaign
from tests.support.cards import RED, cards_of, decks_of, picture_file, shows
from tests.support.games import saved
from tests.support.screens import window


def test_a_preview_shows_the_fault_until_the_columns_are_reassigned(tmp_path):
    campaign, path = saved(), tmp_path / "own.csv"
    path.write_text("Hex,Type,Oomph,Notes\n[/]Sting,strike,3,old\n", "utf-8")
    with window(campaign) as screen:
        screen.press("c i").paste(str(path)).press("enter")
        assert "Which column has the cards' names?" in screen.words
        assert "Row 2: A strike needs its Power" in screen.press("tab name enter").words
        screen.press("tab tab val")
        assert "1× [/]Sting · strike · value 3" in screen.words
        assert "Columns not used: “Notes”" in screen.words
        assert campaign.table.cards == []
        assert "own has 1 card" in screen.press("enter").words
    assert cards_of(campaign.table) == {"[/]Sting": {"kind": "strike", "value": 3}}


def test_cells_pasted_on_the_board_can_update_their_deck():
    campaign = saved(script="card strike 3 Dart; deck Mine 2 Dart")
    with window(campaign) as screen:
        screen.paste("Deck\tName\tType\tPower\nMine\tDart\tstrike\t5\n")
        assert "it is called Dart (2)" in screen.words
        assert "Changed: Dart" in screen.press("tab y").words
        screen.press("enter")
    assert (campaign.table.cards[0].value, decks_of(campaign)) == (5, {"Mine": {"Dart": 1}})


def test_the_preview_asks_whose_cards_they_are():
    campaign = saved("perfect-draw")
    with window(campaign) as screen:
        screen.paste("Name\tType\nEbb\tinvocation\n").press("Bo enter")
    assert [len(each.cards) for each in campaign.table.players] == [0, 1]


def test_the_editor_gives_a_card_a_picture_and_copies_it_to_another_campaign(tmp_path):
    other, campaign = saved(name="Saturday"), saved(script="card strike 3 Dart")
    with window(campaign) as screen:
        screen.press("c g").paste(str(picture_file(tmp_path))).press("enter")
        assert "It has a picture" in screen.words
        assert "In Saturday: 1 new card" in screen.press("c tab tab Sat enter").words
        screen.press("g x")
    other = Campaign(other.folder)
    assert shows(other, other.table.cards[0], RED)
    assert campaign.table.cards[0].picture == ""


def test_the_palette_gives_a_characters_card_a_picture(tmp_path):
    campaign = saved("perfect-draw", "@Bo forge Ebb invocation text=Odd")
    with window(campaign) as screen:
        screen.press("ctrl+p").type("Card picture").wait_for("Give a card its art").wait(0.3)
        screen.press("enter").wait_for("which card").press("1")
        screen.paste(str(picture_file(tmp_path))).press("enter")
    assert shows(campaign, campaign.table.players[1].cards[0], RED)
