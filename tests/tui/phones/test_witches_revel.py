"""Witches' Revel from two phones, beside the board."""

from random import Random

from playwright.sync_api import expect

from saves.session import Session
from tests.support.board_thread import board_beside
from tests.support.games import saved
from tests.support.phones import Client, serving
from tests.support.seats import play_listed
from tests.support.touch import HOSTNAME, TABLET, Phone

DECKS = "@Ann bring Choir; @Bo bring Minuet"


def test_a_known_card_is_two_taps_and_one_for_each_choice(browser):
    campaign = saved(script=DECKS)
    with serving(campaign, HOSTNAME) as server, board_beside(campaign) as board:
        ann = Phone(browser, server.link, scheme="dark").sit("Ann")
        bo = Phone(browser, server.link, size=TABLET).sit("Bo")
        expect(ann.page.locator(".places")).to_be_in_viewport(ratio=1)
        expect(ann.page.locator(".lit", has_text="Spark Hymn")).to_be_in_viewport()
        expect(ann.page.locator(".lit", has_text="Slag Fall")).to_have_count(0)  # she cannot pay
        ann.check().tap("Spark Hymn").check().tap("Strike in lane 1")
        bo.has_caught_up(campaign).sees("Draw, then play a card or pass.")
        bo.tap("Lace Fan", "Shield in lane 1").check()
        assert (ann.taps, bo.taps) == (2, 2)

        ann.has_caught_up(campaign).tap("Bellows Roar", "Stitch in lane 2, from lane 1")
        expect(ann.button("Yes")).to_be_in_viewport(ratio=1)
        ann.sees("you may spend 3 Passion").check().tap("Yes")
        assert ann.taps == 2 + 3
        board.wait_for("Ann by 8")  # 2 + 3, two +1s paid for and one for the stitch

        bo.has_caught_up(campaign).tap("Pass")
        ann.has_caught_up(campaign).sees("You have 3 Stamina")
        ann.tap("Use Ottilie").sees("You have 3 Stamina")
        board.wait_for("Ann has made 1 of 4 offerings")


def test_a_dealt_hand_is_on_the_first_screen_and_a_pass_is_two_taps(browser):
    campaign = saved(dealt=True)
    first = campaign.table.players[0].hand[0]
    with serving(campaign, HOSTNAME) as server:
        ann = Phone(browser, server.link).sit("Ann")
        expect(ann.button(first)).to_be_in_viewport(ratio=0.5)
        ann.tap("Pass").sees("Discard a card.").check().tap(first).sees("Bo's turn.")
        assert ann.taps == 2
    assert campaign.table.players[0].discards == [first]


def test_a_seat_is_sent_the_same_whatever_the_other_holds():
    """Deck lists are public, so a card's name alone gives nothing away."""
    sent = []
    for name in ("one", "other"):
        campaign = saved(dealt=True, name=name)
        play_listed(campaign, Random(1), 6, own_seats=True)
        Session.of(campaign, "Bo").do("note Thinking")
        bo = campaign.table.players[1]
        if name == "other":
            held, hidden = len(bo.hand), [*bo.hand, *bo.life_pile, *bo.draw_pile][::-1]
            assert sorted(hidden[:held]) != sorted(bo.hand)
            bo.hand, bo.life_pile = hidden[:held], hidden[held : held + bo.lives]
            bo.draw_pile = hidden[held + bo.lives :]
        with serving(campaign) as server:
            ann = Client(server.link).sit("Ann", "p1")
            asks = [("thing", {"of": each, "seen": "0"}) for each in dict.fromkeys(ann.things)]
            sheets = [ann.post(*each)["sheet"]["parts"] for each in (*asks, ("more", {}))]
            sent.append((ann.parts, sheets))
    assert sent[0] == sent[1]
