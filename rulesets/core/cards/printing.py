"""Printing the decks of a card box, and marking the keywords in any card's text."""

import re
from collections.abc import Iterator
from typing import Any

from rulesets.core.cards.box import C, CardBox, PackedDeck
from rulesets.core.game.printing import PaperCard, PaperDeck, Printing
from rulesets.core.text import fold

OPENING = r"(?:^|(?<=[.!?] ))"
"""A pattern for where a sentence begins."""
MOMENT = (
    rf"{OPENING}(?:when|whenever|once|at|as|after|before|during|while)\b[^,.:{{}}\n]{{1,45}}[,:]"
)
"""A pattern for such words as "When played,"."""


def with_keywords(text: str, pattern: str) -> str:
    """With braces round whatever the pattern matches. Those that a designer typed stay."""
    return re.sub(
        rf"(?im)(\{{[^{{}}\n]*\}})|(?<!\w)(?:{pattern})(?!\w)",
        lambda found: found[1] or f"{{{found[0]}}}",
        text,
    )


def by_ability(box: CardBox[C], card: C) -> Iterator[tuple[Any, str]]:
    """The moment of each ability, and its part of the text exactly as it was typed."""
    rest, abilities = card.text, box.abilities(card)
    for ability in abilities[:-1]:
        words = list(re.finditer(r"\w+[^\w\s{]*", rest))[: len(re.findall(r"\w+", ability.text))]
        end = words[-1].end() if words else 0
        yield ability.moment, rest[:end].strip()
        rest = rest[end:]
    if rest.strip():
        yield abilities[-1].moment if abilities else None, rest.strip()


class BoxPrinting(Printing[Any]):
    box: CardBox[Any]

    def card(self, card: Any) -> PaperCard:
        raise NotImplementedError

    def deck_of(self, table: Any, piece: PackedDeck[Any]) -> PaperDeck:
        cards = [(self.card(each), each.copies) for each in piece.cards]
        cards += [(PaperCard(each.name), each.copies) for each in piece.names_only]
        return PaperDeck(piece.name, [card for card, copies in cards for _ in range(copies)])

    def decks(self, table: Any) -> list[PaperDeck]:
        """A card that is in no deck is printed once."""
        own = {deck.name for deck in table.decks}
        packed = [each.value for each in self.box.pieces(table) if each.label in own]
        in_decks = {fold(each.name) for deck in table.decks for each in deck.cards}
        loose = [self.card(each) for each in table.cards if fold(each.name) not in in_decks]
        return [*(self.deck_of(table, each) for each in packed), PaperDeck("", loose, False)]
