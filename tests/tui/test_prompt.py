from tests.support.games import saved
from tests.support.screens import window


def test_a_verb_typed_in_full_leaves_no_trace_in_the_name_after_it():
    campaign = saved("witches-revel")
    with window(campaign) as screen:
        screen.type("ward Moat")
        assert screen.board.prompt.editor.text == "ward Moat"


def test_a_name_that_only_begins_like_the_rest_of_the_verb_is_kept():
    with window(saved("witches-revel")) as screen:
        screen.type("wardent wall")
        assert screen.board.prompt.editor.text == "ward ardent wall"


def test_enter_with_nothing_typed_takes_none_of_several_choices():
    campaign = saved("fight", "event Rain; event Fog")
    with window(campaign) as screen:
        screen.press("V enter enter")
        assert len(campaign.table.players[0].events) == 2
        screen.press("down enter")
    assert [each.name for each in campaign.table.players[0].events] == ["Fog"]


def test_enter_takes_the_only_choice_when_the_line_has_more_to_come():
    with window(saved("fight", "place attack; wait")) as screen:
        assert "fire A1" in screen.press("f enter").text


def test_a_prompt_that_asks_for_more_does_not_look_like_a_failure():
    with window(saved(script="strike 1 3; pass; strike 3 1; pass")) as screen:
        text = screen.press("t2s1 enter").text
    assert "? Lane 2 is empty" in text
    assert "✗" not in text


def test_no_end_of_a_message_shows_beside_the_list_of_choices():
    with window(saved(script=f"note {'w' * 101}"), (160, 48)) as screen:
        rows = screen.press("e").text.splitlines()
    assert [row[100:108].strip() for row in rows[-6:-3]] == [""] * 3
