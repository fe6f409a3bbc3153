"""Long text: editing it, its line breaks, and its drafts."""

import pytest

from rulesets.core.actions.moves import Move
from rulesets.core.common.actions import note
from saves.campaign import Campaign
from saves.journal import as_markdown
from saves.session import Session
from tests.support.games import saved
from tests.support.processes import run
from tests.support.screens import window

STORY = 'She said "go".\n\nSo he went; pass it on.'


def test_a_note_is_written_at_full_speed_and_keeps_its_paragraphs():
    campaign = saved()
    with window(campaign) as screen:
        screen.press("n one ctrl+j twx backspace o enter s 1 4 enter n").paste(STORY).press("enter")
    said = [step.text for step in Campaign(campaign.folder).story()][:3]
    assert said == [f"Note: {STORY}", "Ann strikes lane 1 for 4.", "Note: one\ntwo"]
    assert "one\\\n  two" in as_markdown(campaign)


@pytest.mark.parametrize("line", ["note a↵↵b", 'note "a\n\nb"', 'note "a\r\n\r\nb"'])
def test_a_typed_line_can_hold_line_breaks(line):
    campaign = saved(script="note first")
    run("do", campaign.name, line, f"amend 1 {line}")
    assert [step.text for step in Campaign(campaign.folder).story()][:2] == ["Note: a\n\nb"] * 2


def test_a_line_break_in_a_name_is_a_space():
    assert saved(script="rename Ann↵Marie").table.players[0].name == "Ann Marie"


def test_a_typo_in_an_old_note_is_mended_without_retyping_it():
    campaign = saved()
    Session(campaign).do(Move(note, text=STORY.replace("went", "wnt")))
    campaign.do("pass")
    with window(campaign) as screen:
        screen.press("l down a" + " ctrl+left" * 6 + " right e enter")
    assert list(campaign.story())[1].text == f"Note: {STORY}"


def test_a_step_opens_as_a_form_on_the_table_as_it_was():
    campaign = saved(script="strike 1 4 Pyre; pass; stitch 1 strike 2")
    with window(campaign) as screen:
        assert "→ Ann strikes lane 1 for 4 with Pyre" in screen.press("l end up a").words
        screen.press("tab 6 enter")
    assert campaign.table.players[0].power == 6 + 2


def test_a_draft_outlasts_escape_and_a_closed_window_until_it_is_entered():
    campaign = saved()
    with window(campaign) as screen:
        screen.press("n half escape p n").type(" a thought")
    with window(campaign) as screen:
        assert "the draft that you left" in screen.press("n").words
        assert "half a thought" not in screen.press("enter n").top.row.answer
    assert next(campaign.story()).text == "Note: half a thought"


def test_a_draft_can_be_discarded():
    with window(saved()) as screen:
        assert screen.press("n oops escape n ctrl+r escape n").top.row.answer == ""


def test_a_typed_line_with_prose_outlasts_a_closed_window():
    campaign = saved()
    with window(campaign) as screen:
        screen.press(":").type("note half")
    with window(campaign) as screen:
        screen.press(": enter : escape")
    assert next(campaign.story()).text == "Note: half"


def test_a_draft_is_offered_only_to_its_own_seat(library):
    campaign = saved()
    with window(campaign, viewer="p1") as screen:
        screen.press("* 1 butler")
    for viewer, sees in (("p2", False), ("p1", True)):
        with window(campaign, viewer=viewer) as screen:
            assert ("butler" in screen.press("* 1").text) == sees
    with window(campaign) as screen:
        screen.press(":").type("@Ann secret gardener")
    assert not any("gardener" in each.read_text() for each in library.root.rglob("*.toml"))


def test_a_secret_is_written_edited_and_read_by_keys_and_never_recalled():
    campaign = saved(script="pass")
    with window(campaign, viewer="p2") as screen:
        assert "1. the butler!" in screen.press("* 1 the space butler enter * 2 ! enter * 3").words
        screen.line("amend 2 secret the cook")
        assert "cook" not in screen.press(": up").text


def test_two_windows_editing_one_card_keep_both_changes():
    campaign = saved(script="card strike 4 Pyre text=Hot")
    with window(campaign) as screen:
        screen.press("c enter up ter")
        Campaign(campaign.folder).do("card strike 7 Pyre")
        assert "changed elsewhere" in screen.press("enter").words
        screen.press("enter")
    (card,) = campaign.table.cards
    assert (card.value, card.text) == (7, "Hotter")


def test_a_field_changed_in_both_windows_is_named_before_it_is_replaced():
    campaign = saved(script="card strike 4 Pyre text=Hot")
    with window(campaign) as screen:
        screen.press("c enter up ter")
        Campaign(campaign.folder).do("card strike Pyre text=Cold")
        assert "Text has been changed elsewhere" in screen.press("enter").words
        assert campaign.table.cards[0].text == "Cold"


def test_a_page_key_may_come_before_a_forms_list_is_on_show():
    campaign = saved()
    with window(campaign) as screen:
        screen.press(". strike enter 2 tab 5 tab tab space pagedown escape enter")
    assert next(campaign.story()).text == "Ann strikes lane 2 for 5."
