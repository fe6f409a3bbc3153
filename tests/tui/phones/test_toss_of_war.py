"""Toss-of-War from two phones, beside the board."""

from playwright.sync_api import expect

from tests.support.board_thread import board_beside
from tests.support.games import saved
from tests.support.phones import Client, serving
from tests.support.touch import HOSTNAME, TABLET, Phone


def test_a_short_game_is_played_to_its_record(browser):
    campaign = saved("toss-of-war", rules=["rounds=3"])

    def toss(phone, stack, *taps):
        phone.has_caught_up(campaign).tap_thing(stack).tap(*taps)

    with serving(campaign, HOSTNAME) as server, board_beside(campaign) as board:
        ann = Phone(browser, server.link, scheme="dark").sit("Ann")
        bo = Phone(browser, server.link, size=TABLET).sit("Bo")
        toss(ann, "b1", "Toss the 7♦")
        toss(bo, "c3", "Toss the 5♠")
        ann.has_caught_up(campaign).sees("You have 8 power.").check()
        expect(ann.page.locator(".places")).to_be_in_viewport(ratio=1)
        expect(ann.page.locator(".playing.back.lit")).to_have_attribute("data-thing", "b2")
        ann.tap("Step to b2")
        assert (ann.taps, bo.taps) == (3, 2)
        board.wait_for("Round 2 of 3: red 5, black 5")

        # The 9 wins on neutral c2, which flips it, d2 and c3.
        toss(ann, "b2", "Toss the 9♦")
        bo.has_caught_up(campaign).tap_thing("c2").check().tap("The two cards touch", "4")
        board.wait_for("Round 3 of 3: red 8, black 4")

        toss(ann, "a3", "Toss the Joker")
        toss(bo, "c3", "Toss the 8♠")
        ann.has_caught_up(campaign).tap("Play the retrieved card").check().tap("2")
        bo.has_caught_up(campaign).tap("Give the number on c3", "3").sees("You have 5 power.")
        bo.tap("Stop").sees("8 stacks to 5 in round 3").check()
        board.wait_for("Ann wins the game.")
        ann.has_caught_up(campaign).tap("Record").sees("Streak: Ann, 1 win.")


def test_each_player_has_their_own_home_row_nearest():
    with serving(saved("toss-of-war")) as server:
        for name, seat, nearest in ("Ann", "p1", "a1 b1 c1 d1"), ("Bo", "p2", "d4 c4 b4 a4"):
            assert Client(server.link).sit(name, seat).things[12:16] == nearest.split()


def test_a_limit_is_proposed_on_one_phone_and_agreed_on_the_other(browser):
    campaign = saved("toss-of-war", "set round 21")
    with serving(campaign, HOSTNAME) as server:
        ann, bo = (Phone(browser, server.link).sit(name) for name in ("Ann", "Bo"))
        bo.sees("running long").tap("Propose only 5 more rounds")
        ann.has_caught_up(campaign).tap("Agree to only 5").sees("Round 21 of 25")
