"""Making a card, and checking it against its budget."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Text
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.perfect_draw.cards.abilities import Glossary, contradicts
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.sheet import deck
from rulesets.perfect_draw.sheet import forge_fields as fields
from rulesets.perfect_draw.sheet.abilities import follow_rename
from rulesets.perfect_draw.sheet.arguments import OwnCard, character_in
from rulesets.perfect_draw.sheet.costing import ep_arithmetic, ep_left, markings, rating, verdict
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.table import PerfectDrawScope, Rules, Table, sheet_of

actions = Actions(page="sheet")


def lenders(table: Table, character: Character) -> list[str]:
    """Whose gimmick this character may use, through a Trade Binder of either's."""
    traders = [
        other.name
        for other in table.players
        if any(table.means(name, character.name) for name in other.picked("binder"))
    ]
    return character.picked("binder") + traders


def _lenders(scope: PerfectDrawScope) -> Iterator[Option]:
    return (Option(name, name) for name in lenders(scope.table, character_in(scope)))


def appraisal(
    card: Card, glossary: Glossary, rules: Rules, with_examples: bool = True
) -> list[str]:
    """Sentences on which of a card's abilities are automatic, and on its EP."""
    found = markings(card, glossary, card.suggested, with_examples)
    marked = (f"{label}: {text}" for label, text in found)
    return [*marked, f"{ep_arithmetic(card, rules)}."]


@actions.action(question=True)
def cost(
    table: Table,
    play: Play[Player],
    type_: fields.Type,
    strength: fields.AnyStrength = None,
    *,
    text: fields.RulesText = "",
    does: fields.Effects = None,
    powerful: fields.Powerful = None,
    versatile: fields.Versatile = None,
    consistent: fields.Consistent = False,
    weakness: fields.Weakness = None,
    ace: fields.Ace = False,
    gimmick: fields.Gimmick = False,
) -> None:
    """Give the EP that a card would have left, negative if it is over."""
    glossary = table.glossary(play.maybe_actor.id if play.maybe_actor else "")
    card = fields.forged(play, glossary)
    play.answer(ep_left(card, table.rules), "\n".join(appraisal(card, glossary, table.rules)))


def _may_go_uncosted(scope: PerfectDrawScope) -> bool:
    old = scope.given.get("replaces")
    return scope.given.get("for_") in deck.IN_A_DUEL or bool(old and old.unbalanced)


_LENDER = Asked(
    "Borrowed",
    "Whose gimmick it relies on, through a Trade Binder.",
    lambda scope: lenders(scope.table, character_in(scope)),
    fields.prefilled("lender"),
)
REPLACES = Asked("In place of", "The card to edit.")
_UNCOSTED = Asked("Cost later", "Play it now, and cost it after the duel.", _may_go_uncosted)


@actions.action(label="Forge a card")
@fields.with_card_fields
def forge(
    table: Table,
    play: Play[Player],
    *,
    lender: Annotated[str, Text(known=_lenders), _LENDER] = "",
    for_: deck.Purpose = "deck",
    replaces: Annotated[OwnCard | None, REPLACES] = None,
    uncosted: Annotated[bool, _UNCOSTED] = False,
    **_card: object,
) -> None:
    """Make a card within its EP, from text, effect words or a premade.

    It is priced for you unless you rate it. In a duel it may be over budget or uncosted. replaces=
    edits a card, from scratch if you give a type.
    """
    character = sheet_of(table, play)
    glossary = table.glossary(character.id)
    card = fields.forged(play, glossary)
    _check_loan(table, play, character, card, replaces)
    may_be_over = for_ in deck.IN_A_DUEL or bool(replaces and replaces.unbalanced and uncosted)
    play.rule(may_be_over or not uncosted, "Only a card made in a duel can wait to be costed.")
    if replaces and is_still_as_printed(replaces, card):
        card.premade, card.suggested = replaces.premade, False
    else:
        _check_budget(table, play, card, may_be_over)
    card.unbalanced |= uncosted
    if replaces:
        _edit(play, character, replaces, card)
    else:
        deck.place(table, play, character, card, for_)
    if for_ not in deck.IN_A_DUEL and not uncosted:
        for line in appraisal(card, glossary, table.rules, with_examples=play.is_preview):
            play.say(line)


@actions.action(label="Cost a card")
def rate(
    table: Table,
    play: Play[Player],
    card: OwnCard,
    *,
    powerful: fields.Powerful = None,
    versatile: fields.Versatile = None,
    consistent: fields.Consistent = False,
    weakness: fields.Weakness = None,
    gimmick: fields.Gimmick = False,
) -> None:
    """Rate a card again. With no ratings, it is priced for you."""
    character = sheet_of(table, play)
    bare = replace(card, suggested=True, premade="", gimmick=gimmick or bool(card.lender))
    new = fields.rated(bare, play.scope.given, table.glossary(character.id), is_unrated=True)
    _check_budget(table, play, new, may_be_over=False)
    _put_in_place(character, card, new)
    play.say(f"{card.name}: {ep_arithmetic(new, table.rules)}.")


def is_still_as_printed(old: Card, new: Card) -> bool:
    """Whether an edited premade differs only in its name, its looks or its wording."""

    def rules_of(card: Card) -> Card:
        looks = {"name": "", "text": "", "appearance": "", "picture": ""}
        return replace(card, **looks, premade="", ace=False, suggested=False)

    is_same_text = plain(new.text) == plain(old.text)
    is_alike = bool(old.premade) and rules_of(old) == rules_of(new)
    return is_alike and (is_same_text or not contradicts(new.text, old))


def _check_budget(table: Table, play: Play[Player], card: Card, may_be_over: bool) -> None:
    left = ep_left(card, table.rules)
    # A card in the history may have been made before the forge priced anything.
    is_settled = card.suggested and play.scope.is_recorded and not (play.forced or may_be_over)
    why = f"{card.name} is {verdict(left)}. Rate it lower, or give it a weakness."
    if card.suggested:
        why = (
            f"{card.name} is {verdict(left)}, priced at {rating(card)}. "
            "Make it do less, give it a weakness, or rate it yourselves."
        )
    play.rule(left >= 0 or may_be_over or is_settled, why)
    card.unbalanced = left < 0 and not is_settled


def _check_loan(
    table: Table, play: Play[Player], character: Character, card: Card, old: Card | None
) -> None:
    if card.lender:
        is_listed = card.lender in lenders(table, character)
        play.rule(is_listed, f"No Trade Binder links {character.name} with {card.lender}.")
        is_first = all(each is old or each.lender != card.lender for each in character.all_cards)
        play.rule(is_first, f"One card uses {card.lender}'s gimmick already.")


def _put_in_place(character: Character, old: Card, new: Card) -> None:
    for pile in character.piles:
        pile[:] = [new if each is old else each for each in pile]


def _edit(play: Play[Player], character: Character, old: Card, new: Card) -> None:
    _put_in_place(character, old, new)
    if new.ace and not old.ace:
        deck.check_ace_limit(play, character, deck.aces(character.cards))
    follow_rename(character, "cards", old.name, new.name)
    play.announce(
        f"{character.name} reworks {old.name}{f' as {new.name}' if new.name != old.name else ''}."
    )
