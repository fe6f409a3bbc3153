"""Printable pages: what they say, and how they come out of a real browser."""

import random
import re
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from rulesets.core.game.catalog import game_keys, load_game
from rulesets.core.game.printing import Figure, PaperCard, PaperDeck, Tag
from rulesets.core.view import Cards, Face, Fact, Facts, Prose, Rows, View
from saves.demo import make_demo
from tests.support.browser import PAPERS, overflowing_cards, printed
from tests.support.games import saved
from tui.exports import export
from tui.print.page import Document, as_html

every_game = pytest.mark.parametrize("key", game_keys())
POKER = (63, 88)
SENTENCE = "When this warrior enters play, draw a card and give an ally Piercing for the turn. "
LONG_TEXTS = {
    "prose": (SENTENCE * 15)[:1200],
    "capitals": (SENTENCE.upper() * 15)[:1200],
    "one word": "W" * 900,
    "hyphens": ("m" * 19 + "-") * 30,
    "wide characters": "魔女の宴、主催者だ。" * 90,
    "cyrillic": ("Широкий щит жжёт мышь. " * 60)[:900],
    "line breaks": "Draw one.\n" * 120,
    "emoji": "🐉" * 600,
}


class Parsed(HTMLParser):
    """A page's elements, and the words that a reader sees in it."""

    def __init__(self, page):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        if self.cdata_elem is None:
            self.text += data

    def classed(self, name):
        return [tag for tag, attrs in self.elements if name in attrs.get("class", "").split()]


def page_of(*sections, cards=(), game="witches-revel", **look):
    views, decks = [View("Mara", "", list(sections))], [PaperDeck("Mine", list(cards))]
    return as_html(load_game(game), Document("Mara", views, decks, **look), "Friday night")


def numbered_cards(count):
    return [PaperCard(f"Card {n}.", "strike", text=SENTENCE) for n in range(count)]


def words_on_cards(page):
    return Parsed(page[page.index('<div class="paper">') :]).text


def without_arial(page):
    return (
        page + "<style>html { --sans: Narrowed } .card { --display: Narrowed !important }</style>"
    )


def with_margins(page, millimetres):
    """As from a browser that ignores the margins which a page asks for."""
    rules = (f"@page {name} {{ margin: {millimetres}mm }}" for name in ("", "cards", "mats"))
    return f"{page}<style>{' '.join(rules)}</style>"


def assert_self_contained(page):
    for tag, attrs in Parsed(page).elements:
        assert tag not in ("script", "link", "img", "iframe", "object")
        assert not [name for name in attrs if name == "src" or name.startswith("on")]
        assert attrs.get("href", "#").startswith(("#", "data:image/jpeg;base64,"))
    assert not re.search(r"url\([^#]|@import", page)


@every_game
def test_every_demo_exports_a_page_with_its_players_and_credit(library, tmp_path, key):
    game = load_game(key)
    export(library, make_demo(library, game), tmp_path / "table.html")
    page = (tmp_path / "table.html").read_text(encoding="utf-8")
    assert_self_contained(page)
    text = Parsed(page).text
    for words in (game.title, game.guide.credit, "unofficial", *game.guide.demo_players):
        assert words in text


@every_game
def test_every_demo_prints_with_no_blank_page(library, tmp_path, key):
    export(library, make_demo(library, load_game(key)), tmp_path / "table.html")
    pages = printed((tmp_path / "table.html").read_text(encoding="utf-8"))
    assert all(re.search("[a-z]", page.text) for page in pages)
    assert "unofficial" in [page for page in pages if not page.cards][-1].text


@every_game
def test_names_that_look_like_markup_stay_text_in_every_game(library, tmp_path, key):
    campaign = saved(key, players="<script>,A & B", name="</title><img src=x> &amp;")
    export(library, campaign, tmp_path / "table.html")
    page = (tmp_path / "table.html").read_text(encoding="utf-8")
    assert_self_contained(page)
    for name in ("<script>", "A & B", "</title><img src=x> &amp;"):
        assert name in Parsed(page).text


def test_markup_stays_text_in_every_part_of_a_view():
    texts = [f'<a>{n}"&lt;' for n in range(24)]
    say = iter(texts).__next__
    sections = [
        Facts(say(), [Fact(say(), say())]),
        Rows("", [say(), say()], [[say(), say()]]),
        Prose("", [say()]),
        Cards("", [Face(say(), say(), say(), say(), say())]),
    ]
    card = PaperCard(say(), text=say(), icon_text=say(), reminders=(say(),), appearance=say())
    card = replace(card, small_print=say(), tag=Tag(say()))
    views, decks = [View(say(), say(), sections, [say()])], [PaperDeck(say(), [card])]
    page = as_html(load_game("witches-revel"), Document("", views, decks, has_backs=True), "Friday")
    assert "a" not in dict(Parsed(page).elements)
    assert_self_contained(page)
    assert [text for text in texts if text not in Parsed(page).text] == []


def test_controls_and_direction_overrides_never_reach_the_page():
    odd = "a\x1b\u202e\ud800b"
    page = page_of(Prose(odd, [odd]), cards=[PaperCard(odd, text=odd, icon=Tag(odd))])
    assert not set("\x1b\u202e\ud800") & set(page)
    assert "ab" in words_on_cards(page)


def test_empty_sections_are_left_out():
    empty = [Facts("Gone", []), Rows("Gone", ["A"], []), Prose("Gone", [" "]), Cards("Gone", [])]
    assert page_of(*empty) == page_of()


@pytest.mark.parametrize(
    ("value", "most", "boxes", "ticked"),
    [(3, 5, 5, 3), (0, 4, 4, 0), (6, 4, 4, 4), (-1, 2, 2, 0), (250, 1000, 0, 0)],
)
def test_a_meter_is_boxes_to_tick_beside_its_figure(value, most, boxes, ticked):
    page = Parsed(page_of(Facts("Stats", [Fact("Stamina", value, most)])))
    assert (len(page.classed("box")), len(page.classed("ticked"))) == (boxes, ticked)
    assert f"{value} of {most}" in page.text


def test_hearts_and_diamonds_are_red():
    page = page_of(Rows("Hand", ["Who", "Cards"], [["Ann", "10♥ K♠ A♦ 2♣"]]), Prose("", ["♦"]))
    assert re.findall('class="red">(.*?)<', page) == ["10♥", "A♦", "♦"]


@pytest.mark.parametrize("name", LONG_TEXTS)
def test_a_card_holds_all_of_a_long_text(name):
    page = page_of(cards=[PaperCard("Dragon", "warrior", text=LONG_TEXTS[name])])
    assert re.sub(r"\s", "", LONG_TEXTS[name]) in re.sub(r"[\s¶]", "", words_on_cards(page))


@pytest.mark.parametrize("part", ["name", "text", "icon_text"])
def test_what_a_card_cannot_hold_is_given_in_full_once_however_many_copies(part):
    text = SENTENCE * 60 + "The end."
    page = page_of(cards=[PaperCard(**{"name": "Epic", part: text})] * 2)
    assert Parsed(page).text.count(text) == 1
    assert words_on_cards(page).count("…") == words_on_cards(page).count("In full") == 2


def test_a_long_word_in_a_name_shrinks_and_stays_whole():
    assert Parsed(page_of(cards=[PaperCard("Overwhelmingnesses")])).classed("overlong") == []


def test_words_in_braces_are_bold_and_lose_their_braces():
    page = page_of(cards=[PaperCard("Ogre", text="{Piercer 2}. Then {Strengthen} it.")])
    assert "<b>Piercer 2.</b> Then <b>Strengthen</b> it." in page


def test_reminders_give_way_to_a_long_text():
    def is_reminded(text):
        return "Blocker: steps in" in words_on_cards(
            page_of(cards=[PaperCard("Ogre", text=text, reminders=("{Blocker:} steps in.",))])
        )

    assert (is_reminded(SENTENCE), is_reminded(SENTENCE * 12)) == (True, False)


def test_users_text_finds_its_own_direction():
    page = page_of(Prose("", ["שלום!"]), cards=[PaperCard("מגן", text="שלוף 2 קלפים.")])
    for words in ("שלום!", "<b>מגן</b>", "שלוף 2 קלפים."):
        assert f'<p dir="auto">{words}</p>' in page


@pytest.mark.parametrize("paper", PAPERS)
def test_cards_print_nine_to_a_page_at_poker_size_with_cut_marks_and_a_ruler(paper):
    first, *sheets = printed(page_of(cards=numbered_cards(22)), paper)
    assert first.cards == []
    assert [sheet.cards for sheet in sheets] == [[POKER] * 9, [POKER] * 9, [POKER] * 4]
    assert [sheet.cut_marks for sheet in sheets] == [16, 16, 14]  # both ends of every cut
    assert [sheet.ruler for sheet in sheets] == [50] * 3
    assert re.findall(r"Card (\d+)\.", sheets[1].text) == [str(n) for n in range(9, 18)]
    for page in (first, *sheets):
        assert page.size == pytest.approx(PAPERS[paper], abs=0.5)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("margin", [6.35, 12.7])
def test_forced_margins_give_eight_whole_cards_a_page_at_the_same_size(paper, margin):
    _, *sheets = printed(with_margins(page_of(cards=numbered_cards(18)), margin), paper)
    assert [sheet.cards for sheet in sheets] == [[POKER[::-1]] * count for count in (8, 8, 2)]
    assert [sheet.ruler for sheet in sheets] == [50] * 3


@pytest.mark.parametrize(("paper", "margin"), [("A4", 4), ("Letter", 4), ("Letter", 12.7)])
def test_each_back_is_behind_its_card_when_the_sheet_is_turned_over(paper, margin):
    page = with_margins(page_of(cards=numbered_cards(13), has_backs=True), margin)
    *sheets, last = printed(page, paper)
    assert "Mara" in last.text
    assert sum(len(each.fronts) for each in sheets[::2]) == 13
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        for (x, y), behind in zip(front.fronts, back.backs, strict=True):
            assert behind == pytest.approx((front.size[0] - x, y), abs=0.5)


def test_nothing_wide_is_lost_or_shrinks_the_cards():
    word = "W" * 300
    cells = [f"c{n}x" for n in range(60)]
    *pages, sheet = printed(
        without_arial(
            page_of(
                Rows("Wide", ["Stat", *(f"{n}+" for n in range(60))], [["Body", *cells]]),
                Rows(word, [word] * 8, [[word] * 8]),
                Facts(word, [Fact(word, word), Fact("Track", 3, 40), Fact("Odd", word, 3)]),
                Prose(word, [word]),
                Cards(word, [Face(word, word, word, word, word)]),
                cards=numbered_cards(9),
            )
        )
    )
    assert re.findall(r"c\d+x", " ".join(page.text for page in pages)) == cells
    assert sheet.cards == [POKER] * 9


def test_a_long_table_repeats_its_header_on_every_page():
    rows = [[f"Round {n}", n, True, None] for n in range(120)]
    pages = printed(page_of(Rows("Rounds", ["When", "Score", "Won", "Ward"], rows)))
    assert len(pages) > 1
    assert all("When Score Won Ward" in page.text for page in pages)
    assert sum(page.text.count("yes -") for page in pages) == 120


def test_prose_keeps_its_line_breaks():
    assert len(printed(page_of(Prose("Notes", ["a\n" * 80])))) == 2


def random_words(rng, most):
    alphabet = rng.choice(["abcdefghijklmnopqrstuvwxyz,.", "MW@%-/", "il!ft", "魔女。a", "ЩжéÆ♥🐉"])
    longest, gaps = rng.choice([4, 12, 40, 200]), rng.choice([" ", "     \n"])
    words = (
        "".join(rng.choices(alphabet, k=rng.randint(1, longest))) + rng.choice(gaps)
        for _ in range(most // 2)
    )
    return "".join(words)[: rng.randint(0, most)]


def random_card(rng):
    name, text, at_foot, note, look = (random_words(rng, n) for n in (80, 1200, 300, 150, 120))
    figures = (Figure("burst", "9999", "Damage"),) * rng.randint(0, 2)
    card = PaperCard(name, "warrior", text=text.replace(" a", " {a").replace("e ", "e} "))
    if rng.random() < 0.5:
        card = replace(card, icon=Tag(name), icon_text=at_foot)
    card = replace(card, costs=figures, results=figures, is_ace=rng.random() < 0.3)
    return replace(card, reminders=(note,), appearance=look, small_print=note)


@pytest.mark.parametrize("game", ["witches-revel", "fight"])
@pytest.mark.parametrize("font", [str, without_arial], ids=["usual font", "no Arial"])
def test_no_text_overflows_its_card(font, game):
    rng = random.Random(1)
    cards = [
        *(PaperCard(name, "warrior", text=text) for name, text in LONG_TEXTS.items()),
        *(PaperCard(text, text=text, icon_text=text) for text in LONG_TEXTS.values()),
        *(PaperCard("Brief", text=f"{{{SENTENCE * count}}}") for count in range(12)),
        *(random_card(rng) for _ in range(70)),
    ]
    assert overflowing_cards(font(page_of(cards=cards, game=game))) == []


def test_the_overflow_check_notices_a_card_that_overflows():
    page = page_of(cards=[PaperCard("Brief", text="Go."), PaperCard("Wordy", text=SENTENCE * 10)])
    assert overflowing_cards(page + "<style>p { font-size: 14pt !important }</style>") == ["Wordy"]


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_without_a_browser_printing_tests_skip_except_in_ci(monkeypatch, tmp_path, ci, outcome):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CI", ci)
    with pytest.raises(outcome.Exception, match="no `chromium` on PATH"):
        printed(page_of())
