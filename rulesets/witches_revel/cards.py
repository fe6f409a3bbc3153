"""Remembered cards. The game was published with no card list, so names are learnt in play."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Text
from rulesets.core.actions.moves import Move
from rulesets.core.actions.play import Play
from rulesets.core.cards.arguments import CardName, IsNew, Replaced, Wording, card_field
from rulesets.core.cards.deck_files import ExportableBox
from rulesets.core.game.base import game_of
from rulesets.core.view import Face
from rulesets.witches_revel.state import VALUE_WORDS, CardKind, KnownCard, RevelScope, Table, Witch
from rulesets.witches_revel.text.context import SINGLE

if TYPE_CHECKING:
    from rulesets.core.cards.text.abilities import Vocabulary

actions = Actions()

SIGNS = {"strike": "▲", "shield": "●"}
_READ_AS = {"strike": "spell", "shield": "spell", "resource": "witch"}


class RevelBox(ExportableBox[KnownCard]):
    card_type = KnownCard
    starters_file = Path(__file__).with_name("starters.toml")
    deck_size = 20

    def face(self, card: KnownCard) -> Face:
        corner = f"{SIGNS[card.kind]} {card.value}" if card.kind in SIGNS else ""
        kind = card.kind + (f" · {card.icon}" if card.icon else "")
        foot = ([f"Stitches with {card.icon}."] if card.icon else []) + (
            ["One to a deck."] if card.single else []
        )
        return Face(card.name, corner, kind, card.text, " ".join(foot), picture=card.picture)

    def described(self, card: KnownCard) -> str:
        number = f" {card.value}" if card.kind in VALUE_WORDS else ""
        return f"{card.kind}{number}" + (", single" if card.single else "")

    def fields(self, kind: str) -> Sequence[str]:
        return ("value", "icon", "single") if kind in VALUE_WORDS else ()

    def card_move(self) -> Move:
        return Move(card)

    def flaw(self, card: KnownCard) -> str:
        if card.kind in VALUE_WORDS and card.value is None:
            return f"A {card.kind} needs its {VALUE_WORDS[card.kind]} as its value."
        if card.kind not in VALUE_WORDS and card.value is not None:
            return f"A {card.kind} has no value. Put a name that starts with a number in quotes."
        return ""

    def most_copies(self, card: KnownCard | None) -> int:
        may_say_so = card and "deck" in card.text.casefold()  # which saves reading every card
        if may_say_so and any(each.trait == SINGLE for each in self.abilities(card)):
            return 1
        return 1 if card and (card.single or card.kind not in VALUE_WORDS) else 2

    def is_shuffled_in(self, card: KnownCard | None) -> bool:
        return card is None or card.kind not in ("witch", "resource")

    def vocabulary(self, card: KnownCard) -> "Vocabulary":
        from rulesets.witches_revel.text.vocabulary import vocabulary_for

        return vocabulary_for(_READ_AS.get(card.kind, card.kind))


BOX = RevelBox()


def has_text(table: Table, name: str) -> bool:
    known = BOX.find(table, name) if name else None
    return bool(known and known.text)


def recycles(ward: KnownCard) -> bool:
    """One whose text is not written up may."""
    return not ward.text or "recycl" in ward.text.casefold()


def value_word(scope: RevelScope) -> str:
    return VALUE_WORDS[scope.given["kind"]]


@actions.action(who="anyone", label="Remember a card")
def card(
    table: Table,
    play: Play[Witch],
    kind: Annotated[
        CardKind, card_field("kind", "Kind", "Only a strike or a shield has a number.")
    ],
    value: Annotated[
        int | None,
        Number(0, 999, "The value"),
        card_field("value", value_word, "The number printed on it.", is_required=True),
    ] = None,
    name: CardName = "",
    *,
    icon: Annotated[
        str | None, Text(), card_field("icon", "Icon", "Spells with the same icon can be stitched.")
    ] = None,
    single: Annotated[
        bool | None, card_field("single", "One to a deck", "Whether a deck may hold only one.")
    ] = None,
    text: Wording = None,
    replaces: Replaced = None,
    new: IsNew = None,
) -> None:
    """Add or edit a card without playing it.

    The value is its Power or Resistance, single limits it to one a deck, and new=yes refuses a name
    in use.
    """
    BOX.write(table, play, **play.scope.given)
    game_of(play.scope).carry_on(table, play)  # its text may change what is in play
