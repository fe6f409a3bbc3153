"""Perfect Draw! on paper: each character's sheet, and everyone's cards."""

import re

from rulesets.core.cards.printing import MOMENT, with_keywords
from rulesets.core.game.base import AnyGame
from rulesets.core.game.printing import Frame, PaperCard, PaperDeck, Printing, Tag
from rulesets.core.view import View
from rulesets.perfect_draw.cards.abilities import (
    Glossary,
    built_in_keywords,
    mentioned,
    printed,
)
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.judge.decks import glossary_for
from rulesets.perfect_draw.sheet.view import card_foot, party_sections
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.prep import Opponent
from rulesets.perfect_draw.state.table import Table

_FRAMES = {
    "warrior": Frame("sword", "#b23a26", "chevrons", "pointed"),
    "item": Frame("gem", "#1f6a8c", "lattice", "cut"),
    "invocation": Frame("spark", "#6a3b9e", "stars", "arch"),
    "staple": Frame("cycle", "#4c6b3c", "bricks", "round"),
}
_BASICS = {
    "weak": "{Weak:} its direct attack takes no life.",
    "normal": "{Normal:} its direct attack takes 1 life.",
    "strong": "{Strong:} its direct attack takes 2 life.",
    "warrior": "{Warrior:} it may attack once a turn.",
    "item": "{Item:} it stays in play, and cannot attack.",
    "invocation": "{Invocation:} it may take your staple play.",
    "staple": "{Staple:} one a turn, never twice running.",
}
"""The reminders printed on a card that has no keyword to explain."""


class PerfectDrawPrinting(Printing[Table]):
    lettering = "block"

    def deck_of(self, table: Table, piece: Character | Opponent) -> PaperDeck:
        if isinstance(piece, Opponent):
            glossary = glossary_for(table, piece, with_secrets=True)
            return PaperDeck(piece.name, [_card(each, table, glossary) for each in piece.deck])
        glossary = table.glossary(piece.id)
        cards: list[Card | Staple] = [*piece.cards, *piece.staples]
        cards += [*piece.sideboard, *piece.persona_cards]
        name = piece.deck_name or piece.name
        return PaperDeck(name, [_card(each, table, glossary) for each in cards])

    def decks(self, table: Table) -> list[PaperDeck]:
        return [self.deck_of(table, each) for each in table.players]

    def pages(self, game: AnyGame, table: Table) -> list[View]:
        whole, *sheets = super().pages(game, table)
        on_sheets = [each for each in party_sections(table) if each.owner]
        whole.sections = [each for each in whole.sections if each not in on_sheets]
        return [whole, *sheets]


def _card(card: Card | Staple, table: Table, glossary: Glossary) -> PaperCard:
    text = printed(card, glossary)
    keywords = mentioned(text, built_in_keywords() + glossary)
    names = [rf"{re.escape(name)}(s|e?d)?( \d+)?" for name, _ in keywords]
    pattern = "|".join([MOMENT, "(?-i:Weak|Normal|Strong|Ace)", *names])
    reminders = tuple(f"{{{name}:}} {plain(meaning)}" for name, meaning in keywords)
    kind = card.type if isinstance(card, Card) else "staple"
    strength = card.strength if isinstance(card, Card) else None
    return PaperCard(
        card.name,
        kind,
        _FRAMES[kind],
        with_keywords(text, pattern),
        tag=Tag(strength, strength) if strength else None,
        reminders=reminders or (_BASICS[strength if kind == "warrior" and strength else kind],),
        appearance=card.appearance if isinstance(card, Card) else "",
        small_print=card_foot(card, table.rules) if isinstance(card, Card) else "",
        is_ace=card.ace,
        picture=card.picture,
    )


PRINTING = PerfectDrawPrinting()
