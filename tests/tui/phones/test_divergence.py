"""Divergence Mechanism from phones, beside a running board."""

from tests.support.board_thread import board_beside
from tests.support.games import saved
from tests.support.phones import Client, serving
from tests.support.touch import HOSTNAME, TABLET, Phone


def choose(phone, **answers):
    for field, answer in answers.items():
        choice = phone.top.locator(f'[data-field="{field}"]').get_by_role("button", name=answer)
        phone.touch(choice.first)
    return phone


def taps_for(phone, *buttons):
    phone.taps = 0
    return phone.tap(*buttons).taps


def test_a_deck_is_built_on_a_phone_alone_with_live_odds(browser):
    campaign = saved("divergence", "skill Lore 1")
    with serving(campaign, HOSTNAME) as server:
        ann = Phone(browser, server.link).sit("Ann").sees("set the stats").tap("Set the stats")
        choose(ann, spirit="4", finesse="4", vigour="4", wits="4").tap("Done")
        ann.sees("make 5 swaps").check().tap("Swap in a face card", "Q♥", "9♣")
        ann.sees("Success 42.9% → 45.2%").check()  # 18, then 19 cards of 42
        ann.tap("Done").sees("1 of 5 swapped in").tap("Build the best deck")
        ann.sees("You are ready to Draw.")
        assert taps_for(ann, "Draw for Vigour", "A♣", "10♦", "7♠", "Done") == 5
        ann.sees("A♣ for Vigour")
    assert len(campaign.table.players[0].swaps) == 5


def test_two_players_and_the_gm_fight_a_round(browser):
    campaign = saved(
        "divergence",
        "@Ann stats 4 4 4 4; @Ann weapon Sabre 2; @Bo stats 4 4 4 4; @Bo armour 1;"
        "foe Ghoul 6 4 2; foe Rat 2 1 1",
    )
    with serving(campaign, HOSTNAME) as server, board_beside(campaign) as board:
        gm = Phone(browser, server.referees_link, size=TABLET).sit("GM")
        ann = Phone(browser, server.link).sit("Ann")
        bo = Phone(browser, server.link, scheme="dark").sit("Bo")
        gm.tap("Start combat").sees("Yet to act").check()

        ann.sees("yet to act").tap("Attack Ghoul", "Vigour", "3♥", "3♠", "4♠", "5♠").check()
        ann.tap("Done").sees("Choose a play").check().tap("Play 3♥ 4♠ 5♠")
        board.wait_for("2/6")  # the Sabre's 2, and 2 for the extra cards

        assert taps_for(gm, "Ghoul attacks", "Bo") == 2
        bo.sees("0: 38% · 1: 48% · 2: 14%").check()  # 325, 416 and 120 of 861 pairs
        assert taps_for(bo, "Take Ghoul's blow", "2♥", "Joker", "Done") == 4
        bo.sees("Shuffle your discards in now.").tap("I have shuffled")
        gm.tap("Rat attacks", "Bo")
        assert taps_for(bo, "Tap Protection against Rat") == 1

        gm.tap("Next round")
        ann.sees("yet to act in round 2")
        assert taps_for(ann, "Attack Ghoul", "A♣", "9♦", "7♠", "Done") == 5
        board.wait_for("Ghoul is down")
    assert (campaign.table.players[1].trauma, campaign.table.players[1].tapped) == (["2h"], 1)


def test_a_player_is_sent_nothing_of_the_foes_kept_ready():
    campaign = saved("divergence", "stats 4 4 4 4; foe Rat 2 1 1; combat on", dealt=True)
    with serving(campaign) as server:
        ann, gm = Client(server.link).sit("Ann", "p1"), Client(server.referees_link).sit("GM", "gm")
        gm.do("ready Basilisk 9 5 4")
        ann.catch_up(campaign).do("draw wits 3")
        for thing in [*ann.catch_up(campaign).things, "ready"]:
            ann.post("thing", {"of": thing, "seen": "0"})
        ann.post("line", {"answers": {"text": "foe "}})
        ann.post("log", {})
        assert "Basilisk" in gm.catch_up(campaign).text
    assert b"Basilisk" not in ann.received


def test_an_attack_among_many_foes_waits_for_one_and_both_jokers_are_cards(browser):
    campaign = saved("divergence", "stats 4 4 4 4; foe Rat 2 1 1; foe Rat; foe Rat; foe Rat")
    with serving(campaign, HOSTNAME) as server:
        ann = Phone(browser, server.link).sit("Ann").tap("Attack a foe", "Wits")
        assert ann.button("Second Joker").get_attribute("class") == "playing"
        ann.tap("Joker", "Second Joker", "Done").sees("Foe attacked is still needed.")
        assert campaign.table.players[0].draw is None
        ann.tap("OK", "Rat 3").check().tap("Done").sees("Joker Joker")
        assert "attacking Rat 3" in ann.text
