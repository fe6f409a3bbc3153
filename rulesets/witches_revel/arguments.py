"""Naming a lane or a card in a typed line or a form, and finding the card that was meant."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.kinds import Number, Pick, Taken, Text, Words
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards.arguments import PlayedCard
from rulesets.core.cards.own_decks import deck_of
from rulesets.core.errors import Invalid, Mismatch
from rulesets.core.table.seats import Seat
from rulesets.core.text import one_line, quoted, unaccented
from rulesets.witches_revel.cards import BOX, value_word
from rulesets.witches_revel.state import (
    VALUE_WORDS,
    KnownCard,
    RevelScope,
    Spell,
    SpellKind,
    Table,
    Witch,
)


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


def _playable(scope: RevelScope, kinds: Sequence[str]) -> list[Option]:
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

    def options(scope: RevelScope) -> list[Option]:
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
        BOX.report_difference(play, known)


def ward_played(table: Table, play: Play[Witch], name: str) -> str:
    """Gives its name as it is remembered."""
    _need_a_name(table, play, name)
    known = BOX.look_up(table, play, name) or KnownCard(name, "ward")
    play.need(known.kind == "ward", f"{known.name} is a {known.kind}, not a ward.")
    BOX.remember(table, known)
    return known.name


def _need_a_name(table: Table, play: Play[Witch], name: str) -> None:
    """Otherwise a typing mistake would be played, and remembered, as a card."""
    if BOX.find(table, name) is None:
        is_value = re.fullmatch(r"\d{1,3}( \d+)*", name)
        play.need(not is_value, f"{quoted(name)} is one number too many for this line.")
        if lane := re.search(r"(?i)\bfrom (\d)$", name):
            raise Invalid(f"To stitch from another lane, type from={lane[1]}.")


LANE = Number(1, 4, "The lane")
Lane = Annotated[int, LANE]
_IF_NEW = "A remembered card needs only its name."
Power = Annotated[int | None, Number(0, 999, "Power"), Asked("Power", _IF_NEW)]
Resistance = Annotated[int | None, Number(0, 999, "Resistance"), Asked("Resistance", _IF_NEW)]
SpellValue = Annotated[int | None, Number(0, 999, "The value"), Asked(value_word, _IF_NEW)]


class _KindOfSpell(Pick):
    def take(self, words: Words, scope: RevelScope) -> Taken:
        if len(words) > 1 and BOX.find(scope.table, name := " ".join(words)):
            raise Mismatch(f"{quoted(name)} is a card.")  # such as Shield Wall
        return super().take(words, scope)


StrikeOrShield = Annotated[
    SpellKind | None,
    _KindOfSpell(
        "kind of spell", [Option("strike", "strike", key="s"), Option("shield", "shield", key="h")]
    ),
    Asked("The new spell is a", _IF_NEW),
]
