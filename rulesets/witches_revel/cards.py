"""Remembered cards. The game was published with no card list, so names are learnt in play."""

import re
from collections.abc import Sequence
from pathlib import Path
from string import ascii_lowercase
from typing import TYPE_CHECKING, Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Text
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option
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
from rulesets.core.cards.own_decks import deck_of
from rulesets.core.errors import Invalid
from rulesets.core.game.base import game_of
from rulesets.core.table.seats import Seat
from rulesets.core.text import one_line, quoted, unaccented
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


def names_to_play(table: Table, witch: Witch, seat: Seat) -> list[str]:
    """Her dealt hand in her own seat, and anywhere else all that it could hold."""
    if table.dealt and seat.owns(witch.id):
        return list(dict.fromkeys(witch.hand))
    return _names_in_deck(table, witch)


def _names_in_deck(table: Table, witch: Witch) -> list[str]:
    deck = deck_of(table, witch)
    contents = BOX.contents(table, deck) if deck else []
    return [card.name if card else each.name for each, card in contents if BOX.is_shuffled_in(card)]


def card_keys(table: Table, witch: Witch) -> dict[str, str]:
    """A letter for each card of her deck. None begins a card's name, so names can be typed too."""
    names = _names_in_deck(table, witch)
    taken = {"s", "h", *(unaccented(name)[:1] for name in names)}
    return dict(zip(names, (each for each in ascii_lowercase if each not in taken), strict=False))


def _playable(scope: Scope[Table, Witch], kinds: Sequence[str]) -> list[Option]:
    """Any card can be typed. Once she has brought a deck, only hers are offered."""
    table, witch = scope.table, scope.actor
    options = BOX.options(table, *kinds)
    if not deck_of(table, witch):
        return options
    hers, keys = names_to_play(table, witch, scope.seat), card_keys(table, witch)
    is_by_number = any(each in scope.given for each in ("power", "resistance", "value"))
    for option in options:
        option.offered &= option.label in hers
        option.key = "" if is_by_number else keys.get(option.label, "")
        if option.offered and scope.wants_hints:
            card = option.value
            option.hint = " · ".join(filter(None, (option.hint, card.icon, one_line(card.text))))
    return options


def _name_of(kind: str = "", **numbers: str) -> Text:
    """With no kind, the one that the line has named, or else either kind of spell."""

    def options(scope: Scope[Table, Witch]) -> list[Option]:
        named = kind or scope.given.get("kind")
        return _playable(scope, [named] if named else list(VALUE_WORDS))

    return PlayedCard(options, **numbers)


_SPELLS_NAME = Asked("Card's name", "Optional with its number. It is remembered for next time.")
StrikeName = Annotated[str, _name_of("strike", power="value"), _SPELLS_NAME]
ShieldName = Annotated[str, _name_of("shield", resistance="value"), _SPELLS_NAME]
WardName = Annotated[str, _name_of("ward"), Asked("Ward's name")]
SpellName = Annotated[str, _name_of(value="value"), _SPELLS_NAME]


def spell_played(
    table: Table, play: Play[Witch], kind: SpellKind | None, value: int | None, name: str
) -> Spell:
    if kind is None:
        known = BOX.look_up(table, play, name) if name else None
        card = play.need(known, "Say whether the new spell is a strike or a shield.", "kind")
        play.need(card.kind in VALUE_WORDS, f"{card.name} is a {card.kind}, not a spell.")
        kind = "strike" if card.kind == "strike" else "shield"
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


def recycles(ward: KnownCard) -> bool:
    """One whose text is not written up may."""
    return not ward.text or "recycl" in ward.text.casefold()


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
    """Add or edit a card without playing it.

    The value is its Power or Resistance, single limits it to one a deck, and new=yes refuses a name
    in use.
    """
    BOX.write(table, play, **play.scope.given)
    game_of(play.scope).carry_on(table, play)  # its text may change what is in play
