"""What to print, from a campaign and the options that were asked for."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from rulesets.core.actions.options import known_name
from rulesets.core.errors import Invalid
from rulesets.core.game.printing import PaperDeck, printing_of
from rulesets.core.text import nearest, quoted
from rulesets.core.view import Prose
from saves import pictures
from saves.campaign import Campaign
from saves.transfer import exportable_of

MOST_CARDS = 2_000
"""The most cards that are printed with a whole campaign."""


class Options(Struct, frozen=True):
    cards: tuple[str, ...] = ()
    """Print only these cards, with one copy for each time that one is named."""
    backs: bool = False
    ink_saving: bool = False
    rules_card: bool = False
    mat: bool = False


NO_OPTIONS = Options()


def decks_of(campaign: Campaign, piece: Any = None) -> list[PaperDeck]:
    printing, table = printing_of(campaign.game), campaign.table
    decks = printing.decks(table) if piece is None else [printing.deck_of(table, piece)]
    return [each for each in decks if each and each.cards]


def printable(
    campaign: Campaign, options: Options, piece: Any = None, is_referees: bool = False
) -> str:
    """A page of the whole campaign, or of one of its decks, characters or opponents."""
    from tui.print.page import Document, as_html

    game, table, printing = campaign.game, campaign.table, printing_of(campaign.game)
    if piece is None:
        views = printing.pages(game, table)
    else:
        views = [exportable_of(game, is_referees).sheet(table, piece)]
    decks = _chosen(decks_of(campaign, piece), options.cards)
    if piece is None and not options.cards and sum(len(d.cards) for d in decks) > MOST_CARDS:
        advice = f"There are over {MOST_CARDS:,}, so they are left out. Print a deck at a time."
        views[0].sections.insert(0, Prose("Cards to cut out", [advice]))
        decks = []
    document = Document(
        views[0].title,
        [] if options.cards else views,
        decks,
        printing.rules_cards(table) if options.rules_card else (),
        printing.mats(table) if options.mat else (),
        options.backs,
        options.ink_saving,
    )
    if options.rules_card and not document.rules_cards:
        raise Invalid(f"{game.title} has no rules card. Only the two-player games have one.")
    if options.mat and not document.mats:
        raise Invalid(f"{game.title} has no play mat. Only the two-player games have one.")
    if options.backs and not (document.decks or document.rules_cards):
        raise Invalid("There are no cards to print, so there are no backs.")
    return as_html(game, document, campaign.name, partial(pictures.read, campaign.folder))


def _chosen(decks: list[PaperDeck], names: Sequence[str]) -> list[PaperDeck]:
    """The named cards, by deck. A card that is in several decks is printed with the first."""
    if not names:
        return decks
    known = {card.name: (deck, card) for deck in reversed(decks) for card in deck.cards}
    chosen = {deck.name: PaperDeck(deck.name, [], False) for deck in decks}
    for typed in names:
        if (name := typed if typed in known else known_name(typed, known)) is None:
            raise Invalid(f"There is no card {quoted(typed)} to print.{nearest(typed, known)}")
        deck, card = known[name]
        chosen[deck.name].cards.append(card)
    return [each for each in chosen.values() if each.cards]
