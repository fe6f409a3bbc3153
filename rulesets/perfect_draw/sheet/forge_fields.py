"""The forge's fields, which are the same for a player's card and an opponent's."""

from collections.abc import Callable, Mapping
from inspect import Signature, signature
from typing import Annotated, Any

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.kinds import Number
from rulesets.core.actions.moves import Answer
from rulesets.core.actions.options import as_text
from rulesets.core.actions.play import Play
from rulesets.core.common.actions import NewName, Sentence
from rulesets.core.table.state import Player
from rulesets.core.text import spelled
from rulesets.perfect_draw.cards.abilities import Glossary, effects_of, steps_in, unprinted
from rulesets.perfect_draw.cards.content import PREMADE, fresh
from rulesets.perfect_draw.cards.pricing import price
from rulesets.perfect_draw.cards.records import MOST_EFFECTS, Card, CardType, Strength
from rulesets.perfect_draw.cards.wording import describe, plain
from rulesets.perfect_draw.sheet.arguments import EFFECT
from rulesets.perfect_draw.sheet.costing import RATINGS, with_suggested_rating
from rulesets.perfect_draw.state.table import PerfectDrawScope

MOST_POINTS = 9
_BLANK = Card(name="", type="warrior")


def answers_for(card: Card) -> dict[str, str]:
    """What the forge's fields hold for this card."""
    is_written_out = plain(card.text) == plain(describe(card.effects))
    effects = card.effects if is_written_out else listed_effects(card)
    rated = _BLANK if card.suggested else card
    is_own_weakness = not card.suggested or card.weakness != price(card).weakness
    is_rated_free = not (card.suggested or card.versatile or card.consistent) and price(card).terms
    switches = {"consistent": rated.consistent, "ace": card.ace, "gimmick": card.gimmick}
    return {
        "name": card.name,
        "type_": card.type,
        "strength": card.strength or "normal",  # in case it stops being an invocation
        "does": ", ".join(as_text(each) if "," in each else each for each in effects),
        "text": "" if is_written_out else plain(card.text),  # so that it follows the effects
        "look": card.appearance,
        "lender": card.lender,
        "powerful": str(rated.powerful or ("0" if is_rated_free else "")),
        "versatile": str(rated.versatile or ""),
        "weakness": str(card.weakness or "0" * card.suggested) if is_own_weakness else "",
        **{name: spelled(is_on) for name, is_on in switches.items()},
    }


def listed_effects(card: Card) -> list[str]:
    """A card's effects except those that its text states, which must change when the text does."""
    if card.premade or not card.effects:
        return card.effects
    extra = unprinted(card)
    is_same = steps_in(effects_of(replace(card, effects=extra))) == steps_in(effects_of(card))
    return extra if is_same else card.effects


def prefilled(field: str) -> Callable[[PerfectDrawScope], Answer]:
    """A field's default: the value on the card being edited, as that card stands now."""

    def default(scope: PerfectDrawScope) -> Answer:
        card = scope.given.get("replaces") or _BLANK
        if (key := f"answers {id(card)}") not in scope.memo:
            scope.memo[key] = answers_for(card)
        return Answer(scope.memo[key][field])

    return default


def _rating(name: str, more: str = "") -> Asked:
    return Asked(name, f"{more}{RATINGS[name]}", default=prefilled(name.lower()))


def _has_strength(scope: PerfectDrawScope) -> bool:
    return scope.given["type_"] in ("warrior", "item")


_POINTS = Number(0, MOST_POINTS, "A rating")
_TYPE = Asked(
    "Type", "Warriors fight, items stay, invocations happen once.", default=prefilled("type_")
)
_STRENGTH = Asked(
    "Strength", "The stronger it is, the less EP it has.", _has_strength, prefilled("strength")
)
_TEXT = Asked(
    "Rules text",
    "What it does, in plain words. Text that is not understood becomes a reminder in a duel.",
    default=prefilled("text"),
)
_EFFECTS = Asked(
    "Effects", "Ready-made effects, besides the rules text.", default=prefilled("does")
)
_LOOK = Asked("Looks", "What the table sees when it is played.", default=prefilled("look"))

CardName = Annotated[NewName, Asked("Name", "What the card is called.", default=prefilled("name"))]
Type = Annotated[CardType, _TYPE]
AnyStrength = Annotated[Strength | None, _STRENGTH]
Premade = Annotated[
    Card | None, PREMADE, Asked("Start from a premade", when=lambda s: "type_" not in s.given)
]
RulesText = Annotated[Sentence, _TEXT]
Effects = Annotated[list[Annotated[str, EFFECT]] | None, _EFFECTS]
Look = Annotated[Sentence, _LOOK]
Powerful = Annotated[
    int | None, _POINTS, _rating("Powerful", "Unrated, the card is priced for you. ")
]
Versatile = Annotated[int | None, _POINTS, _rating("Versatile")]
Consistent = Annotated[bool, _rating("Consistent")]
Weakness = Annotated[int | None, Number(0, 2, "A weakness"), _rating("Weakness")]
Ace = Annotated[bool, _rating("Ace")]
Gimmick = Annotated[bool, _rating("Gimmick")]


def _card_fields(
    name: CardName,
    type_: Type | None = None,
    strength: AnyStrength = None,
    *,
    from_: Premade = None,
    text: RulesText = "",
    does: Effects = None,
    look: Look = "",
    powerful: Powerful = None,
    versatile: Versatile = None,
    consistent: Consistent = False,
    weakness: Weakness = None,
    ace: Ace = False,
    gimmick: Gimmick = False,
) -> None:
    """The forge's arguments. Only this function's signature is used."""


def with_card_fields(action: Callable[..., None]) -> Callable[..., None]:
    """Add the forge's arguments to an action, in place of its `**`. `forged` reads them."""
    own = signature(action).parameters.values()
    parameters = [
        *(each for each in own if each.kind is each.POSITIONAL_OR_KEYWORD),
        *signature(_card_fields).parameters.values(),
        *(each for each in own if each.kind is each.KEYWORD_ONLY),
    ]
    vars(action)["__signature__"] = Signature(parameters)
    return action


def drafted(given: Mapping[str, Any], glossary: Glossary) -> Card:
    """The card that the forge's arguments make, as far as they have been given."""
    type_, premade, old = given.get("type_"), given.get("from_"), given.get("replaces")
    start = premade or (None if type_ else old)
    card = fresh(start or _BLANK)
    card.name, card.premade, card.type = given.get("name", ""), "", type_ or card.type
    card.strength = given.get("strength") or (None if type_ == "invocation" else card.strength)
    text, effects = given.get("text", ""), list(given.get("does") or ())
    if text or effects:
        card.text, card.effects = text or describe(effects), effects
    card.appearance = given.get("look") or card.appearance
    card.picture = old.picture if old else ""
    card.lender = given.get("lender") or card.lender
    card.ace |= bool(given.get("ace")) or given.get("for_") == "self"
    card.gimmick |= bool(given.get("gimmick") or card.lender)
    is_changed_premade = premade and (text or effects)
    return rated(card, given, glossary, card.suggested or not start or bool(is_changed_premade))


def rated(card: Card, given: Mapping[str, Any], glossary: Glossary, is_unrated: bool) -> Card:
    """The card with its rating. If any cost is given, none of the rating is suggested."""
    points = {k: given[k] for k in ("powerful", "versatile") if given.get(k) is not None}
    points |= {"consistent": True} if given.get("consistent") else {}
    weakness = given.get("weakness")
    if is_unrated and not points:
        return with_suggested_rating(card, glossary, weakness)
    if card.suggested:
        card = replace(card, powerful=0, versatile=0, consistent=False, weakness=0, suggested=False)
    return replace(card, **points, weakness=card.weakness if weakness is None else weakness)


def _need_valid(play: Play[Player], card: Card) -> None:
    is_invocation = card.type == "invocation"
    play.need(is_invocation or card.strength, "Is it weak, normal or strong?", "strength")
    play.need(not (is_invocation and card.strength), "An invocation has no strength.")
    play.need(len(card.effects) <= MOST_EFFECTS, f"A card holds {MOST_EFFECTS} effects at most.")


def forged(play: Play[Player], glossary: Glossary) -> Card:
    """The card that the line being performed makes."""
    given = play.scope.given
    has_type = any(map(given.get, ("type_", "from_", "replaces")))
    play.need(has_type, "Is it a warrior, an item or an invocation?", "type")
    card = drafted(given, glossary)
    _need_valid(play, card)
    return card
