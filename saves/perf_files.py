"""The `save.perf` of the fan-made Perfect Draw! card creator, as a table of cards."""

from base64 import b64decode

from msgspec import DecodeError, Struct, json

from rulesets.core.cards.sheets.cells import written_cell
from rulesets.core.cards.sheets.columns import Row, Tab
from rulesets.core.errors import Invalid
from rulesets.core.text import clean, one_line, quoted
from saves.files import MEBIBYTE
from saves.spreadsheets import MOST_ROWS

LARGEST = 64 * MEBIBYTE
_HEADINGS = ["Name", "Kind", "Strength", "Ace", "Text", "Picture"]


class _Card(Struct, rename="camel"):
    name: str
    type: str
    strength: str | None = ""
    is_ace: bool | None = False
    effect: str | None = ""
    custom_img: str | None = None


class _Group(Struct):
    cards: dict[str, _Card]


def read_perf(text: str) -> tuple[Tab, dict[str, bytes]]:
    """The cards as a tab, and their pictures by the text of each one's Picture cell."""
    try:
        groups = json.decode(text, type=dict[str, _Group], strict=False)
    except (DecodeError, RecursionError, UnicodeError) as error:
        raise Invalid(clean(f"It is not as the card creator saves it: {error}.")) from None
    cards = [card for group in groups.values() for card in group.cards.values()]
    if len(cards) > MOST_ROWS:
        raise Invalid(f"It is too large: the limit is {MOST_ROWS:,} cards.")
    tab, pictures = Tab("", _HEADINGS, []), dict[str, bytes]()
    for number, card in enumerate(cards, 1):
        where = f"card {number} ({quoted(one_line(card.name))})"
        picture = f"The picture of card {number}" if card.custom_img else ""
        if card.custom_img:
            try:
                pictures[picture] = b64decode(card.custom_img.partition(";base64,")[2])
            except ValueError:
                raise Invalid(f"The picture of {where} is damaged.") from None
        # The creator can keep the strength of a card that has since become an invocation.
        strength = "" if card.type.strip().lower() == "invocation" else card.strength
        effect = "\n".join((card.effect or "").splitlines())
        values = (card.name, card.type, strength, card.is_ace, effect, picture)
        tab.rows.append(Row(where, [written_cell(each).strip() for each in values]))
    tab.rows = [row for row in tab.rows if any(row.cells)]
    return tab, pictures
