"""A campaign that is renamed, moved, replaced or broken while it is served."""

import pytest

from saves.campaign import Campaign
from saves.errors import SaveError
from saves.library import Library
from tests.support.games import saved
from tests.support.phones import Client, serving
from tests.support.screens import window


@pytest.fixture
def ann(server, caplog):
    yield Client(server.link).sit("Ann", "p1")
    assert [each.getMessage() for each in caplog.get_records("call") if each.exc_info] == []


def trash(campaign):
    Library().shelve(Library().find(campaign.name), "trash")


def damage(campaign):
    campaign.history.path.write_text("Not a history\n")


def refuse(*_, **__):
    raise SaveError("Could not write /home/someone/file.")


def test_a_new_name_reaches_the_phone(party, ann):
    Library().rename(Library().find(party.name), "Saturday")
    while "Saturday" not in ann.next_page().page["title"]:
        pass
    assert ann.do("note Still here")["tone"] == "made"


@pytest.mark.parametrize("mishap", [trash, damage])
def test_a_phone_is_told_when_the_campaign_cannot_be_read(party, ann, mishap):
    note = ann.typed("note Lost")
    mishap(party)
    while "cannot read" not in ann.listen().text:
        pass
    assert ann.post("submit", note)["tone"] != "made"
    for path in ("log", "more", "help", "leave"):
        ann.post(path, {})
    assert str(party.folder).encode() not in ann.received


def test_a_phone_carries_on_once_the_campaign_is_restored(party, ann):
    trash(party)
    while "cannot read" not in ann.listen().text:
        pass
    Library().shelve(Library().listings("trash")[0], "campaigns")
    while "cannot read" in ann.next_page().text:
        pass
    assert ann.do("note Back")["tone"] == "made"


def test_a_new_campaign_under_the_old_name_is_not_served(party, server):
    referee = Client(server.referees_link).sit("GM", "gm")
    trash(party)
    assert saved("divergence", "note Private", "Di").folder == party.folder
    server.session.refresh()
    assert referee.send("log", {})[0] == 401
    assert referee.send("seats", {}, Authorization=f"Bearer {referee.invitation}")[0] == 401


def test_a_new_campaign_under_the_old_name_opens_at_the_laptop(party, on_loopback):
    with window(party) as screen:
        server = screen.press("# escape q").app.phones
        trash(party)
        saved("fight")
        screen.press("tab tab tab enter")
        assert screen.board.session.game.key == "fight"
        assert not server.is_serving


def test_a_sleeping_phones_seat_follows_its_player_leaving_and_coming_back(party, server):
    Client(server.link).claim("Ann", "p1")
    bo = Client(server.link).sit("Bo", "p2")
    for line, seats in (("remove Ann", {"p2"}), ("undo", {"p1", "p2"})):
        party.do(line)
        bo.post("more", {})  # by its reply, the server has heard of the step
        assert party.seats_on_phones == seats


def test_a_seat_that_could_not_be_saved_stays_free(server, monkeypatch):
    monkeypatch.setattr("saves.files.replace", refuse)
    assert Client(server.link).claim("Ann", "p1")["tone"] == "refused"
    assert server.seating.phones() == []


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("perfect-draw", "Name: Ann\nPlaybook: The Rogue\nPassion: +2"),
        ("fight", "Name\tKind\tMood\nRain\tevent\tglum"),  # a remark follows the warning
    ],
)
def test_a_warning_about_pasted_text_has_no_path(monkeypatch, game, text):
    with serving(saved(game)) as server:
        ann = Client(server.link).sit("Ann", "p1")
        monkeypatch.setattr("saves.state_file.write", refuse)
        ask = ann.stamped({"among": "paste", "answers": {"text": text}})
        assert ann.post("submit", ask)["tone"] == "made"
    assert b"someone" not in ann.received


def test_a_seat_is_given_up_even_if_that_cannot_be_saved(server, ann, monkeypatch):
    monkeypatch.setattr("saves.files.replace", refuse)
    ann.post("leave", {})
    assert server.seating.phones() == []


def test_a_phone_is_told_if_the_log_went_before_it_was_read(party):
    for n in range(9):
        party.do(f"note {n}")
    with serving(Campaign(party.folder)) as server:
        ann = Client(server.link)
        ann.claim("Ann", "p1")
        trash(party)
        assert "cannot read" in ann.listen().text
