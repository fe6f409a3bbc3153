"""The page on a bad connection, in a strict browser, and under a hasty finger."""

import pytest
from playwright.sync_api import expect

from saves.session import Session
from tests.support.games import saved
from tests.support.phones import Client, serving
from tests.support.touch import HOSTNAME, Phone

# Requests to one path arrive, and their replies wait for `release()`.
HOLD = """path => {
  const real = fetch, held = new Promise(resolve => (window.release = resolve));
  fetch = async (to, options) => {
    const response = await real(to, options);
    if (to === path) await held;
    return response;
  };
}"""

# Requests to one path arrive, and their replies are lost while `isLosing`. Waits are cut short.
LOSE = """path => {
  const real = fetch, wait = setTimeout;
  window.isLosing = true;
  setTimeout = (then, ms) => wait(then, ms < 3000 ? 0 : ms);
  fetch = async (to, options) => {
    const response = await real(to, options);
    if (to === path && isLosing) throw new TypeError("lost");
    return response;
  };
}"""


@pytest.fixture
def ann(browser, server):
    return Phone(browser, server.link).sit("Ann")


def points(campaign):
    return Session(campaign).do("get Ann.points").value


def tap_without_waiting(phone, selector):
    phone.page.evaluate("window.clock += 1000")
    phone.page.locator(selector).first.tap()


def test_a_request_that_hangs_is_sent_again(party, ann):
    ann.page.evaluate("""() => {
      const real = fetch, timeout = AbortSignal.timeout.bind(AbortSignal);
      let tries = 0;
      AbortSignal.timeout = ms => timeout(ms / 10);
      fetch = (path, options) => path === "api/submit" && !tries++
        ? new Promise((_, fail) => options.signal?.addEventListener("abort", fail))
        : real(path, options);
    }""")
    ann.line("set Ann.points +1").sees("corrected from 0 to 1")
    assert points(party) == 1


def test_done_again_after_no_answer_makes_the_move_once(party, ann):
    ann.tap("Note").fill("Text", "Only once").page.evaluate(LOSE, "api/submit")
    ann.tap("Done").sees("did not answer").page.evaluate("isLosing = false")
    ann.tap("OK", "Done")
    assert sum("Only once" in step.text for step in Session(party).log()) == 1


def test_a_late_reply_leaves_a_newer_sheet_alone(party, ann):
    ann.line("note Soon undone").has_caught_up(party).page.evaluate(HOLD, "api/tap")
    tap_without_waiting(ann, "nav button:has-text('Undo')")
    tap_without_waiting(ann, "[data-open=log]")
    ann.page.get_by_label("Search").fill("half")
    ann.page.evaluate("release()")
    expect(ann.settle().page.get_by_label("Search")).to_be_visible()


def test_an_update_does_not_cancel_a_sheet_that_is_opening(party, ann):
    ann.tap("More").page.evaluate(HOLD, "api/line")
    tap_without_waiting(ann, "[data-open=line]")
    party.do("note Meanwhile")
    expect(ann.page.locator("#mine")).to_contain_text("Meanwhile")
    ann.page.evaluate("release()")
    expect(ann.page.locator("#sheet-title")).to_have_text("Type a line")


def test_a_name_tapped_again_while_the_laptop_is_slow_is_claimed_once(browser, server):
    phone = Phone(browser, server.link).sees("Who are you?")
    phone.page.evaluate(HOLD, "api/sit")
    for _ in range(2):
        tap_without_waiting(phone, "[data-sit]")
    phone.page.evaluate("release()")
    expect(phone.settle().page.locator("#head h1")).to_have_text("Ann")
    assert server.seating.requests() == []


def test_a_newcomers_name_outlasts_others_sitting_down(browser, server):
    phone = Phone(browser, server.link).sees("Who are you?")
    phone.fill("Or join as a new character", "Di").page.evaluate("document.activeElement.blur()")
    Client(server.link).claim("Bo", "p2")
    assert phone.sees("on another phone").check().page.input_value("#newcomer") == "Di"


def test_a_seat_is_kept_if_the_laptop_does_not_hear_it_given_up(ann):
    ann.page.route("**/api/leave", lambda route: route.abort())
    ann.tap("More", "Give up this seat").page.reload()
    expect(ann.page.locator("#head h1")).to_have_text("Ann")


def test_it_plays_with_storage_blocked(party, browser, server):
    phone = Phone(browser, server.link)
    phone.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})"
    )
    phone.page.goto("about:blank")
    phone.page.goto(server.link)
    phone.sit("Ann").tap("Note").fill("Text", "Unkept").tap("Done").sees("Note: Unkept")
    assert phone.errors == []


def test_back_closes_a_sheet_and_stays_at_the_table(ann):
    for _ in range(2):
        ann.tap("More").page.go_back()
        expect(ann.page.locator("#sheet")).to_be_hidden()
        expect(ann.page.locator("#head h1")).to_have_text("Ann")


def test_a_tap_outside_a_sheet_closes_it_only_if_nothing_is_entered(ann):
    for text, is_open in (("", False), ("note Half", True)):
        ann.tap("More", "Type a line").fill("Line", text).page.evaluate("window.clock += 1000")
        ann.page.touchscreen.tap(180, 10)
        assert ann.settle().page.locator("#sheet").is_visible() == is_open


def test_pasted_text_is_kept_as_a_draft(browser):
    with serving(saved("perfect-draw"), HOSTNAME) as server:
        ann = Phone(browser, server.link).sit("Ann")
        ann.tap("More", "Paste").fill("Text", "A long sheet").page.reload()
        expect(ann.tap("More", "Paste").top.get_by_label("Text")).to_have_value("A long sheet")


def test_a_button_that_is_replaced_under_the_finger_is_not_tapped(browser):
    campaign = saved("witches-revel", "strike 1 3")
    with serving(campaign, HOSTNAME) as server:
        bo = Phone(browser, server.link).sit("Bo")
        buttons = bo.page.locator("#mine .move")
        pressed = buttons.first.inner_text()
        buttons.first.dispatch_event("pointerdown")
        campaign.do("pass")
        bo.has_caught_up(campaign).page.evaluate("window.clock += 1000")
        other = bo.page.locator("nav button", has_text="Note")
        assert buttons.all_inner_texts()[:1] != [pressed]
        other.dispatch_event("click", {"detail": 1})
        assert not bo.settle().page.locator("#sheet").is_visible()
