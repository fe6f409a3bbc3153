"""A character's staples and cards, and the ways in which they change."""

from collections.abc import Iterator
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.common.actions import Sentence
from rulesets.core.table.state import Player
from rulesets.core.text import counted, listed
from rulesets.perfect_draw.cards.content import PREMADE, premades
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.sheet import arguments, staples, tracks
from rulesets.perfect_draw.sheet.abilities import follow_rename
from rulesets.perfect_draw.sheet.arguments import (
    AnyStaple,
    DeckCard,
    OwnStaple,
    SideCard,
    character_in,
)
from rulesets.perfect_draw.sheet.costing import ep_left, verdict
from rulesets.perfect_draw.sheet.duel_hooks import duel_hooks
from rulesets.perfect_draw.state.character import Character, brief
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table, sheet_of

actions = Actions(page="sheet")

STARTING_CARDS = 4
SIDEBOARD_CARDS = 3
PERSONA_CARDS = 2
PURPOSES = {
    "deck": "into the deck",
    "rest": "while Recuperating: a new Ace replaces the old",
    "perfect": "Draw the Perfect Card, in a duel",
    "prepared": "in preparation for a duel",
    "sideboard": "one of the Sideboard's three",
    "persona": "one of Mask Change's two",
    "self": "the Ace of I Play... Me!",
}
IN_A_DUEL = ("perfect", "prepared")


def _purposes(scope: PerfectDrawScope) -> Iterator[Option]:
    character = character_in(scope)
    is_open = dict.fromkeys(IN_A_DUEL, scope.table.is_in_duel(character)) | {
        "sideboard": character.has("sideboard"),
        "persona": character.has("mask-change"),
        "self": character.has("i-play-me"),
    }
    for word, meaning in PURPOSES.items():
        yield Option(word, word, hint=meaning, offered=is_open.get(word, True))


Purpose = Annotated[str, Pick("purpose", _purposes), Asked("Made for")]


@actions.action(label="Take a staple")
def staple(table: Table, play: Play[Player], name: AnyStaple) -> None:
    """Take one of your two generic staples. Rename it with call."""
    character = sheet_of(table, play)
    is_due = staples.staples_due(character) > 0
    play.rule(is_due, f"{character.name} has all their staples; another takes an advance.")
    staples.add_staple(play, character, name)


@actions.action(label="Swap a staple")
def swap(
    table: Table,
    play: Play[Player],
    old: Annotated[OwnStaple, Asked("Give up")],
    new: Annotated[Staple, staples.replacement_for("old"), Asked("Take")],
) -> None:
    """Swap a staple for 1 prep, or make Hidden Power's trade. Otherwise, recuperate."""
    character = sheet_of(table, play)
    if not (staples.has_hidden_power_to_take(character) and staples.is_foreign(character, new)):
        tracks.spend_prep(play, character)
    staples.swap_staple(play, character, old, new)


@actions.action(label="Take a premade card")
def card(
    table: Table,
    play: Play[Player],
    name: Annotated[Card, PREMADE, Asked("Card")],
    *,
    ace: Annotated[bool, Asked("As your Ace")] = False,
    for_: Purpose = "deck",
) -> None:
    """Add a premade card to your deck."""
    name.ace = ace
    place(table, play, sheet_of(table, play), name, for_)
    if left := premades()[name.premade].left:
        play.say(f"It is kept as printed, though its rating comes to {verdict(left)}.")


def place(table: Table, play: Play[Player], character: Character, new: Card, purpose: str) -> None:
    """Put a new card in the deck, the sideboard or wherever else it was made for."""
    if purpose == "prepared" and character.cards_owed and not table.is_duelling:
        purpose = "deck"
    if purpose in IN_A_DUEL:
        hooks = duel_hooks(play)
        add = hooks.draw_perfect if purpose == "perfect" else hooks.shuffle_in
        add(table, play, character, new)
        return
    pile, where = character.cards, "deck"
    if purpose == "sideboard":
        pile, where = character.sideboard, "sideboard"
        _check_room(play, character, "Sideboard", pile, SIDEBOARD_CARDS)
        play.rule(not new.ace, "An Ace belongs in the deck.")
    elif purpose == "persona":
        pile, where = character.persona_cards, "other persona's cards"
        _check_room(play, character, "Mask Change", pile, PERSONA_CARDS)
        has_room = aces(pile) + new.ace <= aces(_set_aside(character))
        play.rule(has_room, "The other persona has an Ace only for each Ace that is set aside.")
    else:
        if purpose == "self":
            _make_self(play, character, new)
        if purpose == "rest" and new.ace and aces(pile) >= character.most_aces:
            _retire_ace(play, character, new)
        if new.ace:
            check_ace_limit(play, character, aces(pile) + 1)
        elif purpose == "deck":
            character.cards_owed = max(0, character.cards_owed - 1)
    pile.append(new)
    play.announce(
        f"{character.name} adds {new.name}{', an Ace,' if new.ace else ''} to their {where}."
    )
    if table.is_in_duel(character):
        play.say("It is not in this duel. Only a Perfect Card or a prepared card joins one.")


def aces(cards: list[Card]) -> int:
    return sum(each.ace for each in cards)


def check_ace_limit(play: Play[Player], character: Character, count: int) -> None:
    most = counted(character.most_aces, "Ace")
    play.rule(count <= character.most_aces, f"{character.name}'s deck holds only {most}.")


def _check_room(
    play: Play[Player], character: Character, ability: str, pile: list[Card], most: int
) -> None:
    has_it = any(each.name == ability for each in character.abilities)
    play.rule(has_it, f"{character.name} does not have {ability}.")
    play.rule(len(pile) < most, f"{ability} has its {most} cards.")


def _make_self(play: Play[Player], character: Character, new: Card) -> None:
    ability = play.need(
        character.ability("i-play-me"),
        f"{character.name} does not have the ability I Play... Me! yet.",
    )
    play.rule(new.type != "invocation", "The card that is you must be a warrior or an item.")
    play.rule(
        not ability.picked("self"), f"{character.name} already has the card for I Play... Me!"
    )
    ability.answer("self", [new.name])
    new.ace = True


def _plain_aces(character: Character) -> list[Card]:
    return [c for c in character.cards if c.ace and c.name not in character.picked("self")]


def _retire_ace(play: Play[Player], character: Character, new: Card) -> None:
    for old in _plain_aces(character)[:1]:
        replace_ace(character, old, new)
        play.announce(f"{old.name} is replaced by a new Ace.")


def replace_ace(character: Character, old: Card, new: Card) -> None:
    """Remove an old Ace. The new one takes its place among Mask Change's two."""
    mask = character.ability("mask-change")
    pair = character.picked("set-aside")
    remove_card(character, old)
    if mask and pair != mask.picked("set-aside"):
        mask.answer("set-aside", [new.name if each == old.name else each for each in pair])


def remove_card(character: Character, old: Card) -> None:
    for pile in character.piles:
        pile[:] = [each for each in pile if each is not old]
    follow_rename(character, "cards", old.name)


@actions.action(label="Choose the Ace")
def ace(table: Table, play: Play[Player], card: DeckCard) -> None:
    """Make a card your Ace. If the deck has all its Aces, the first becomes an ordinary card."""
    character = sheet_of(table, play)
    play.need(not card.ace, f"{card.name} is an Ace already.")
    if aces(character.cards) >= character.most_aces:
        for old in _plain_aces(character)[:1]:
            old.ace = False
            old.unbalanced = old.unbalanced or (not old.premade and ep_left(old, table.rules) < 0)
            play.say(f"{old.name} is no longer an Ace.")
    card.ace = True
    play.announce(f"{card.name} is {character.name}'s Ace.")


def _dealt_duelist(scope: PerfectDrawScope) -> Player | None:
    """Whose dealt hand `side` uses. In a duel, the card that goes out must be in the hand."""
    table = scope.table
    character = character_in(scope) if table.dealt and table.players else None
    return character if character and table.is_in_duel(character) else None


@actions.action(label="Use the Sideboard", hand_of=_dealt_duelist)
def side(
    table: Table,
    play: Play[Player],
    out: Annotated[DeckCard, Asked("Take out")],
    in_: Annotated[SideCard, Asked("Bring in")],
) -> None:
    """Spend 1 prep to trade a card for one in your Sideboard."""
    character = sheet_of(table, play)
    tracks.spend_prep(play, character)
    character.cards = [in_ if each is out else each for each in character.cards]
    character.sideboard = [out if each is in_ else each for each in character.sideboard]
    follow_rename(character, "cards", out.name)
    play.say(f"{character.name} sides out {out.name} for {in_.name}.")
    if table.duel:
        duel_hooks(play).side_in(table, play, character, out, in_)


def _set_aside(character: Character) -> list[Card]:
    names = character.picked("set-aside")
    return list({c.name: c for c in reversed(character.cards) if c.name in names}.values())[::-1]


def can_change_persona(character: Character) -> bool:
    return len(_set_aside(character)) == len(character.persona_cards) == PERSONA_CARDS


@actions.action(label="Change persona")
def persona(table: Table, play: Play[Player]) -> None:
    """Mask Change: swap your two set-aside cards for your other self's."""
    character = sheet_of(table, play)
    mask = play.need(
        character.ability("mask-change"), f"{character.name} does not have Mask Change."
    )
    leaving, coming = _set_aside(character), character.persona_cards
    play.rule(
        can_change_persona(character),
        "Mask Change needs two cards picked to set aside, and two made for the other persona.",
    )
    staying = [each for each in character.cards if not any(each is gone for gone in leaving)]
    character.cards, character.persona_cards = coming + staying, leaving
    mask.answer("set-aside", [each.name for each in coming])
    character.masked = not character.masked
    who = listed(mask.picked("persona")) or "their other self"
    change = f"becomes {who}" if character.masked else "unmasks"
    play.say(f"{character.name} {change}, with {listed(c.name for c in coming) or 'no new cards'}.")
    if table.duel:
        duel_hooks(play).change_persona(table, play, character, leaving, coming)


@actions.action(label="Describe the gimmick")
def gimmick(
    table: Table,
    play: Play[Player],
    text: Annotated[Sentence, Asked("Gimmick", default=lambda scope: character_in(scope).gimmick)],
) -> None:
    """Describe how your deck plays. A card that relies on it costs 1 EP less."""
    character = sheet_of(table, play)
    character.gimmick = text
    play.say(f"{character.name}'s gimmick: {brief(text)}")


@actions.action(label="Name the deck")
def archetype(
    table: Table,
    play: Play[Player],
    name: Annotated[
        arguments.AnyPhrase, Asked(default=lambda scope: character_in(scope).deck_name)
    ],
) -> None:
    """Name your deck."""
    character = sheet_of(table, play)
    character.deck_name = name
    play.say(f"{character.name}'s deck is called {name}.")
