"""Editing a sheet, and keeping what has been typed."""

import pytest

from rulesets.perfect_draw.cards.abilities import printed
from saves.campaign import Campaign
from tests.support.games import saved
from tests.support.screens import window

SHEET = """
    playbook prodigy passion; baggage Debt; baggage Grief
    forge Gull warrior weak text=Squawks. look=Grey; card Zombie; card Angel ace
"""
REWORK = "left E r ! enter"
"""Adds a mark to the Gull's text."""


def mara(script=""):
    return saved("perfect-draw", f"{SHEET}; {script}", "Mara,Teo")


def sheet(campaign):
    return Campaign(campaign.folder).table.players[0]


def cards(campaign):
    return [(each.name, each.text, each.appearance) for each in sheet(campaign).cards]


def test_a_typo_in_a_backstory_is_mended_by_opening_clicking_and_typing():
    campaign = mara("jot Born at sea.↵↵Raised by guls, who taught her nothing.")
    with window(campaign) as screen:
        screen.press("down down E").click("s, who taught").press("l enter")
    assert sheet(campaign).notes == ["Born at sea.\n\nRaised by gulls, who taught her nothing."]


@pytest.mark.parametrize("keys", ["E", "enter 3"])
def test_baggage_opens_filled_in_and_takes_a_new_line(keys):
    campaign = mara()
    with window(campaign) as screen:
        screen.press(f"{keys} ctrl+j Large enter")
    assert sheet(campaign).baggage[0].text == "Debt\nLarge"


def test_homebrew_text_opens_filled_in():
    campaign = mara("homebrew keyword Spicy text=Burns.↵Twice")
    with window(campaign) as screen:
        screen.press("right" + " down" * 9 + " E . enter")
    assert sheet(campaign).keywords[0].text == "Burns.\nTwice."


def test_a_cards_pasted_paragraphs_outlast_a_rework():
    campaign = mara()
    with window(campaign) as screen:
        screen.press("left E r").paste("\r\n\r\nDives.").press("enter f  E n s enter f")
    assert cards(campaign)[0] == ("Gulls", "Squawks.\n\nDives.", "Grey")


def test_the_forge_marks_and_prices_words_as_they_are_typed_until_the_card_is_rated():
    campaign = mara()
    with window(campaign) as screen:
        words = screen.press("f Tern enter r").type("Draw 2. When this dies, sing.").words
        assert "Automatic: Draw 2 cards (Powerful 2, Consistent)." in words
        assert "Reminder: When this dies, sing (not priced)." in words
        assert "1 EP over" in words
        assert "1 EP left" in screen.press("enter p").words
        screen.press("e blocker enter f")
    card = sheet(campaign).cards[-1]
    assert (printed(card), card.powerful) == ("Blocker. Draw 2. When this dies, sing.", 1)


def test_the_cursor_goes_with_a_line_that_is_moved():
    campaign = mara()
    with window(campaign) as screen:
        assert "cannot move there" in screen.press("left > > >").text
        screen.press("< right enter").click("Move up")
    assert [name for name, *_ in cards(campaign)] == ["Zombie", "Gull", "Angel"]
    assert [each.text for each in sheet(campaign).baggage] == ["Grief", "Debt"]


@pytest.mark.parametrize("line", ["@Teo baggage Late", "xp", "reorder Gull 3", "drop Zombie"])
def test_a_reworked_card_is_finished_in_one_key_whatever_else_has_happened(line):
    campaign = mara()
    with window(campaign) as screen:
        screen.press(REWORK)
        Campaign(campaign.folder).do(line)
        assert screen.press("f").top is screen.board
    changed = [each for each in cards(campaign) if "Squawks" in each[1]]
    assert changed == [("Gull", "Squawks.!", "Grey")]


@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("forge Gull look=White replaces=Gull", ("Gull", "Squawks.!", "White")),
        ("call Gull Tern", ("Tern", "Squawks.!", "Grey")),
    ],
)
def test_two_windows_reworking_one_card_keep_both_changes(line, card):
    campaign = mara()
    with window(campaign) as screen:
        screen.press(REWORK)
        Campaign(campaign.folder).do(line)
        assert "changed elsewhere" in screen.press("f").words
        screen.press("f")
    assert cards(campaign)[0] == card


def test_a_field_changed_in_both_windows_is_named_before_it_is_replaced():
    campaign = mara()
    with window(campaign) as screen:
        screen.press(REWORK)
        Campaign(campaign.folder).do("reword Gull Dives.")
        assert "Rules text has been changed elsewhere" in screen.press("f").words
        assert cards(campaign)[0][1] == "Dives."


def test_a_card_dropped_elsewhere_is_kept_as_a_new_one():
    campaign = mara()
    with window(campaign) as screen:
        screen.press(REWORK)
        Campaign(campaign.folder).do("drop Gull")
        screen.press("f f")
    assert [name for name, *_ in cards(campaign)] == ["Zombie", "Angel", "Gull"]
    assert cards(campaign)[2] == ("Gull", "Squawks.!", "Grey")


@pytest.mark.parametrize("leaving", ["escape", ""])
def test_a_rework_outlasts_escape_and_a_closed_window(leaving):
    campaign = mara()
    with window(campaign) as screen:
        screen.press(f"{REWORK} p {leaving}")
    campaign.do("forge Gull look=White replaces=Gull")
    with window(campaign) as screen:
        assert "the draft that you left" in screen.press("left E").words
        assert "draft" not in screen.press("f E").words
    assert (cards(campaign)[0], sheet(campaign).cards[0].powerful) == (
        ("Gull", "Squawks.!", "White"),
        1,
    )


def test_a_draft_says_what_has_been_changed_since_and_can_be_discarded():
    campaign = mara()
    with window(campaign) as screen:
        screen.press(f"{REWORK} escape").line("reword Gull Dives.")
        assert "Rules text has been changed elsewhere" in screen.press("E").words
        screen.press("ctrl+r f")
    assert cards(campaign)[0][1] == "Dives."


def test_the_forge_asks_for_a_name_that_was_left_out():
    campaign = mara()
    with window(campaign) as screen:
        assert "The card needs a name" in screen.press("f enter f").text
        screen.press("Tern enter enter")
    assert sheet(campaign).cards[-1].name == "Tern"


def test_a_new_card_outlasts_escape():
    campaign = mara()
    with window(campaign) as screen:
        screen.press("f Tern enter t escape  f enter f")
    assert (sheet(campaign).cards[-1].name, sheet(campaign).cards[-1].type) == ("Tern", "item")


def test_amending_a_rework_leaves_it_a_rework():
    campaign = mara("forge Gull warrior weak text=Dives. replaces=Gull")
    with window(campaign) as screen:
        screen.press("l a s enter")
    assert [name for name, *_ in cards(campaign)] == ["Gulls", "Zombie", "Angel"]


def test_a_roll_is_not_lost_to_another_players_move():
    campaign = mara()
    with window(campaign) as screen:
        screen.press("1 a")
        campaign.do("@Teo baggage Late")
        screen.press("8 enter")
    assert campaign.table.last.total == 8 + 2 - 1


def test_an_answer_in_the_guide_is_chosen_with_the_mouse():
    campaign = saved("perfect-draw", "", "Mara")
    with window(campaign) as screen:
        assert "Three moves ahead" in screen.click("The Rogue").text
        screen.click("The Rogue").click("+1 Passion")
    assert sheet(campaign).playbook == "rogue"
