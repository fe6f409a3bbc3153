"""Each game's cards, rules cards and mats, from the command line and from the app."""

import os
import re
import stat
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image

from rulesets.core.game.catalog import load_game
from rulesets.core.game.printing import Figure, PaperCard, PaperDeck, Tag, printing_of
from rulesets.core.table.seats import Seat
from saves.demo import make_demo
from saves.session import Session
from tests.support.browser import PAPERS, overflowing_cards, printed
from tests.support.games import saved
from tests.support.processes import run
from tests.support.screens import window
from tui.print.job import Options, decks_of, printable
from tui.print.page import Document, as_html

FOR_TWO = {"witches-revel": 2, "fight": 2, "toss-of-war": 4}
"""With the pages of each one's mats."""


def card_from(game, script):
    *_, deck = decks_of(saved(game, script, "Mara" if game == "perfect-draw" else "Ann,Bo"))
    return deck.cards[0]


def titles(page):
    found = re.findall(r'class="title".*?</div>', page, re.DOTALL)
    return [re.sub(r"^[^>]*>|<.*?>", "", each).strip() for each in found]


@pytest.fixture
def exported(tmp_path):
    def export(campaign, *options):
        result = run("export", campaign.name, tmp_path / "out.html", *options)
        assert result.exit_code == 0, result.output
        return (tmp_path / "out.html").read_text(encoding="utf-8")

    return export


@pytest.fixture
def browser(monkeypatch):
    """The files that the browser was asked to open."""
    opened = []

    def open_(address):
        opened.append(Path(url2pathname(urlparse(address).path)))
        return True

    monkeypatch.setattr("webbrowser.open", open_)
    return opened


def test_a_spell_has_its_number_in_its_shape_and_its_stitch_effect_at_the_foot():
    text = "When stitched, draw a card. Then discard a card. Costs 2 Passion. When played, smile."
    card = card_from("witches-revel", f"card strike 4 Pyre icon=🔥 text={text}")
    assert (card.costs, card.icon) == ((Figure("triangle", "4"),), Tag("🔥", "flame"))
    assert card.icon_text == "{When stitched,} draw a card. Then discard a card."
    assert card.text == "{Costs 2 Passion}.\n{When played,} smile."


def test_what_happens_when_another_spell_is_stitched_stays_in_the_main_text():
    card = card_from("witches-revel", "card shield 2 Veil text=Whenever you stitch, draw a card.")
    assert (card.costs, card.icon_text) == ((Figure("circle", "2"),), "")


@pytest.mark.parametrize("game", ["witches-revel", "fight"])
def test_a_starter_card_loses_no_word_on_paper(game):
    printing = printing_of(load_game(game))
    for card in (each for deck in printing.box.starters for each in deck.cards):
        paper = printing.card(card)
        words = re.sub("[{}]", "", f"{paper.text} {paper.icon_text}").split()
        assert words[: len(card.text.split())] == card.text.split()


def test_a_maneuver_shows_its_totals_their_product_and_its_timing():
    card = card_from("fight", "card attack 4 3 Kick timing=hold distance=-2")
    assert [each.value for each in (*card.costs, *card.results)] == ["4", "3", "12"]
    assert (card.tag.words, card.text) == ("hold", "{Distance:} 2 steps closer.")


def test_an_ace_has_its_strength_and_its_keywords_explained():
    card = card_from("perfect-draw", "forge! Heron warrior strong ace text={Piercer} 2")
    assert (card.is_ace, card.tag.words, card.text) == (True, "strong", "{Piercer 2}")
    assert [each.partition(" ")[0] for each in card.reminders] == ["{Piercer:}"]


@pytest.mark.parametrize("key", ["witches-revel", "fight", "perfect-draw"])
def test_every_kind_of_card_differs_from_the_others_without_colour(library, key):
    campaign = make_demo(library, load_game(key))
    pieces = [each.value for each in campaign.game.exportable.pieces(campaign.table)]
    frames = {c.kind: c.frame for each in pieces for c in decks_of(campaign, each)[0].cards}
    assert len(frames) >= 4
    for part in ("symbol", "pattern", "window"):
        assert len({getattr(each, part) for each in frames.values()}) == len(frames)


def test_a_picture_is_in_the_page_once_and_a_missing_one_leaves_the_box_blank():
    cards = [PaperCard("Drawn", picture="a" * 32)] * 3 + [PaperCard("Lost", picture="b" * 32)]
    document = Document("", decks=[PaperDeck("Mine", cards)])
    page = as_html(load_game("fight"), document, "", {"a" * 32: b"JPEG"}.get)
    assert (page.count("base64,SlBFRw=="), page.count('href="#art-')) == (1, 3)


@pytest.mark.parametrize(
    ("game", "script"),
    [
        ("witches-revel", "card ward Pyre; deck! Mine 2 Pyre"),
        ("fight", "card event Pyre; deck Mine 2 Pyre"),
        ("perfect-draw", "forge! Pyre warrior weak"),
    ],
)
def test_an_imported_picture_is_printed_on_its_card(exported, tmp_path, game, script):
    campaign = saved(game, script)
    Image.new("RGB", (40, 30), "teal").save(tmp_path / "art.png")
    run("import", tmp_path / "art.png", "--into", campaign.name, "--card", "Pyre")
    page = exported(campaign)
    assert (page.count("data:image/jpeg"), page.count('href="#art-')) == (1, len(titles(page)))


def test_a_campaign_prints_its_decks_and_once_each_card_that_is_in_none(exported):
    campaign = saved(script="card strike 1 Pyre; card ward Veil; deck Mine 2 Pyre")
    assert titles(exported(campaign)) == ["Pyre", "Pyre", "Veil"]


def test_chosen_cards_are_all_that_is_printed_with_a_copy_for_each_mention(exported):
    chosen = ["--card", "slag fall", "--card", "Passion", "--card", "Slag Fall"]
    page = exported(saved(), "--deck", "Furnace Choir", *chosen)
    assert titles(page) == ["Slag Fall", "Passion", "Slag Fall"]
    assert len(printed(page)) == 1


@pytest.mark.parametrize(
    ("game", "file", "options", "message"),
    [
        ("fight", "a.html", ["--deck", "Darting Heron", "--card", "Beak Jib"], "Beak Jab"),
        ("fight", "a.toml", ["--backs"], "should end in .html"),
        ("fight", "a.html", ["--backs"], "no cards to print"),
        ("divergence", "a.html", ["--mat"], "no play mat"),
        ("perfect-draw", "a.html", ["--rules-card"], "no rules card"),
    ],
)
def test_an_option_that_cannot_be_met_writes_nothing(tmp_path, game, file, options, message):
    result = run("export", saved(game).name, tmp_path / file, *options)
    assert (result.exit_code, (tmp_path / file).exists()) == (1, False)
    assert message in result.output


@pytest.mark.parametrize(("game", "mats"), FOR_TWO.items())
def test_each_game_for_two_has_rules_cards_and_mats_of_one_page(exported, game, mats):
    campaign = saved(game)
    page = exported(campaign, "--rules-card", "--mat", "--ink-saving")
    pages = printed(page, "Letter")
    assert [len(each.cards) for each in pages[-mats - 1 :]] == [2] + [0] * mats
    assert overflowing_cards(page) == []
    assert set(re.findall(r'href="#(s-[\w-]+)"', page)) <= set(re.findall(r'id="(.*?)"', page))


def test_the_second_witchs_lanes_face_the_firsts(exported):
    assert re.findall(r"LANE (\d)", exported(saved(), "--mat")) == list("12344321")


def test_the_health_track_reaches_the_house_rules_health(exported):
    page = exported(saved("fight", rules=["health=250"]), "--mat")
    assert all(f">{space}</text>" in page for space in (200, 90, 9))


@pytest.mark.parametrize("paper", PAPERS)
def test_each_character_has_two_pages_of_their_own_and_the_cards_follow(library, paper):
    campaign = make_demo(library, load_game("perfect-draw"))
    party, *pages = printed(printable(campaign, Options()), paper)
    assert "The party" in party.text
    for number, character in enumerate(campaign.table.players):
        front, back = pages[2 * number : 2 * number + 2]
        assert f"demo {character.name} The" in front.text
        assert "half your life" in back.text
        assert "Draw the Perfect Card" in back.text
    cards = sum(len(each.all_cards) + len(each.staples) for each in campaign.table.players)
    assert sum(len(each.cards) for each in pages) == cards


def test_one_key_in_the_editor_opens_the_deck_where_nobody_else_can_read_it(browser):
    with window(saved(script="card strike 1 Pyre; deck Mine 2 Pyre")) as screen:
        screen.press("c p").wait_for("open in your browser")
    (file,) = browser
    assert titles(file.read_text(encoding="utf-8")) == ["Pyre", "Pyre"]
    if os.name == "posix":
        assert [stat.S_IMODE(each.stat().st_mode) for each in (file, file.parent)] == [0o600, 0o700]


def test_the_form_gives_every_option(browser):
    with window(saved(script="starter Furnace Choir")) as screen:
        screen.press(f"c P {'tab space ' * 4} tab down space enter")
        screen.wait_for("open in your browser")
    page = browser[0].read_text(encoding="utf-8")
    assert titles(page) == ["Passion", "Your turn", "Ending a round"]
    assert all(each in page for each in ('class="back"', 'serif ink-saving"', "LANE 4"))


def test_only_the_judge_prints_an_opponents_cards_and_only_for_themselves(browser, tmp_path):
    campaign = saved("perfect-draw", players="Mara")
    judge = Session(campaign, Seat("judge"))
    judge.do("opponent Vex")
    judge.do("forge-for Vex Hydra warrior strong")
    assert "Hydra" not in printable(campaign, Options())
    with window(campaign) as screen:
        assert "Vex" not in screen.press("P space").text
    with window(campaign, viewer="judge") as screen:
        screen.press("X 2 enter").wait_for("open in your browser")
    assert titles(browser[0].read_text(encoding="utf-8")) == ["Hydra"]
    file = tmp_path / "vex.html"
    file.write_text("anyone could read this")
    assert run("export", campaign.name, file, "--opponent", "Vex").exit_code == 0
    assert os.name != "posix" or stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_campaign_with_too_many_cards_says_so_and_prints_the_rest(exported):
    lines = (f"deck! D{deck} 99 Card {name}" for deck in range(5) for name in "ABCDE")
    page = exported(saved("fight", ";".join(lines)))
    assert (titles(page), "over 2,000" in page) == ([], True)


def test_with_no_browser_the_page_is_offered_as_a_file(monkeypatch, tmp_path):
    monkeypatch.setattr("webbrowser.open", lambda _: False)
    monkeypatch.chdir(tmp_path)
    with window(saved(script="card strike 1 Pyre; deck Mine 1 Pyre")) as screen:
        screen.press("c p").wait_for("Write to").press("enter")
    assert titles((tmp_path / "mine.html").read_text(encoding="utf-8")) == ["Pyre"]
