"""The record's page, in each game for two."""

import pytest

from tests.support.games import saved
from tests.support.screens import window


@pytest.mark.parametrize("game", ["witches-revel", "fight", "toss-of-war"])
def test_a_key_opens_the_record(game):
    campaign = saved(game, "@p1 concede; rematch; @p1 concede", players="Ann,[b]Bo")
    with window(campaign) as screen:
        page = screen.press("W").words
        assert "Ann 0, [b]Bo 2. Streak: [b]Bo, 2 wins." in page
        assert page.count("[b]Bo won: conceded.") == 2
        assert "Streak" not in screen.press("escape").words
