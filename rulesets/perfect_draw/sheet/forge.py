"""Making a card, and holding it to its budget."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec.structs import replace

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Text
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import AnyScope
from rulesets.core.common.actions import NewName
from rulesets.perfect_draw.cards.content import PREMADE, fresh
from rulesets.perfect_draw.cards.effects import EFFECT, describe
from rulesets.perfect_draw.cards.records import MOST_EFFECTS, Card, CardType, Strength
from rulesets.perfect_draw.sheet import deck
from rulesets.perfect_draw.sheet.abilities import follow_rename
from rulesets.perfect_draw.sheet.arguments import OwnCard, Wording, character_in
from rulesets.perfect_draw.sheet.costing import ep_arithmetic, ep_left, verdict
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.table import Table, sheet_of

actions = Actions(page="sheet")

MOST_POINTS = 9

Points = Annotated[int | None, Number(0, MOST_POINTS, "A rating")]
Weakness = Annotated[int | None, Number(0, 2, "A weakness")]
Effects = list[Annotated[str, EFFECT]] | None


def lenders(table: Table, character: Character) -> list[str]:
    """Whose gimmick this character may use, through a Trade Binder of either's."""
    traders = [
        other.name
        for other in table.players
        if any(table.means(name, character.name) for name in other.picked("binder"))
    ]
    return character.picked("binder") + traders


def _lenders(scope: AnyScope) -> Iterator[Option]:
    return (Option(name, name) for name in lenders(scope.table, character_in(scope)))


def worded(text: str, effects: list[str]) -> tuple[str, list[str]]:
    """A card's text and its effects, either supplied from the other if it is missing."""
    from rulesets.perfect_draw.cards.reading import effects_in

    return text or describe(effects), effects or effects_in(text)


def _given(**fields: Any) -> dict[str, Any]:
    """Those that a line mentions. A flag that is left out says nothing."""
    return {k: v for k, v in fields.items() if v is not None and v is not False and v != ""}


def _hold_to_shape(play: Play[Any], card: Card) -> None:
    is_invocation = card.type == "invocation"
    play.need(is_invocation or card.strength, "Is it weak, normal or strong?", "strength")
    play.need(not (is_invocation and card.strength), "An invocation has no strength.")
    play.need(len(card.effects) <= MOST_EFFECTS, f"A card holds {MOST_EFFECTS} effects at most.")


@actions.action(question=True)
def cost(
    table: Table,
    play: Play[Any],
    type_: CardType,
    strength: Strength | None = None,
    *,
    powerful: Points = None,
    versatile: Points = None,
    consistent: bool = False,
    weakness: Weakness = None,
    ace: bool = False,
    gimmick: bool = False,
) -> None:
    """Work out the EP that a card would have left, which is negative when it is over."""
    card = Card(name="", type=type_, strength=strength, consistent=consistent, ace=ace)
    rated = _given(powerful=powerful, versatile=versatile, weakness=weakness, gimmick=gimmick)
    card = replace(card, **rated)
    _hold_to_shape(play, card)
    play.answer(ep_left(card, table.rules), f"{ep_arithmetic(card, table.rules)}.")


@actions.action()
def forge(
    table: Table,
    play: Play[Any],
    name: NewName,
    type_: CardType | None = None,
    strength: Strength | None = None,
    *,
    from_: Annotated[Card | None, PREMADE] = None,
    does: Effects = None,
    text: Wording = "",
    look: Wording = "",
    powerful: Points = None,
    versatile: Points = None,
    consistent: bool = False,
    weakness: Weakness = None,
    ace: bool = False,
    gimmick: bool = False,
    lender: Annotated[str, Text(known=_lenders)] = "",
    for_: deck.Purpose = "deck",
    replaces: OwnCard | None = None,
    uncosted: bool = False,
) -> None:
    """Make a card, from nothing or from a premade, within its EP.

    What it does is a list of effects that a duel carries out, or text, or both. A card made in a
    duel may be over budget or uncosted until later. With replaces it is an edit of that card,
    from nothing if a type is given.
    """
    character = sheet_of(table, play)
    play.need(type_ or from_ or replaces, "Is it a warrior, an item or an invocation?", "type")
    blank = Card(name=name, type=type_ or "warrior")
    card = from_ or (fresh(replaces) if replaces and not type_ else blank)
    if type_ == "invocation":
        card.strength = None
    if does or text:
        card.text, card.effects = worded(text, does or [])
    rated = _given(powerful=powerful, versatile=versatile, consistent=consistent, weakness=weakness)
    shape = _given(type=type_, strength=strength, ace=ace or for_ == "self", appearance=look)
    loan = _given(gimmick=gimmick or bool(lender), lender=lender)
    card = replace(card, name=name, premade="", **rated, **shape, **loan)
    _hold_to_shape(play, card)
    _hold_to_loan(table, play, character, card, replaces)
    is_hurried = for_ in deck.IN_A_DUEL or bool(replaces and replaces.unbalanced and uncosted)
    play.rule(is_hurried or not uncosted, "Only a card made in a duel can wait to be costed.")
    if replaces and replaces.premade and _rules_of(replaces) == _rules_of(card):
        card.premade = replaces.premade  # only its words change, so it is still as printed
    else:
        _hold_to_budget(table, play, card, is_hurried)
    card.unbalanced |= uncosted
    if replaces:
        _edit(play, character, replaces, card)
    else:
        deck.place(table, play, character, card, for_)
    if for_ not in deck.IN_A_DUEL and not uncosted:
        play.say(f"{ep_arithmetic(card, table.rules)}.")


@actions.action()
def rate(
    table: Table,
    play: Play[Any],
    card: OwnCard,
    *,
    powerful: Points = None,
    versatile: Points = None,
    consistent: bool = False,
    weakness: Weakness = None,
    gimmick: bool = False,
) -> None:
    """Cost a card afresh, such as one that was made in a duel."""
    card.powerful, card.versatile, card.weakness = powerful or 0, versatile or 0, weakness or 0
    card.consistent, card.gimmick, card.premade = consistent, gimmick or bool(card.lender), ""
    _hold_to_budget(table, play, card, is_hurried=False)
    play.say(f"{card.name}: {ep_arithmetic(card, table.rules)}.")


def _rules_of(card: Card) -> Card:
    return replace(card, name="", text="", appearance="", premade="", ace=False)


def _hold_to_budget(table: Table, play: Play[Any], card: Card, is_hurried: bool) -> None:
    left = ep_left(card, table.rules)
    why = f"{card.name} is {verdict(left)}. Rate it lower, or give it a weakness."
    play.rule(left >= 0 or is_hurried, why)
    card.unbalanced = left < 0


def _hold_to_loan(
    table: Table, play: Play[Any], character: Character, card: Card, old: Card | None
) -> None:
    if card.lender:
        is_listed = card.lender in lenders(table, character)
        play.rule(is_listed, f"No Trade Binder links {character.name} with {card.lender}.")
        is_first = all(each is old or each.lender != card.lender for each in character.all_cards)
        play.rule(is_first, f"One card uses {card.lender}'s gimmick already.")


def _edit(play: Play[Any], character: Character, old: Card, new: Card) -> None:
    for pile in (character.cards, character.sideboard, character.persona_cards):
        pile[:] = [new if each is old else each for each in pile]
    if new.ace and not old.ace:
        deck.hold_to_ace_limit(play, character, deck.aces(character.cards))
    follow_rename(character, "cards", old.name, new.name)
    play.announce(
        f"{character.name} reworks {old.name}{f' as {new.name}' if new.name != old.name else ''}."
    )
