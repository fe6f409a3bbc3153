from tests.support.games import saved
from tests.support.screens import window


def test_a_verb_typed_in_full_leaves_no_trace_in_the_name_after_it():
    campaign = saved("witches-revel")
    with window(campaign) as screen:
        screen.type("ward Moat")
        assert screen.top.overlay.editor.text == "ward Moat"


def test_a_name_that_only_begins_like_the_rest_of_the_verb_is_kept():
    with window(saved("witches-revel")) as screen:
        screen.type("wardent wall")
        assert screen.top.overlay.editor.text == "ward ardent wall"
