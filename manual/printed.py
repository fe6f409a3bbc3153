"""The picture of printed cards. It needs Chromium."""

import io
from functools import partial

from msgspec.structs import replace
from PIL import Image
from playwright.sync_api import Page

from manual.art import landscape
from rulesets.core.game.catalog import load_game
from rulesets.core.game.printing import PaperDeck
from saves import pictures
from saves.demo import make_demo
from saves.library import Library
from tests.support.touch import chromium
from tui.exports import find_piece
from tui.print.job import decks_of
from tui.print.page import Document, as_html

_SHEET = "witches-revel", "Furnace Choir", (0, 3, 5, 6, 8, 9, 10, 11, 14), {}
_ROWS = (
    ("fight", "Darting Heron", (4, 5, 6), {}),
    ("perfect-draw", "Mara", (0, 3, 6), {}),
    ("witches-revel", "Midnight Minuet", (0, 3, 7), {"saves_ink": True}),
)
"""The game, the deck, which of its different cards, and how they are printed."""
_CUT_MARK = 11.3  # pixels


def printed_cards(library: Library) -> bytes:
    """A whole sheet, and beside it a row from each of three others."""
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 900, "height": 1200}, device_scale_factor=1.15)
        sheet, *rows = (_shot(page, _html(library, *each)) for each in (_SHEET, *_ROWS))
    picture = Image.new("RGB", (2 * sheet.width, sheet.height), "white")
    picture.paste(sheet)
    for number, row in enumerate(rows):
        picture.paste(
            row, (sheet.width, (sheet.height - 3 * row.height) // 2 + number * row.height)
        )
    file = io.BytesIO()
    picture.save(file, "PNG", optimize=True)
    return file.getvalue()


def _html(library: Library, key: str, name: str, places: tuple[int, ...], look: dict) -> str:
    campaign = make_demo(library, load_game(key))
    (deck,) = decks_of(campaign, find_piece(campaign, name))
    different = list(dict.fromkeys(deck.cards))
    cards = [different[place] for place in places]
    for number, card in enumerate(cards[: 0 if look else None]):
        art = pictures.scaled(landscape(card.name, places[number]), card.name)
        cards[number] = replace(card, picture=pictures.keep(campaign.folder, art))
    document = Document(name, decks=[PaperDeck(deck.name, cards)], **look)
    return as_html(campaign.game, document, campaign.name, partial(pictures.read, campaign.folder))


def _shot(page: Page, html: str) -> Image.Image:
    page.set_content(html)
    is_whole = page.locator(".card").count() == 9
    box = page.locator(".nine .guides").bounding_box()
    if not is_whole:
        page.add_style_tag(content=".guides { visibility: hidden }")
        box |= {"y": box["y"] + _CUT_MARK, "height": box["height"] - 2 * _CUT_MARK}
    return Image.open(io.BytesIO(page.screenshot(clip=box)))
