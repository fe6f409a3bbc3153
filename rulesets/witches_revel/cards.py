"""Remembered cards. The game was published with no card list, so names are learnt in play."""

from collections.abc import Callable
from typing import Annotated, Literal

from rulesets.core.actions import Actions
from rulesets.core.kinds import Number, Option, Pick, Scope, Text
from rulesets.core.play import Play
from rulesets.core.text import fold
from rulesets.witches_revel.state import KnownCard, Spell, SpellKind, Table, Witch

actions = Actions()

VALUE_WORDS = {"strike": "Power", "shield": "Resistance"}


def described(card: KnownCard) -> str:
    return "ward" if card.kind == "ward" else f"{card.kind} {card.value}"


def _known(kind: str = "") -> Callable[[Scope], list[Option]]:
    def options(scope: Scope) -> list[Option]:
        wanted = kind or scope.given.get("kind")
        return [
            Option(card, card.name, hint=described(card), offered=wanted in (card.kind, None))
            for card in scope.table.cards
        ]

    return options


StrikeName = Annotated[str, Text(known=_known("strike"))]
ShieldName = Annotated[str, Text(known=_known("shield"))]
WardName = Annotated[str, Text(known=_known("ward"))]
SpellName = Annotated[str, Text(known=_known())]
Known = Annotated[KnownCard, Pick("remembered card", _known())]


def find_card(table: Table, name: str) -> KnownCard | None:
    return next((card for card in table.cards if fold(card.name) == fold(name)), None)


def remember(table: Table, card: KnownCard) -> None:
    """A number typed in play may include an effect, so it never replaces the printed one."""
    if find_card(table, card.name) is None:
        table.cards.append(card)


def spell_played(
    table: Table, play: Play[Witch], kind: SpellKind, value: int | None, name: str
) -> Spell:
    if value is None:
        card, word = find_card(table, name), VALUE_WORDS[kind]
        play.need(name, f"Give the {kind}'s {word}, or the name of a remembered card.")
        play.need(card, f"{name} is not a remembered card, so give its {word} before its name.")
        assert card
        play.need(card.kind == kind, f"{card.name} is a {card.kind}, not a {kind}.")
        value = card.value
    elif name:
        remember(table, KnownCard(name, kind, value))
    return Spell(kind, value, name)


@actions.action()
def card(
    table: Table,
    play: Play[Witch],
    kind: Literal["strike", "shield", "ward"],
    value: Annotated[int | None, Number(0, 999, "The value")] = None,
    name: SpellName = "",
    *,
    single: bool = False,
    text: Annotated[str, Text(1_000)] = "",
) -> None:
    """Remember a card without playing it, or correct one. A single one is limited to one a deck."""
    play.need(kind == "ward" or value is not None, f"Give the {kind}'s number before its name.")
    play.need(name, "Give the card's name.")
    remember(table, KnownCard(name, kind))
    known = find_card(table, name)
    assert known
    known.kind, known.value, known.single = kind, value or 0, single
    known.text = text or known.text
    play.say(f"{name} is remembered: {described(known)}{', one to a deck' * single}.")


@actions.action()
def forget(table: Table, play: Play[Witch], card: Known) -> None:
    """Stop offering a remembered card."""
    table.cards.remove(card)
    play.say(f"{card.name} is forgotten.")
