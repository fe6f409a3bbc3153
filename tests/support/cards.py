"""Files of cards and pictures, as designers have them."""

from io import BytesIO

import openpyxl
from msgspec import to_builtins
from PIL import Image

from saves.session import Session

RED, BLUE = (200, 30, 30), (30, 30, 200)


def bring(campaign, path, text=None, update=False):
    if text is not None:
        path.write_bytes(text.encode())
    return Session(campaign).bring_in(path, update)


def workbook(path, **tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name.replace("_", " "))
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def cards_of(holder):
    """By name, with only the fields that are not empty."""
    return {card.pop("name"): card for card in to_builtins(holder.cards)}


def decks_of(campaign):
    return {d.name: {c.name: c.copies for c in d.cards} for d in campaign.table.decks}


def picture(colour=RED, size=(60, 40), kind="PNG", mode="RGB", **options):
    written = BytesIO()
    Image.new(mode, size, colour).save(written, kind, **options)
    return written.getvalue()


def picture_file(folder, colour=RED, name="art.png"):
    (folder / name).write_bytes(picture(colour))
    return folder / name


def is_about(pixel, colour):
    return all(abs(a - b) < 12 for a, b in zip(pixel, colour, strict=False))


def shows(campaign, card, colour):
    return is_about(
        Image.open(BytesIO(Session(campaign).picture(card.picture))).getpixel((5, 5)), colour
    )
