"""Tarrasque Hold'em from phones, beside the board. test_secrets.py follows a whole dealt day."""

from playwright.sync_api import expect

from rulesets.core.cards.pack import shown
from saves.session import Session
from tests.support.board_thread import board_beside
from tests.support.games import saved
from tests.support.phones import Client, serving
from tests.support.touch import HOSTNAME, TABLET, Phone


def test_an_encounter_with_real_cards_follows_the_plan(browser):
    campaign = saved("tarrasque", rules=["level=3", "encounters=1"])
    with serving(campaign, HOSTNAME) as server, board_beside(campaign) as board:
        gm = Phone(browser, server.referees_link, size=TABLET).sit("GM")
        ann = Phone(browser, server.link).sit("Ann")
        bo = Phone(browser, server.link, scheme="dark").sit("Bo")
        ann.tap("Enter your cards", "9♣", "9♦", "7♥", "Done")
        bo.tap("Enter your cards", "Q♠", "2♣", "3♦", "Done")
        gm.tap("Start an encounter").fill("Challenge level", "1")
        gm.fill("Name, if it has one", "Ogres").tap("Done")
        gm.taps = ann.taps = bo.taps = 0

        gm.tap("Flip").check().tap("K♥")
        ann.has_caught_up(campaign).sees("It needs your 9♣ 9♦.")
        expect(ann.page.locator(".lit")).to_have_count(2)
        ann.tap_thing("card.9c").tap("Play it")
        assert (gm.taps, ann.taps) == (2, 2)
        board.wait_for("Ann plays 9♣.")

        gm.has_caught_up(campaign).tap("Flip", "4♦")
        bo.has_caught_up(campaign).check()
        for card in bo.page.locator("#mine .playing").all():
            expect(card).to_be_in_viewport(ratio=1)
        bo.tap("Play a card").sees("Cheaper way 1").check().tap("2♣")
        gm.has_caught_up(campaign).tap("Flip", "J♠")
        ann.has_caught_up(campaign).sees("The plan wins 100.0%. It needs your 9♦.")
        ann.tap("Play a card", "9♦").sees("a pair of Nines beats King high")
        board.wait_for("The party wins encounter 1")


def test_a_dealt_hand_is_shared_in_one_tap_and_played_in_two(browser):
    campaign = saved("tarrasque", "encounter 1", "Ann,Bo,Cy,Di,Ed", dealt=True)
    hand = campaign.table.players[0].hand.cards
    with serving(campaign, HOSTNAME) as server:
        gm = Phone(browser, server.referees_link).sit("GM")
        ann = Phone(browser, server.link).sit("Ann")
        bo = Client(server.link).sit("Bo", "p2")
        gm.tap("Flip")
        assert "Flee" not in gm.text
        bo.catch_up(campaign)
        assert not any(shown(card) in bo.received.decode() for card in hand)
        ann.has_caught_up(campaign).tap("Share your hand")
        assert all(shown(card) in bo.catch_up(campaign).text for card in hand)
        ann.tap_thing(f"card.{hand[0]}").tap("Play it")
        assert (gm.taps, ann.taps) == (1, 3)
    assert campaign.table.encounter.party_cards == hand[:1]


def test_a_party_that_cannot_win_is_offered_flight():
    campaign = saved("tarrasque", "hold 2c; encounter 1; flip kh", rules=["level=5"])
    ann = Session.of(campaign, "Ann")
    assert ann.view().status == "The plan wins 0.0%. Play on, or flee and keep your cards."
    assert "Flee" in [each.label for each in ann.main_moves() if not each.is_rare]
