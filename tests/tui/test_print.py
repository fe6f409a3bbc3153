"""Printable pages: what they say, and how they come out of a real browser."""

import random
import re
from html.parser import HTMLParser

import pytest

from rulesets.core.game.catalog import game_keys, load_game
from rulesets.core.view import Cards, Face, Fact, Facts, Prose, Rows, View
from saves.demo import make_demo
from tests.support.browser import PAPERS, overflowing_cards, printed
from tests.support.games import saved
from tui.exports import export
from tui.print.page import as_html

every_game = pytest.mark.parametrize("key", game_keys())
POKER = (63, 88)
SENTENCE = "When this warrior enters play, draw a card and give an ally Piercing for the turn. "
LONG_TEXTS = {
    "prose": (SENTENCE * 15)[:1200],
    "capitals": (SENTENCE.upper() * 15)[:1200],
    "one word": "W" * 1200,
    "hyphens": ("m" * 19 + "-") * 60,
    "wide characters": "魔女の宴、主催者だ。" * 120,
    "cyrillic": ("Широкий щит жжёт мышь. " * 60)[:1200],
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


def page_of(*sections):
    return as_html(load_game("witches-revel"), View("Mara", "", list(sections)), "Friday night")


def to_cut(*faces):
    return Cards("Deck", list(faces), to_cut=True)


def numbered_cards(count):
    return to_cut(*(Face(f"Card {n}.", str(n), "strike", SENTENCE) for n in range(count)))


def words_on_cards(page):
    return Parsed(page[page.index('<div class="sheet">') :]).text


def in_broad_font(page):
    return page + '<style>html { font-family: "DejaVu Sans" }</style>'


def assert_self_contained(page):
    for tag, attrs in Parsed(page).elements:
        assert tag not in ("script", "link", "img", "iframe", "object")
        assert not [name for name in attrs if name in ("src", "href") or name.startswith("on")]
    assert not re.search(r"url\(|@import", page)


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
    texts = [f'<script>{n}"&lt;{{{{x}}}}' for n in range(21)]
    say = iter(texts).__next__
    sections = [
        Facts(say(), [Fact(say(), say())]),
        Rows("", [say(), say()], [[say(), say()]]),
        Prose("", [say()]),
        Cards("", [Face(say(), say(), say(), say(), say())]),
        to_cut(Face(say(), say(), say(), say(), say())),
    ]
    page = as_html(load_game("witches-revel"), View(say(), say(), sections, [say()]), "Friday")
    assert_self_contained(page)
    assert [text for text in texts if text not in Parsed(page).text] == []


def test_controls_and_direction_overrides_never_reach_the_page():
    odd = "a\x1b\u202e\ud800b"
    page = page_of(Prose(odd, [odd]), to_cut(Face(odd)))
    assert not set("\x1b\u202e\ud800") & set(page)
    assert "ab" in words_on_cards(page)


def test_empty_sections_are_left_out():
    empty = [Facts("Gone", []), Rows("Gone", ["A"], []), Prose("Gone", [" "]), Cards("Gone", [])]
    assert page_of(*empty, to_cut()) == page_of()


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
    page = page_of(to_cut(Face("Dragon", "3", "Warrior", LONG_TEXTS[name], "EP 4")))
    assert re.sub(r"\s", "", LONG_TEXTS[name]) in re.sub(r"[\s¶]", "", words_on_cards(page))


@pytest.mark.parametrize("part", ["title", "corner", "kind", "text", "foot"])
def test_what_a_card_cannot_hold_is_given_in_full_once_however_many_copies(part):
    text = SENTENCE * 60 + "The end."
    face = Face(**{"title": "Epic", part: text})
    page = page_of(to_cut(face, face))
    assert Parsed(page).text.count(text) == 1
    assert words_on_cards(page).count("…") == words_on_cards(page).count("In full") == 2


def test_a_long_word_in_a_corner_shrinks_and_stays_whole():
    assert Parsed(page_of(to_cut(Face("Dragon", "Overwhelming")))).classed("overlong") == []


@pytest.mark.parametrize("paper", PAPERS)
def test_cards_print_nine_to_a_page_at_poker_size_with_cut_marks(paper):
    first, *sheets = printed(page_of(numbered_cards(18), numbered_cards(4)), paper)
    assert first.cards == []
    assert "18 cards to cut out, on 2 pages" in first.text
    assert [sheet.cards for sheet in sheets] == [[POKER] * 9, [POKER] * 9, [POKER] * 4]
    assert [sheet.cut_marks for sheet in sheets] == [16, 16, 14]  # both ends of every cut
    assert re.findall(r"Card (\d+)\.", sheets[1].text) == [str(n) for n in range(9, 18)]
    for page in (first, *sheets):
        assert page.size == pytest.approx(PAPERS[paper], abs=0.5)


def test_nothing_wide_is_lost_or_shrinks_the_cards():
    word = "W" * 300
    cells = [f"c{n}x" for n in range(60)]
    *pages, sheet = printed(
        in_broad_font(
            page_of(
                Rows("Wide", ["Stat", *(f"{n}+" for n in range(60))], [["Body", *cells]]),
                Rows(word, [word] * 8, [[word] * 8]),
                Facts(word, [Fact(word, word), Fact("Track", 3, 40), Fact("Odd", word, 3)]),
                Prose(word, [word]),
                Cards(word, [Face(word, word, word, word, word)]),
                numbered_cards(9),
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


@pytest.mark.parametrize("font", [str, in_broad_font], ids=["usual font", "broad font"])
def test_no_text_overflows_its_card(font):
    rng = random.Random(1)
    faces = [
        *(Face(name, "3", "Warrior", text, "EP 4") for name, text in LONG_TEXTS.items()),
        *(Face(*[text] * 5) for text in LONG_TEXTS.values()),
        *(Face(*(random_words(rng, most) for most in (80, 14, 60, 1500, 120))) for _ in range(90)),
    ]
    assert overflowing_cards(font(page_of(to_cut(*faces)))) == []


def test_the_overflow_check_notices_a_card_that_overflows():
    page = page_of(to_cut(Face("Brief", text="Go."), Face("Wordy", text=SENTENCE * 10)))
    assert overflowing_cards(page + "<style>p { font-size: 14pt !important }</style>") == ["Wordy"]


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_without_a_browser_printing_tests_skip_except_in_ci(monkeypatch, tmp_path, ci, outcome):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CI", ci)
    with pytest.raises(outcome.Exception, match="no `chromium` on PATH"):
        printed(page_of())
