"""Damage, Protection and healing."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number
from rulesets.core.actions.permissions import only_for, referees_name
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import JOKER, all_shown
from rulesets.core.errors import Forbidden
from rulesets.core.text import counted
from rulesets.divergence import piles
from rulesets.divergence.arguments import CharacterScope, InTrauma, TurnedUp, real_cards
from rulesets.divergence.plays import value_of
from rulesets.divergence.state import Character, Table

actions = Actions(page="play")


@actions.action(key="d")
def damage(
    table: Table,
    play: Play[Character],
    strength: Annotated[int, Number(0, 19, "The Strength"), Asked("The attack's Strength")],
    trauma: Annotated[int, Number(1, 19, "The Trauma"), Asked("Its Trauma")],
    cards: Annotated[list[TurnedUp] | None, real_cards("Cards flipped")] = None,
) -> None:
    """Flip a card for each Trauma. Those at or under the Strength join the Trauma stack."""
    character = play.actor
    piles.hold_to_present(play)
    piles.let_trumps_lapse(table, play)
    due = min(trauma, piles.drawable(character))
    play.need(cards or due, f"{character.name} has no cards left to flip.")
    play.need(cards or table.dealt, f"Name the {counted(due, 'card')} that you flip.", "cards")
    flipped = piles.turn_up(table, play, cards or [], due)
    play.rule(len(flipped) == due, f"Trauma {trauma} flips {counted(due, 'card')}.")
    hurt = [card for card in flipped if card != JOKER and value_of(card) <= strength]
    spared = [card for card in flipped if card not in hurt]
    character.trauma += hurt
    character.discard += spared
    fates = [f"{all_shown(hurt) or 'nothing'} to the Trauma stack (now {len(character.trauma)})"]
    if spared:
        fates.append(f"{all_shown(spared)} discarded")
    tell = play.announce if hurt else play.say
    tell(f"{character.name} takes Strength {strength}, Trauma {trauma}: {'; '.join(fates)}.")
    piles.settle(table, play)


@actions.action(key="p")
def protect(table: Table, play: Play[Character]) -> None:
    """Tap a Protection card to cancel a whole attack."""
    character = play.actor
    play.rule(character.untapped, f"{character.name} has no untapped Protection card.")
    character.tapped = min(character.protection, character.tapped + 1)
    play.say(f"{character.name} taps Protection and cancels the attack; {character.untapped} left.")


def _runs_the_table(scope: CharacterScope) -> bool:
    return scope.seat.runs_the_table


@actions.action(key="P")
def refresh(
    table: Table,
    play: Play[Character],
    *,
    party: Annotated[bool, Asked("For the whole party", when=_runs_the_table)] = False,
) -> None:
    """Untap your Protection cards. The GM can untap the whole party's."""
    if party and not play.seat.runs_the_table:
        raise Forbidden(only_for(*referees_name(play.scope)))
    tapped = [each for each in (table.present if party else [play.actor]) if each.tapped]
    play.need(tapped, "No Protection card is tapped.")
    for character in tapped:
        character.tapped = 0
        play.say(f"{character.name} untaps, and has {character.protection} Protection ready.")


@actions.action(key="h", asks=True)
def heal(
    table: Table,
    play: Play[Character],
    cards: Annotated[list[InTrauma] | None, Asked("Cards to heal")] = None,
    *,
    all_: Annotated[
        bool, Asked("Heal them all", when=lambda scope: "cards" not in scope.given)
    ] = False,
) -> None:
    """Shuffle cards from the Trauma stack back into the deck, or all of them."""
    character = play.actor
    play.need(cards or character.trauma, f"{character.name} has no Trauma.")
    play.need(cards or all_, "Name the cards to heal, or all.", "cards")
    healed = piles.take(play, list(character.trauma) if all_ else cards or [], "trauma")
    piles.put(table, play, healed, "deck")
    play.announce(
        f"{character.name} heals {all_shown(healed)}, leaving {len(character.trauma)} Trauma."
    )
