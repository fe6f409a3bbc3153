"""Making a card, and holding it to its budget."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Text
from rulesets.core.actions.moves import Answer
from rulesets.core.actions.options import Option, as_text
from rulesets.core.actions.play import Play
from rulesets.core.common.actions import NewName
from rulesets.core.table.state import Player
from rulesets.core.text import spelled
from rulesets.perfect_draw.cards.content import PREMADE, fresh
from rulesets.perfect_draw.cards.effects import EFFECT, describe
from rulesets.perfect_draw.cards.records import MOST_EFFECTS, Card, CardType, Strength
from rulesets.perfect_draw.sheet import deck
from rulesets.perfect_draw.sheet.abilities import follow_rename
from rulesets.perfect_draw.sheet.arguments import OwnCard, Wording, character_in
from rulesets.perfect_draw.sheet.costing import RATINGS, ep_arithmetic, ep_left, verdict
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.table import SheetScope, Table, sheet_of

actions = Actions(page="sheet")

MOST_POINTS = 9


def answers_for(card: Card) -> dict[str, str]:
    """What the forge's fields hold for this card."""
    is_written_out = card.text == describe(card.effects)
    ratings = {"powerful": card.powerful, "versatile": card.versatile, "weakness": card.weakness}
    switches = {"consistent": card.consistent, "ace": card.ace, "gimmick": card.gimmick}
    return {
        "name": card.name,
        "type_": card.type,
        "strength": card.strength or "normal",  # in case it stops being an invocation
        "does": ", ".join(as_text(each) if "," in each else each for each in card.effects),
        "text": "" if is_written_out else card.text,  # so that it goes on following the effects
        "look": card.appearance,
        "lender": card.lender,
        **{name: str(points or "") for name, points in ratings.items()},
        **{name: spelled(is_on) for name, is_on in switches.items()},
    }


_BLANK = Card(name="", type="warrior")


def _as_it_is(field: str) -> Callable[[SheetScope], Answer]:
    """A field that is left alone follows the card, whichever window changes it."""
    return lambda scope: Answer(answers_for(scope.given.get("replaces") or _BLANK)[field])


def _rating(name: str) -> Asked:
    return Asked(name, RATINGS[name], default=_as_it_is(name.lower()))


def _has_strength(scope: SheetScope) -> bool:
    return scope.given["type_"] in ("warrior", "item")


_POINTS = Number(0, MOST_POINTS, "A rating")
_TYPE = Asked(
    "Type", "Warriors fight, items stay, invocations happen once.", default=_as_it_is("type_")
)
_STRENGTH = Asked(
    "Strength", "The stronger it is, the less EP it has.", _has_strength, _as_it_is("strength")
)
_EFFECTS = Asked("Effects", "What a duel carries out by itself.", default=_as_it_is("does"))

Powerful = Annotated[int | None, _POINTS, _rating("Powerful")]
Versatile = Annotated[int | None, _POINTS, _rating("Versatile")]
Consistent = Annotated[bool, _rating("Consistent")]
Weakness = Annotated[int | None, Number(0, 2, "A weakness"), _rating("Weakness")]
Ace = Annotated[bool, _rating("Ace")]
Gimmick = Annotated[bool, _rating("Gimmick")]
Effects = Annotated[list[Annotated[str, EFFECT]] | None, _EFFECTS]


def lenders(table: Table, character: Character) -> list[str]:
    """Whose gimmick this character may use, through a Trade Binder of either's."""
    traders = [
        other.name
        for other in table.players
        if any(table.means(name, character.name) for name in other.picked("binder"))
    ]
    return character.picked("binder") + traders


def _lenders(scope: SheetScope) -> Iterator[Option]:
    return (Option(name, name) for name in lenders(scope.table, character_in(scope)))


def worded(text: str, effects: list[str]) -> tuple[str, list[str]]:
    """A card's text and its effects, either supplied from the other if it is missing."""
    from rulesets.perfect_draw.cards.reading import effects_in

    return text or describe(effects), effects or effects_in(text)


def _given(**fields: Any) -> dict[str, Any]:
    """Those that a line mentions. A flag that is left out says nothing."""
    return {k: v for k, v in fields.items() if v is not None and v is not False and v != ""}


def _hold_to_shape(play: Play[Player], card: Card) -> None:
    is_invocation = card.type == "invocation"
    play.need(is_invocation or card.strength, "Is it weak, normal or strong?", "strength")
    play.need(not (is_invocation and card.strength), "An invocation has no strength.")
    play.need(len(card.effects) <= MOST_EFFECTS, f"A card holds {MOST_EFFECTS} effects at most.")


@actions.action(question=True)
def cost(
    table: Table,
    play: Play[Player],
    type_: Annotated[CardType, _TYPE],
    strength: Annotated[Strength | None, _STRENGTH] = None,
    *,
    powerful: Powerful = None,
    versatile: Versatile = None,
    consistent: Consistent = False,
    weakness: Weakness = None,
    ace: Ace = False,
    gimmick: Gimmick = False,
) -> None:
    """Work out the EP that a card would have left, which is negative when it is over."""
    card = Card(name="", type=type_, strength=strength, consistent=consistent, ace=ace)
    rated = _given(powerful=powerful, versatile=versatile, weakness=weakness, gimmick=gimmick)
    card = replace(card, **rated)
    _hold_to_shape(play, card)
    play.answer(ep_left(card, table.rules), f"{ep_arithmetic(card, table.rules)}.")


def _may_go_uncosted(scope: SheetScope) -> bool:
    old = scope.given.get("replaces")
    return scope.given.get("for_") in deck.IN_A_DUEL or bool(old and old.unbalanced)


_NAME = Asked("Name", "What the card is called.", default=_as_it_is("name"))
_PREMADE = Asked("Start from a premade", when=lambda scope: "type_" not in scope.given)
_TEXT = Asked(
    "Rules text",
    "Your own words for it. Left empty, the effects are written out.",
    default=_as_it_is("text"),
)
_LOOK = Asked("Looks", "What the table sees when it is played.", default=_as_it_is("look"))
_LENDER = Asked(
    "Borrowed",
    "Whose gimmick it leans on, through a Trade Binder.",
    lambda scope: lenders(scope.table, character_in(scope)),
    _as_it_is("lender"),
)
_REPLACES = Asked("In place of", "The card that this is an edit of.")
_UNCOSTED = Asked("Cost later", "Play it now, and cost it after the duel.", _may_go_uncosted)


@actions.action(label="Forge a card")
def forge(
    table: Table,
    play: Play[Player],
    name: Annotated[NewName, _NAME],
    type_: Annotated[CardType | None, _TYPE] = None,
    strength: Annotated[Strength | None, _STRENGTH] = None,
    *,
    from_: Annotated[Card | None, PREMADE, _PREMADE] = None,
    does: Effects = None,
    text: Annotated[Wording, _TEXT] = "",
    look: Annotated[Wording, _LOOK] = "",
    powerful: Powerful = None,
    versatile: Versatile = None,
    consistent: Consistent = False,
    weakness: Weakness = None,
    ace: Ace = False,
    gimmick: Gimmick = False,
    lender: Annotated[str, Text(known=_lenders), _LENDER] = "",
    for_: deck.Purpose = "deck",
    replaces: Annotated[OwnCard | None, _REPLACES] = None,
    uncosted: Annotated[bool, _UNCOSTED] = False,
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


@actions.action(label="Cost a card")
def rate(
    table: Table,
    play: Play[Player],
    card: OwnCard,
    *,
    powerful: Powerful = None,
    versatile: Versatile = None,
    consistent: Consistent = False,
    weakness: Weakness = None,
    gimmick: Gimmick = False,
) -> None:
    """Cost a card afresh, such as one that was made in a duel."""
    card.powerful, card.versatile, card.weakness = powerful or 0, versatile or 0, weakness or 0
    card.consistent, card.gimmick, card.premade = consistent, gimmick or bool(card.lender), ""
    _hold_to_budget(table, play, card, is_hurried=False)
    play.say(f"{card.name}: {ep_arithmetic(card, table.rules)}.")


def _rules_of(card: Card) -> Card:
    return replace(card, name="", text="", appearance="", premade="", ace=False)


def _hold_to_budget(table: Table, play: Play[Player], card: Card, is_hurried: bool) -> None:
    left = ep_left(card, table.rules)
    why = f"{card.name} is {verdict(left)}. Rate it lower, or give it a weakness."
    play.rule(left >= 0 or is_hurried, why)
    card.unbalanced = left < 0


def _hold_to_loan(
    table: Table, play: Play[Player], character: Character, card: Card, old: Card | None
) -> None:
    if card.lender:
        is_listed = card.lender in lenders(table, character)
        play.rule(is_listed, f"No Trade Binder links {character.name} with {card.lender}.")
        is_first = all(each is old or each.lender != card.lender for each in character.all_cards)
        play.rule(is_first, f"One card uses {card.lender}'s gimmick already.")


def _edit(play: Play[Player], character: Character, old: Card, new: Card) -> None:
    for pile in (character.cards, character.sideboard, character.persona_cards):
        pile[:] = [new if each is old else each for each in pile]
    if new.ace and not old.ace:
        deck.hold_to_ace_limit(play, character, deck.aces(character.cards))
    follow_rename(character, "cards", old.name, new.name)
    play.announce(
        f"{character.name} reworks {old.name}{f' as {new.name}' if new.name != old.name else ''}."
    )
