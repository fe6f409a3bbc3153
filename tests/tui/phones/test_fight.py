"""Fight! from two phones, beside the board."""

from random import Random

from playwright.sync_api import expect

from bench import self_play
from bench.players.fight import PLAYER
from rulesets.core.cards.own_decks import brought_cards, hand_id
from rulesets.core.table.seats import Seat
from rulesets.fight.cards import BOX
from rulesets.fight.game import GAME
from rulesets.fight.state import SECTIONS
from saves.library import Library
from saves.session import Session
from tests.support.board_thread import board_beside
from tests.support.games import saved
from tests.support.phones import Client, serving
from tests.support.touch import HOSTNAME, TABLET, Phone


def test_a_hit_is_prepared_blocked_and_distracts(browser):
    script = "bring Heron; @Bo bring Ox; set Bo.concentration 1; set Ann.concentration 5"
    campaign = saved("fight", script, rules=["health=25"])

    def place(phone, seat, name):
        thing = hand_id(campaign.table.player(seat), name)
        phone.has_caught_up(campaign).tap_thing(thing).tap("Place face down")

    with serving(campaign, HOSTNAME) as server, board_beside(campaign) as board:
        ann = Phone(browser, server.link, scheme="dark").sit("Ann")
        bo = Phone(browser, server.link, size=TABLET).sit("Bo")
        expect(ann.page.locator(".card.lit").first).to_be_in_viewport(ratio=1)
        place(ann, "p1", "Beak Jab")
        ann.sees("C 0/1 · T 0/2").check().tap("Focus on Beak Jab").sees("It is Bo's turn.")
        place(bo, "p2", "Plough Fist")
        bo.tap("Focus on defense")
        assert (ann.taps, bo.taps) == (3, 3)

        ann.has_caught_up(campaign).tap("Focus on movement", "Fire Beak Jab")
        bo.has_caught_up(campaign).sees("3 damage is coming.").check().tap("Take the hit")
        ann.has_caught_up(campaign).sees("Take up to 3 Time").tap("Take 1 Time from A1")
        board.wait_for("22")
        ann.tap_thing("p1.movement").check().tap("Step away").tap("End turn")
        board.wait_for("Distance 2")
        bo.has_caught_up(campaign).sees("C 0/3 · T 0/3").sees("Your pool is empty.")


def test_a_cards_question_is_answered_by_a_tap_and_a_knock_out_ends_the_turns(browser):
    card = 'card attack 0 0 Lunge damage=9 text="You may pay 2 health to deal 1 more damage."'
    campaign = saved("fight", f"{card}; set Bo.health 10; place attack Lunge; wait")
    with serving(campaign, HOSTNAME) as server:
        ann = Phone(browser, server.link).sit("Ann")
        ann.tap("Fire Lunge").sees("Will you?").check().tap("Yes").sees("Ann wins bout 1.")
        assert not GAME.is_turn_of(campaign.table, Seat("p1"))
        ann.tap("Rematch").sees("It is Bo's turn.")


def test_a_page_names_no_maneuver_that_the_other_holds_or_has_face_down():
    """Both decks are listed in full, so a name alone tells nothing. Its place on the page would."""
    steps = list(self_play.steps_of(GAME, PLAYER, self_play.opening(GAME, 0), Random(0)))
    campaign = Library().create(GAME, "bout", self_play.setup(GAME, 0))
    cards = brought_cards(BOX, campaign.table, campaign.table.players[1])
    names = [each.name for each in cards if each.kind in SECTIONS]

    def mentions(phone):
        page = "".join(text for key, text in phone.parts if key not in ("log", "now"))
        return {name: page.count(name) for name in names}

    with serving(campaign) as server:
        ann = Client(server.link).sit(campaign.table.players[0].name, "p1")
        in_the_lists = mentions(ann)
        for step in steps:
            Session(campaign, Seat(step.seat)).do(step.line)
            ann.catch_up(campaign)
            assert not [each for each in ann.things if each.startswith("p2.hand")]
            if not (campaign.table.hit or campaign.table.question):
                assert mentions(ann) == in_the_lists
            if step.line.startswith("place") and step.seat == "p2":
                assert not any(name in dict(ann.parts)["now"] for name in names)


def test_a_card_placed_by_a_wrong_tap_is_corrected_by_taps_turns_later(browser):
    campaign = saved("fight", "bring Heron; place attack Reed Cutter; focus A1; end; end")
    with serving(campaign, HOSTNAME) as server:
        ann = Phone(browser, server.link).sit("Ann")
        ann.tap_thing("p1.A1").tap("Correct which card it is").check().tap("Skimming Stone")
        ann.tap("Done").sees("C 1/2 · T 1/4")
