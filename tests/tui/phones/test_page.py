"""What the page does in every game, in a real browser."""

import gzip
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tui.phones
from rulesets.core.table.seats import Seat
from saves.campaign import Campaign
from saves.session import Session
from tests.support.board_thread import board_beside
from tests.support.games import saved
from tests.support.phones import serve_process, serving
from tests.support.touch import HOSTNAME, TABLET, Phone
from tui.phones.page import seat_page


@pytest.fixture
def ann(browser, server):
    return Phone(browser, server.link).sit("Ann")


def points(campaign):
    return Session(Campaign(campaign.folder)).do("get Ann.points").value


def set_hidden(phone, is_hidden):
    phone.page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def test_joining_is_one_tap_on_an_insecure_origin_and_outlasts_a_reload(browser, server):
    phone = Phone(browser, server.link).sees("Who are you?").check()
    assert phone.page.evaluate("[isSecureContext, location.hash]") == [False, ""]
    phone.tap("Bo").page.reload()
    expect(phone.page.locator("#head h1")).to_have_text("Bo")
    assert phone.taps == 1


def test_a_newcomer_joins_and_can_give_up_the_seat(party, browser, server):
    phone = Phone(browser, server.link).sees("Who are you?")
    phone.fill("Or join as a new character", "Di").tap("Join")
    expect(phone.page.locator("#head h1")).to_have_text("Di")
    phone.tap("More", "Give up this seat").page.wait_for_selector(".welcome")
    assert party.table.players[-1].name == "Di"
    assert server.seating.phones() == []


def test_a_phone_waits_for_the_referees_seat_and_one_uninvited_is_told_to_scan(browser, server):
    phone = Phone(browser, server.link).tap("GM").sees("Ask at the laptop").check()
    server.seating.grant(*server.seating.requests())
    expect(phone.page.locator("#head h1")).to_have_text("GM")
    Phone(browser, server.link[:-1]).sees("Scan the code").check()


def test_a_phone_and_the_board_follow_each_other(party, ann):
    with board_beside(party) as board:
        ann.line("note From the phone")
        board.wait_for("From the phone").line("note From the laptop")
        ann.sees("From the laptop")


def test_twenty_double_taps_double_none(party, ann):
    for _ in range(20):
        button = ann.tap_thing("p1.points").button("Gain a Point")
        box = button.bounding_box()
        ann.page.evaluate("window.clock += 1000")
        for _ in range(2):
            ann.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
            ann.page.evaluate("window.clock += 120")
        assert ann.has_caught_up(party).page.locator("dialog[open]").count() == 0
    assert points(party) == 20


def test_a_double_tap_on_undo_takes_back_one_step(party, ann):
    ann.line("set Ann.points 1").line("set Ann.points 2").has_caught_up(party).tap("Undo")
    ann.has_caught_up(party).button("Undo").tap()  # with the clock where it was
    ann.settle()
    assert points(party) == 1


def test_a_counter_takes_every_quick_tap(party, ann):
    ann.tap_thing("p1.points").check().page.evaluate("window.clock += 1000")
    for _ in range(5):
        ann.button("One more").tap()
    ann.tap("One less")
    assert points(party) == 4


def test_a_reply_that_is_lost_is_asked_for_again_and_the_move_is_made_once(party, ann):
    ann.page.evaluate("""() => {
      const real = fetch;
      let tries = 0;
      fetch = async (path, options) => {
        const response = await real(path, options);
        if (path === "api/submit" && ++tries < 3) throw new TypeError("lost");
        return response;
      };
    }""")
    ann.line("set Ann.points +1").sees("corrected from 0 to 1")
    assert points(party) == 1


def test_a_phone_that_slept_through_fifty_steps_is_right_on_waking(party, server, ann):
    set_hidden(ann, True)
    for n in range(50):
        party.do(f"set Ann.points {n + 1}")
    assert "from 49 to 50" not in ann.text
    set_hidden(ann, False)
    ann.has_caught_up(party).sees("from 49 to 50")


def test_a_phone_is_right_again_once_a_killed_laptop_restarts(party, browser):
    with serve_process(party, "--hostname", HOSTNAME) as (process, link):
        ann = Phone(browser, link).sit("Ann").tap("Note").fill("Text", "Half a thought")
        process.kill()
    expect(ann.page.locator("#state")).to_have_text("Out of touch")
    party.do("note While it was down")
    with serve_process(party, "--hostname", HOSTNAME, port=link.split(":")[2].split("/")[0]):
        ann.has_caught_up(party).tap("Done").sees("Note: Half a thought")
        assert "While it was down" in ann.text


def test_an_update_keeps_the_scroll_the_focus_what_is_unfolded_and_half_typed_text(party, ann):
    party.do("note One")
    page = ann.has_caught_up(party).unfold("Bo").page
    page.locator('[data-thing="p2.points"]').first.focus()
    place = page.evaluate("document.activeElement.getBoundingClientRect().top")
    party.do("set Bo.points 7")
    ann.has_caught_up(party)
    assert page.evaluate("document.activeElement.dataset.thing") == "p2.points"
    assert page.evaluate("document.activeElement.getBoundingClientRect().top") == pytest.approx(
        place, abs=1
    )
    ann.tap("Note").page.keyboard.type("Half a ")
    party.do("set Bo.points 8")
    ann.has_caught_up(party).page.keyboard.type("thought")
    ann.tap("Done").sees("Note: Half a thought")


def test_a_draft_outlasts_a_reload_and_goes_once_it_is_entered(ann):
    ann.tap("Note").fill("Text", "Two\nlines").page.reload()
    expect(ann.tap("Note").top.get_by_label("Text")).to_have_value("Two\nlines")
    expect(ann.tap("Done", "Note").top.get_by_label("Text")).to_have_value("")


def test_a_refused_move_gives_the_rule_and_can_be_forced(browser):
    campaign = saved("witches-revel", "strike 1 3; strike 1 2")
    with serving(campaign, HOSTNAME) as server:
        ann = Phone(browser, server.link).sit("Ann")
        expect(ann.page.locator("#state")).to_have_text("Your turn")
        ann.line("shield 1 4").check().tap("Do it anyway").sees("Forced, against the rules")
        expect(ann.page.locator("#state")).to_be_hidden()


def test_secrets_the_log_help_and_questions(party, browser, server, ann):
    bo = Phone(browser, server.link, TABLET, "dark").sit("Bo")
    ann.tap("More").check().tap("Write a secret").fill("Text", "I am the mole").check().tap("Done")
    ann.sees("I am the mole")
    assert "mole" not in bo.sees("Ann writes a secret").check().text
    assert "secret" not in bo.tap("Log").check().fill("Search", "zzz").sees("No step").text
    bo.tap("Close", "Help").sees("Tableside is unofficial").check()
    ann.line("get Ann.points").sees("Ann.points is 0").check()


def test_users_text_stays_text(party, browser, server):
    markup = '<img src=x onerror="alert(1)">\'&amp;'
    party.do(f"@Ann rename {markup}")
    party.do(f"note {markup} {'w' * 300}")
    phone = Phone(browser, server.link).sees("<img src=x").sit(party.table.players[0].name)
    assert phone.check().tap("Log").sees(markup).check().page.locator("img").count() == 0


def test_scripts_and_styles_fit_in_sixteen_kilobytes():
    static = Path(tui.phones.__file__).with_name("static")
    files = [*static.glob("*.js"), *static.glob("*.css")]
    assert 0 < sum(len(gzip.compress(each.read_bytes())) for each in files) <= 16_000


def test_other_players_are_folded_away_only_in_a_party(monkeypatch):
    session = Session(saved("witches-revel"), Seat("p1"))
    for_two = seat_page(session, "Ann")
    monkeypatch.setattr(session.game, "most_players", 5)
    assert seat_page(session, "Ann") == for_two


def test_a_tap_on_the_choice_that_a_form_opened_with_keeps_it(browser):
    with serving(saved("perfect-draw", players="Kit"), HOSTNAME) as server:
        kit = Phone(browser, server.link).sit("Kit").tap("More", "Forge a card", "warrior")
        expect(kit.button("warrior")).to_have_attribute("aria-pressed", "true")
