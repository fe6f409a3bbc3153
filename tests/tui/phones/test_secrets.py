"""Every byte that one seat is sent."""

import re
from random import Random

from rulesets.core.cards.pack import PACK, shown
from saves.session import Session
from tests.support.games import saved
from tests.support.phones import Client, buttons_in, serving
from tests.support.seats import play_listed


def everything_offered(phone):
    """Each response to looking at every thing, menu and form, one at a time."""
    asks = [("thing", {"of": thing, "seen": "0"}) for thing in dict.fromkeys(phone.things)]
    asks += [("more", {}), ("log", {}), ("line", {"answers": {"text": "play "}})]
    asks += [("form", each) for each in buttons_in(phone.parts)]
    for path, ask in asks:
        before = len(phone.received)
        sheet = phone.post(path, ask).get("sheet")
        yield phone.received[before:].decode()
        if sheet and path == "thing":
            asks += [("form", each) for each in buttons_in(sheet["parts"])]


def test_a_whole_dealt_game_shows_a_seat_no_others_card_or_secret(monkeypatch):
    monkeypatch.setattr("tui.phones.guard.LONGEST_BURST", 10**6)
    campaign = saved("tarrasque", players="Ann,Bo,Cy", dealt=True, seed=987654321)
    for seat in ("Bo", "gm"):
        Session.of(campaign, seat).do(f"secret {seat} hides a heron")
    rng, is_hidden, own = Random(1), set(PACK), set()
    with serving(campaign) as server:
        ann, before = Client(server.link).sit("Ann", "p1"), 0
        for _ in range(200):
            ann.catch_up(campaign)
            # Only the log makes a card public, and only the deal gives Ann one.
            told = " ".join(step.text for step in Session(campaign).log())
            own |= set(re.findall(r"\w+[♣♦♥♠]", Session.of(campaign, "Ann").do("hand").text))
            is_hidden = {card for card in is_hidden if shown(card) not in (*own, *cards_in(told))}
            hidden = set(map(shown, is_hidden))
            for sent in [ann.received[before:].decode(), *everything_offered(ann)]:
                # A picker of every card that Ann has not seen tells her nothing.
                assert hidden & cards_in(sent) in (set(), hidden)
            before = len(ann.received)
            if "Day 2" in campaign.game.standing(campaign.table):
                break
            play_listed(campaign, rng, 1, own_seats=True)
            ann.listen()
    assert "Day 2" in campaign.game.standing(campaign.table)
    assert own <= cards_in(ann.received.decode())
    assert b"heron" not in ann.received
    assert b"987654321" not in ann.received


def cards_in(text):
    return set(re.findall(r"(?:10|[2-9AJQK])[♣♦♥♠]", text))


def test_an_id_that_a_seat_was_not_shown_has_no_moves():
    campaign = saved("tarrasque", "encounter 1", dealt=True)
    with serving(campaign) as server:
        ann = Client(server.link).sit("Ann", "p1")
        unseen = [f"card.{card}" for card in PACK if f"card.{card}" not in ann.things]
        sheets = [ann.post("thing", {"of": each})["sheet"]["parts"] for each in unseen]
        assert all(each == sheets[0] for each in sheets)
