"""The moves that a played face card offers, by its suit. The next Draw or damage ends the offer."""

from collections.abc import Sequence
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import SUIT_NAMES, all_shown, shown, suit_of
from rulesets.divergence import piles
from rulesets.divergence.arguments import AtRandom, card_among
from rulesets.divergence.state import Character, Table, without

actions = Actions(page="play")

HEALER = "qh"
MOST_HEALED = 1
"""By the Queen of Hearts, until her player writes a text for her."""
_MOVES = {"d": "fetch", "s": "save", "h": "shuffle"}
_THEMES = {
    "c": "Its effect is yours to write.",
    "d": "Fetch a card from your deck.",
    "s": "Save a card from your hand for later.",
    "h": "Shuffle discarded cards into your deck.",
}


def text_of(character: Character, face: str) -> str:
    """The player's own words, or else the suit's theme."""
    theme = _THEMES[suit_of(face)]
    if face == HEALER:
        theme = f"Shuffle discarded cards, and up to {MOST_HEALED} Trauma card, into your deck."
    return next((each.text for each in character.trumps if each.face == face), theme)


def is_written(character: Character, face: str) -> bool:
    return any(each.face == face for each in character.trumps)


def is_idle(character: Character, face: str) -> bool:
    """A Club does nothing until its text is written."""
    return suit_of(face) not in _MOVES and not is_written(character, face)


def verbs_for(faces: Sequence[str]) -> list[str]:
    """The lines that carry out these Trumps. A Club has none of its own."""
    return list(dict.fromkeys(_MOVES.get(suit_of(face), "move") for face in faces))


def shufflable(character: Character) -> list[str]:
    return character.discard + (character.trauma if HEALER in character.offers else [])


InDeck = Annotated[str, card_among(lambda character: character.deck)]
Unplayed = Annotated[str, card_among(lambda character: character.unplayed)]
Spent = Annotated[str, card_among(shufflable)]


@actions.action()
def fetch(
    table: Table, play: Play[Character], cards: Annotated[list[InDeck], Asked("Cards to fetch")]
) -> None:
    """After a Diamond Trump, take cards from your deck for your next Draw."""
    _use(play, "d")
    piles.put(table, play, piles.take(play, cards, "deck"), "hand")
    table.shuffle(play.actor, play)
    play.say(f"{play.actor.name} fetches {all_shown(cards)} for the next Draw, and shuffles.")
    _after_a_move(table, play)


@actions.action()
def save(
    table: Table, play: Play[Character], cards: Annotated[list[Unplayed], Asked("Cards to save")]
) -> None:
    """After a Spade Trump, keep an unplayed card for a later Draw."""
    character = play.actor
    _use(play, "s")
    piles.check_owned(play, cards)
    not_in_hand = without(cards, character.unplayed)
    play.rule(not not_in_hand, f"{all_shown(not_in_hand)} was not left in your hand.")
    # A Joker may have shuffled the unplayed cards back into the deck already.
    piles.put(table, play, piles.take(play, cards, "discard", "deck"), "saved")
    character.unplayed = without(character.unplayed, cards)
    play.say(f"{character.name} saves {all_shown(cards)}.")
    _after_a_move(table, play)


@actions.action()
def shuffle(
    table: Table,
    play: Play[Character],
    cards: Annotated[list[Spent] | None, Asked("Cards to shuffle in")] = None,
    *,
    random: AtRandom = None,
    trauma: Annotated[
        bool, Asked("From the Trauma stack", when=lambda scope: "random" in scope.given)
    ] = False,
) -> None:
    """After a Heart Trump, shuffle discarded cards into your deck.

    The Queen heals Trauma too; with trauma, random= picks from that stack.
    """
    character = play.actor
    cards = piles.named_or_random(play, cards, random, "trauma" if trauma else "discard")
    play.need(cards, "Name the cards to shuffle in.", "cards")
    healed = [card for card in without(cards, character.discard) if card in character.trauma]
    is_healing = bool(healed)
    # A step from before there was a limit still plays as it did.
    if not is_written(character, HEALER) and (play.forced or not play.scope.is_recorded):
        limit = f"{shown(HEALER)} heals {MOST_HEALED} card, unless you write her own text."
        play.rule(len(healed) <= MOST_HEALED, limit)
    if is_healing and any(suit_of(face) == "h" for face in character.offers):
        play.rule(HEALER in character.offers, f"Only {shown(HEALER)} reaches the Trauma stack.")
    _use(play, "h", [HEALER] if is_healing else [])
    piles.put(table, play, piles.take(play, cards, "discard", "trauma"), "deck")
    tell = play.announce if is_healing else play.say
    tell(f"{character.name} shuffles {all_shown(cards)} into the deck.")
    _after_a_move(table, play)


@actions.action(key="k", label="Skip the Trump")
def done(table: Table, play: Play[Character]) -> None:
    """Skip the rest of the Trumps' moves."""
    offers = play.actor.offers
    play.need(offers, f"{play.actor.name} has no Trump waiting.")
    play.say(f"{play.actor.name} is done with {all_shown(offers)}.")
    piles.let_trumps_lapse(table, play)


def _use(play: Play[Character], suit: str, first: Sequence[str] = ()) -> None:
    """Use up an offer, keeping the Queen of Hearts for last unless she is needed."""
    offers = play.actor.offers
    fitting = [face for face in offers if suit_of(face) == suit]
    play.rule(fitting, f"That takes a Trump of {SUIT_NAMES[suit]}, just played.")
    if fitting:
        offers.remove(min(fitting, key=lambda face: (face not in first, face == HEALER)))


def _after_a_move(table: Table, play: Play[Character]) -> None:
    if not play.actor.offers:
        play.actor.unplayed = []
    piles.settle(table, play)
