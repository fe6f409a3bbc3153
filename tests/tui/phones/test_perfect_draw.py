"""Perfect Draw! from phones, beside the board."""

from playwright.sync_api import expect

from rulesets.perfect_draw.sheet.creation import gaps
from tests.support.board_thread import board_beside
from tests.support.duels import sheet
from tests.support.games import saved
from tests.support.phones import Client, serving
from tests.support.touch import HOSTNAME, TABLET, Phone

PARTY = ("Mara", "Teo", "Juniper", "Kit")
SCENE = "Fog hides the cranes. " * 12 + "A bell rings."


def test_a_newcomer_makes_a_character_and_rolls_with_baggage(browser):
    campaign = saved("perfect-draw", "", "Mara,Kit")
    with serving(campaign, HOSTNAME) as server, board_beside(campaign) as board:
        kit = Phone(browser, server.link, scheme="dark").sit("Kit")
        kit.tap("Choose a playbook", "The Prodigy").check().tap("passion", "Done")
        kit.tap("Take an ability", "Sore Winner")
        kit.tap("Take baggage").fill("Baggage", "Debt").tap("Done")
        kit.tap("Take a staple", "Fireball")
        kit.tap("Forge an Ace").fill("Name", "Toad")
        kit.fill("Rules text", "When this attacks, gain 1 life.").sees("Automatic")
        kit.check().tap("Done")
        board.wait_for("Toad")
        for line in (
            *("ability Arrogant Advantage", "ability Elegant Egotist", "baggage Pride"),
            *("staple Salve", "gimmick Frogs", "card Prince", "card Zombie", "card Scout"),
        ):
            campaign.do(f"@Kit {line}")
        assert gaps(campaign.table.players[1]) == []

        kit.has_caught_up(campaign).check().taps = 0
        kit.tap("Enter a Dangerous", "Debt").sees("28%")  # +2 and −1: a 9 or more, 10 of 36
        kit.check().tap("8", "Done").sees("= 9")
        assert kit.taps == 4


def test_a_dealt_team_duel_reads_at_a_glance_and_keeps_its_secrets(browser):
    sheets = [sheet(who, "", "Fireball", filler="Prince, Vampyre, Zombie") for who in PARTY]
    prep = ["opponent Rex", "forge-for Rex Kraken warrior weak", "forge-for Rex Hydra item weak"]
    campaign = saved("perfect-draw", "; ".join([*sheets, *prep]), ",".join(PARTY), dealt=True)
    with serving(campaign, HOSTNAME) as server, board_beside(campaign) as board:
        judge = Phone(browser, server.referees_link, size=TABLET).sit("Judge")
        mara = Phone(browser, server.link).sit("Mara")
        teo = Client(server.link).sit("Teo", "p2")
        judge.tap("New scene").fill("Title", "The docks").fill("Words", SCENE).tap("Done").check()
        assert b"cranes" not in teo.catch_up(campaign).received
        judge.tap("The docks", "Reveal")
        mara.has_caught_up(campaign).sees("A bell rings.")

        campaign.do("duel finale Rex players=Mara,Teo,Juniper,Kit")
        mara.has_caught_up(campaign).check()
        expect(mara.page.locator(".card.lit")).to_have_count(3)
        for shown in mara.page.locator('[data-thing$=".life"]:visible, .card.lit .top').all():
            expect(shown).to_be_in_viewport(ratio=1)
        expect(mara.page.locator('[data-thing$=".life"]:visible')).to_have_count(5)
        mara.taps = judge.taps = 0
        mara.tap("Prince").check().tap("Play it", "End turn")
        board.wait_for("Rex's turn")
        judge.has_caught_up(campaign).tap("Play", "Kraken").check().tap("End turn")
        assert (mara.taps, judge.taps) == (3, 3)

        for _ in PARTY[1:]:
            campaign.do("end")
        mara.has_caught_up(campaign).tap_thing("piece.b").tap("Attack it with Prince")
        assert mara.taps == 5
        board.wait_for("Kraken is destroyed")
        teo.catch_up(campaign)
        assert b"Hydra" not in teo.received
        own = {f"held.{n}" for n in campaign.table.duel.duelists[2].hand}
        assert {each for each in teo.things if each.startswith("held.")} == own


def test_a_clash_is_rolled_with_real_dice(browser):
    script = "duel finale Rex first=Rex; summon Imp normal; end; play Prince; attack Prince Imp"
    campaign = saved("perfect-draw", f"{sheet()}; {script}", "Mara")
    with serving(campaign, HOSTNAME) as server:
        mara = Phone(browser, server.link).sit("Mara")
        mara.tap("Roll the clash", "10").sees("= 11").tap("Done")  # with its Pressure
        assert campaign.table.last.dice == 10
