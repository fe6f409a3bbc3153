"""The game in docs/architecture.md: for two to five, always dealt, with no board of its own."""

import re
import sys
from pathlib import Path

import pytest

import rulesets
from rulesets.core.cards.pack import shown
from rulesets.core.errors import Illegal
from rulesets.core.game.catalog import game_keys
from tests.support.games import saved
from tests.support.phones import Client, serving
from tests.support.screens import window

PAGE = Path(__file__).parents[2] / "docs/architecture.md"
KEY = "follow-suit"


@pytest.fixture(autouse=True)
def _example(tmp_path, monkeypatch):
    folder = tmp_path / "games/follow_suit"
    folder.mkdir(parents=True)
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL):
        (folder / name).write_text(text, "utf-8")
    monkeypatch.setattr(rulesets, "__path__", [*rulesets.__path__, str(folder.parent)])
    game_keys().append(KEY)
    yield
    game_keys().remove(KEY)
    for name in ("rulesets.follow_suit", "rulesets.follow_suit.game"):
        sys.modules.pop(name, None)


def test_typed_lines_play_it_to_the_end_and_a_turn_can_be_forced():
    campaign = saved(KEY, players="Ann,Bo,Cy", rules=["cards=1"])
    ann, bo, cy = (each.hand[0] for each in campaign.table.players)
    with pytest.raises(Illegal, match="not Cy's turn"):
        campaign.do(f"@Cy put {cy}")
    for line in (f"@Cy put! {cy}", f"put {bo}", f"put {ann}"):
        campaign.do(line)
    assert campaign.table.pile == [cy, bo, ann]
    with window(campaign) as screen:
        assert "Most points wins." in screen.press("p escape v").text


@pytest.mark.parametrize("dealt", [False, True])
def test_a_game_that_always_deals_is_dealt_whether_or_not_that_is_asked(dealt):
    assert saved(KEY, dealt=dealt).table.dealt


@pytest.mark.parametrize(("presses", "order"), [(0, "ABCD"), (1, "BCDA"), (3, "DABC")])
def test_any_player_can_start_and_the_order_round_the_table_is_kept(presses, order):
    with window() as screen:
        screen.press(f"n {len(game_keys())} A,B,C,D tab tab {'right ' * presses} enter")
        assert "".join(each.name for each in screen.board.table.players) == order


def test_a_hand_is_one_row_of_the_plain_board_and_each_card_can_be_clicked():
    campaign = saved(KEY, players="Ann,Bo,Cy,Di,Ed", seed=1)
    hand = campaign.table.players[0].hand
    with window(campaign, viewer="p1") as screen:
        row = "   ".join(map(shown, hand))
        y = next(y for y, line in enumerate(screen.text.splitlines()) if row in line)
        screen.click_at(screen.text.splitlines()[y].index(shown(hand[2])), y).press("enter")
        assert campaign.table.pile == [hand[2]]
        assert screen.cut_off == []


def test_a_phone_has_its_own_hand_only():
    campaign = saved(KEY, players="Ann,Bo,Cy")
    with serving(campaign) as server:
        phone = Client(server.link).sit("Bo", "p2")
        phone.close()
    held = {card for each in campaign.table.players for card in each.hand}
    assert held & set(phone.things) == set(campaign.table.players[1].hand)
