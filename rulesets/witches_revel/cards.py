"""Remembered cards. The game was published with no card list, so names are learnt in play."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Text
from rulesets.core.actions.moves import Move
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import Scope
from rulesets.core.cards.deck_files import ExportableBox
from rulesets.core.cards.deck_lists import (
    CardName,
    IsNew,
    PlayedCard,
    Replaced,
    Wording,
    card_field,
)
from rulesets.core.errors import Invalid
from rulesets.core.text import quoted
from rulesets.core.view import Face
from rulesets.witches_revel.state import (
    VALUE_WORDS,
    CardKind,
    KnownCard,
    Spell,
    SpellKind,
    Table,
    Witch,
)

actions = Actions()

SIGNS = {"strike": "▲", "shield": "●"}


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
        return Face(card.name, corner, kind, card.text, " ".join(foot))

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
        return 1 if card and (card.single or card.kind not in VALUE_WORDS) else 2

    def is_shuffled_in(self, card: KnownCard | None) -> bool:
        return card is None or card.kind not in ("witch", "resource")


BOX = RevelBox()


def _name_of(kind: str = "", **numbers: str) -> Text:
    """With no kind, the one that the line has named."""
    return PlayedCard(
        lambda scope: BOX.options(scope.table, kind or scope.given.get("kind", "")), **numbers
    )


_SPELLS_NAME = Asked("Card's name", "Optional with its number. It is remembered for next time.")
StrikeName = Annotated[str, _name_of("strike", power="value"), _SPELLS_NAME]
ShieldName = Annotated[str, _name_of("shield", resistance="value"), _SPELLS_NAME]
WardName = Annotated[str, _name_of("ward"), Asked("Ward's name")]
SpellName = Annotated[str, _name_of(value="value"), _SPELLS_NAME]


def spell_played(
    table: Table, play: Play[Witch], kind: SpellKind, value: int | None, name: str
) -> Spell:
    if value is not None:
        if name:
            _need_a_name(table, play, name)
            BOX.remember(table, KnownCard(name, kind, value))
        return Spell(kind, value, name)
    word = VALUE_WORDS[kind]
    play.need(name, f"Give the {kind}'s {word}, or the name of a remembered card.")
    known = BOX.recall(table, play, name, f"give its {word} before its name")
    play.need(known.kind == kind, f"{known.name} is a {known.kind}, not a {kind}.")
    return Spell(kind, known.value or 0, known.name)


def mention_difference(table: Table, play: Play[Witch], spell: Spell) -> None:
    known = BOX.find(table, spell.name)
    if known and (known.kind, known.value) != (spell.kind, spell.value):
        BOX.stand_by(play, known)


def ward_played(table: Table, play: Play[Witch], name: str) -> str:
    """Gives its name as it is remembered."""
    _need_a_name(table, play, name)
    known = BOX.look_up(table, play, name) or KnownCard(name, "ward")
    play.need(known.kind == "ward", f"{known.name} is a {known.kind}, not a ward.")
    BOX.remember(table, known)
    return known.name


def has_text(table: Table, name: str) -> bool:
    known = BOX.find(table, name) if name else None
    return bool(known and known.text)


def _need_a_name(table: Table, play: Play[Witch], name: str) -> None:
    """Or a slip of the fingers would be played, and remembered, as a card."""
    if BOX.find(table, name) is None:
        is_value = re.fullmatch(r"\d{1,3}( \d+)*", name)
        play.need(not is_value, f"{quoted(name)} is a number too many.")
        if lane := re.search(r"(?i)\bfrom (\d)$", name):
            raise Invalid(f"To stitch from another lane, type from={lane[1]}.")


def value_word(scope: Scope[Table, Witch]) -> str:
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
    """Remember a card without playing it, or correct one. The value is a spell's Power or
    Resistance, spells with one icon can be stitched, and a single card is limited to one a deck.
    With new=yes, a name that is taken is refused."""
    BOX.write(
        table,
        play,
        replaces,
        new,
        name=name,
        kind=kind,
        value=value,
        icon=icon,
        single=single,
        text=text,
    )
