"""Moves that meet, repeat or come late."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from saves.campaign import Campaign
from saves.session import Session
from tests.support.games import saved
from tests.support.phones import Client, buttons_in, serving


@pytest.fixture
def ann(server):
    return Client(server.link).sit("Ann", "p1")


@pytest.fixture
def bo(server):
    return Client(server.link).sit("Bo", "p2")


def value(campaign, path):
    return Session(Campaign(campaign.folder)).do(f"get {path}").value


def test_sixty_pairs_of_simultaneous_moves_lose_none(party, ann, bo):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(60):
            taps = [(each, each.catch_up(party).button("Gain a Point")) for each in (ann, bo)]
            replies = pool.map(lambda pair: pair[0].post("tap", pair[1]), taps)
            assert [each["tone"] for each in replies] == ["made", "made"]
    assert (value(party, "Ann.points"), value(party, "Bo.points")) == (60, 60)


def test_twenty_retried_requests_double_none(party, ann):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(20):
            tap = ann.catch_up(party).button("Gain a Point")
            at_once = list(pool.map(ann.post, ["tap"] * 2, [tap] * 2))
            assert at_once == [ann.post("tap", tap)] * 2
    assert value(party, "Ann.points") == 20


@pytest.mark.parametrize("was_saved", [True, False])
def test_a_move_retried_after_a_restart_is_made_once(party, server, ann, was_saved):
    tap = ann.button("Gain a Point")
    if was_saved:
        ann.post("tap", tap)
    server.stop()
    server.start(server.seating.address, server.seating.port, "table.test")
    assert ann.post("tap", tap)["tone"] == ("changed" if was_saved else "made")
    assert value(party, "Ann.points") == 1


def test_a_move_outlasts_many_steps_and_an_undo_elsewhere(party, ann):
    tap = ann.button("Gain a Point")
    for n in range(50):
        party.do(f"@Bo note {n}")
    party.do("undo")
    assert ann.post("tap", tap)["tone"] == "made"


def test_what_the_laptop_has_just_recorded_is_not_recorded_again(party, ann):
    tap = ann.button("Gain a Point")
    laptop = Session(party)
    laptop.do(next(each.move for each in laptop.main_moves() if each.label == "Gain a Point"))
    assert "just been done elsewhere" in ann.post("tap", tap)["said"]
    assert value(party, "Ann.points") == 1


def test_a_late_undo_takes_back_nothing(party, server, ann):
    referee = Client(server.referees_link).sit("GM", "gm")
    undo = referee.stamped({"among": "verb", "of": "undo"})
    ann.do("set Ann.points 3")
    assert referee.post("tap", undo)["tone"] == "changed"
    assert value(party, "Ann.points") == 3


def test_a_phone_undoes_its_own_step_and_no_other(party, ann, bo):
    ann.do("set Ann.points 3")
    undo = {"among": "verb", "of": "undo"}
    assert "not yours" in bo.post("tap", bo.catch_up(party).stamped(undo))["said"]
    ann.post("tap", ann.catch_up(party).stamped(undo))
    assert value(party, "Ann.points") == 0


def test_a_short_id_that_now_names_another_thing_is_refused():
    campaign = saved("perfect-draw", "baggage Debts; baggage Rival", "Kit")
    with serving(campaign) as server:
        kit = Client(server.link).sit("Kit", "p1")
        drop = kit.button("Drop", on="p1.sheet.b1")
        campaign.do("drop Debts")
        assert kit.post("tap", drop)["tone"] == "changed"
        assert "Rival" in kit.catch_up(campaign).text


def test_a_lane_that_now_holds_another_card_is_refused():
    campaign = saved("witches-revel", "strike 1 4 Pyre; pass; strike 2 3 Ember; shield 1 2")
    with serving(campaign) as server:
        ann = Client(server.link).sit("Ann", "p1")
        discard = ann.typed("discard 1")
        campaign.do("move 1 3"), campaign.do("move 2 1")
        assert "would now affect something else" in ann.post("submit", discard)["said"]


def test_an_edit_is_not_laid_over_another_windows(party, ann):
    ann.do("secret First thoughts")
    edit = ann.catch_up(party).button("Edit", on="secret.1") | {"answers": {"text": "Mine"}}
    Session.of(party, "Ann").do("edit-secret 1 From the laptop")
    assert "Text has been changed elsewhere" in ann.post("submit", edit)["said"]
    assert party.table.secrets[0].text == "From the laptop"


def test_a_line_typed_at_the_laptop_outlasts_a_phones_move(party, bo):
    laptop = Session(party)
    seen = laptop.version
    bo.do("set Bo.points 2")
    laptop.do("set Ann.points 1", seen=seen)
    assert (value(party, "Ann.points"), value(party, "Bo.points")) == (1, 2)


def test_another_process_is_followed(party, ann):
    Campaign(party.folder).do("note From the command line")
    while "From the command line" not in ann.next_page().text:
        pass
    assert ann.page["seen"] == str(party.version)


def test_only_the_parts_that_changed_are_sent(party, ann):
    before = len(ann.received)
    party.do("note Brief")
    ann.catch_up(party)
    assert len(ann.received) - before < before / 4


def test_a_newcomer_joins_once_under_a_new_name(party, server):
    assert "at the table already" in Client(server.link).claim("ann")["said"]
    di = Client(server.link).sit("Di")
    di.do("set Di.points 1")
    assert [each.name for each in party.table.players] == ["Ann", "Bo", "Cy", "Di"]
    assert value(party, "Di.points") == 1


def test_nobody_joins_a_game_for_two():
    campaign = saved("fight")
    with serving(campaign) as server:
        assert Client(server.link).claim("Cy")["tone"] == "refused"


def test_an_open_menu_does_not_pass_to_the_thing_that_takes_its_id():
    campaign = saved("perfect-draw", "baggage Debts; baggage Rival", "Kit")
    with serving(campaign) as server:
        kit = Client(server.link).sit("Kit", "p1")
        menu = kit.post("thing", {"of": "p1.sheet.b1"})["sheet"]
        campaign.do("note Meanwhile")
        menu = kit.post("thing", menu["ask"])["sheet"]
        assert "Drop" in [each["label"] for each in buttons_in(menu["parts"])]
        campaign.do("drop Debts")
        menu = kit.post("thing", menu["ask"])["sheet"]
        assert (buttons_in(menu["parts"]), menu["path"]) == ([], "")


def test_an_open_form_is_not_started_afresh_on_the_thing_that_takes_its_id():
    campaign = saved("perfect-draw", "baggage Debts; baggage Rival", "Kit")
    with serving(campaign) as server:
        kit = Client(server.link).sit("Kit", "p1")
        drop = kit.button("Drop", on="p1.sheet.b1")
        campaign.do("drop Debts")
        assert kit.post("submit", drop)["tone"] == "refused"  # "changed" would start it afresh
