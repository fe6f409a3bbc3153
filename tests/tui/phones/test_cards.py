"""Cards' art on a phone, and pasted decks and sheets."""

from rulesets.core.table.seats import Seat
from saves.card_transfer import CardImport, Workshop
from tests.support.cards import BLUE, RED, decks_of, is_about, picture_file
from tests.support.games import saved
from tests.support.phones import Client, serving
from tests.support.touch import HOSTNAME, Phone

PIXEL = """() => {
  const art = document.querySelector("dialog[open] canvas");
  const pixel = art.getContext("2d").getImageData(5, 5, 1, 1).data;
  return pixel[3] && [...pixel];
}"""


def test_a_cards_art_is_drawn_and_a_deck_list_is_pasted(browser, tmp_path):
    campaign = saved(script="card strike 3 Dart; deck Mine 2 Dart; @Ann bring Mine")
    Workshop(campaign).set_picture(picture_file(tmp_path), "Dart")
    with serving(campaign, HOSTNAME) as server:
        phone = Phone(browser, server.link).sit("Ann")
        phone.touch(phone.page.locator("button:has(canvas):visible").first)
        for _ in range(200):
            if pixel := phone.page.evaluate(PIXEL):
                break
            phone.page.wait_for_timeout(50)
        assert is_about(pixel, RED)
        phone.check().tap("Close", "More", "Paste a deck list").check()
        phone.fill("Text", "Deck: Quick\n2x Dart").tap("Bring it in").sees("Quick has 2 cards")
    assert decks_of(campaign)["Quick"] == {"Dart": 2}


def test_a_picture_is_served_only_to_a_seat_that_can_see_its_card(tmp_path):
    campaign, judge = saved("perfect-draw", "@Ann forge Ebb invocation text=Odd"), Seat("judge")
    campaign.do("opponent Morwen", seat=judge)
    (tmp_path / "a.csv").write_text("Name,Type,Art\nUndertow,invocation,blue.png\n", "utf-8")
    picture_file(tmp_path, BLUE, "blue.png")
    CardImport(Workshop(campaign, judge), tmp_path / "a.csv", "Morwen").run()
    Workshop(campaign).set_picture(picture_file(tmp_path), "Ebb")
    public = campaign.table.players[0].cards[0].picture
    secret = campaign.table.opponents[0].secret_cards[0].picture
    with serving(campaign) as server:
        ann = Client(server.link).sit("Ann", "p1")

        def status(name, **headers):
            with ann.request("GET", f"/api/picture/{name}", **headers) as response:
                return response.status

        assert [status(public), status(public, Authorization=None)] == [200, 401]
        assert {status(each) for each in (secret, "0" * 32, "..%2Fstate.toml")} == {404}
        campaign.do("undo")
        assert status(public) == 404
        assert secret.encode() not in ann.received
        ann.close()


def test_a_player_pastes_only_their_own_sheet_and_never_a_path(tmp_path):
    campaign = saved("perfect-draw")
    (tmp_path / "ann.txt").write_text("Name: Ann\nPlaybook: The Rogue\nPassion: +1\n", "utf-8")
    with serving(campaign) as server:
        ann = Client(server.link).sit("Ann", "p1")

        def paste(text):
            return ann.post("submit", ann.stamped({"among": "paste", "answers": {"text": text}}))

        for text in (
            "Name: Bo\nPlaybook: The Rogue\nPassion: +2",
            "Name: Cy\nPlaybook: The Rogue\nPassion: +2",
            str(tmp_path / "ann.txt"),
        ):
            assert paste(text)["tone"] == "refused"
        assert paste("Name: Ann\nPlaybook: The Rogue\nPassion: +2")["tone"] == "made"
        ann.close()
    assert [(each.name, each.passion) for each in campaign.table.players] == [("Ann", 2), ("Bo", 0)]
