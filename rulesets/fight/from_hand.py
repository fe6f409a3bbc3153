"""Playing a modifier or an event from the hand."""

from collections.abc import Callable
from typing import Annotated, Literal

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.options import Option
from rulesets.core.actions.permissions import not_your_hand
from rulesets.core.actions.play import Play
from rulesets.core.cards import own_decks, piles
from rulesets.core.cards.arguments import PlayedCard
from rulesets.core.errors import Forbidden
from rulesets.core.text import signed
from rulesets.fight.card_arguments import keyed_options, own_cards
from rulesets.fight.cards import BOX
from rulesets.fight.damage import reopen
from rulesets.fight.in_play import follows_text, obey
from rulesets.fight.requirements import (
    adds_damage,
    hits_wanted,
    is_an_answer,
    stops_damage,
    why_not_played,
)
from rulesets.fight.resolving import carry_on
from rulesets.fight.state import (
    CardKind,
    Event,
    Fighter,
    FightScope,
    KnownCard,
    Lasting,
    Table,
    Task,
)
from rulesets.fight.text.context import hits_shown
from rulesets.fight.text.meanings import changes_hit, clauses_of
from rulesets.fight.triggers import follow_card, happen, task_for

actions = Actions()

IN_HAND = ("modifier", "event")
Use = Literal["adds", "stops", "other"]


def use_of(table: Table, fighter: Fighter, card: KnownCard) -> Use:
    """A card that can both add damage and stop it stops it for the defender."""
    if stops_damage(card) and (not card.damage or fighter is table.defender):
        return "stops"
    return "adds" if card.damage else "other"


def _changes_hit(card: KnownCard) -> bool:
    return any(changes_hit(*clauses_of(each)) for each in BOX.abilities(card))


def can_play(table: Table, fighter: Fighter, card: KnownCard) -> bool:
    use = use_of(table, fighter, card) if card.kind == "modifier" else "other"
    if use == "stops" and not (table.can_answer_hit and fighter is table.defender):
        return False
    is_on_hit = card.kind == "modifier" and table.hit and (use != "other" or _changes_hit(card))
    if not (table.can_answer_hit if is_on_hit else not table.over):
        return False
    return not why_not_played(table, fighter, card)


def playable(scope: FightScope, fighter: Fighter) -> list[KnownCard]:
    """From a deck, nothing is offered out of turn but an answer to a hit."""
    table = scope.table
    cards = [each for each in own_cards(scope, fighter, *IN_HAND) if can_play(table, fighter, each)]
    if not fighter.deck:
        return cards
    if fighter is table.active:
        return [each for each in cards if not table.awaits_block or adds_damage(each)]
    return [each for each in cards if table.hit and each.kind == "modifier"]


def _holders(scope: FightScope) -> list[Fighter]:
    """Whose cards are offered. At the shared window, either fighter may answer a hit."""
    return scope.table.players if scope.seat.is_shared and scope.table.hit else [scope.actor]


def _offered(scope: FightScope) -> list[Option]:
    table = scope.table
    if not scope.actor.deck:
        return BOX.options(table, *IN_HAND)
    decks = (own_decks.brought_cards(BOX, table, each) for each in table.players)
    numbered = [card for deck in decks for card in deck if card.kind in IN_HAND]
    cards = [card for each in _holders(scope) for card in playable(scope, each)]
    return keyed_options(table, cards, numbered)


def name_among(kind: CardKind, fits: Callable[[KnownCard], bool] = lambda _: True) -> PlayedCard:
    """From a deck, only the cards that could be played now are offered. Any can be typed."""

    def offered(scope: FightScope) -> list[Option]:
        cards = [
            card
            for fighter in _holders(scope)
            for card in own_cards(scope, fighter, kind)
            if fits(card) and (not fighter.deck or can_play(scope.table, fighter, card))
        ]
        return keyed_options(scope.table, cards, ())

    return PlayedCard(offered, damage="damage", stops="stops")


PlayedFromHand = Annotated[str, PlayedCard(_offered), Asked("Card")]
EventName = Annotated[str, name_among("event"), Asked("Event")]


def player_of(table: Table, play: Play[Fighter], card: KnownCard) -> Fighter:
    """The shared window need not say whose card it is, if the card or the decks can tell."""
    if play.is_actor_named or not play.seat.is_shared:
        return play.actor
    decks = ((each, own_decks.deck_of(table, each)) for each in table.players)
    owners = [each for each, deck in decks if deck and deck.copies_of(card.name)]
    if len(owners) == 1 and (table.hit or table.question):
        return owners[0]
    is_attackers = table.hit and adds_damage(card) and not (card.stops and table.awaits_block)
    if is_attackers:
        return table.attacker
    return table.defender if table.hit and is_an_answer(card) else play.actor


def _take(table: Table, play: Play[Fighter], fighter: Fighter, card: KnownCard) -> None:
    if table.dealt and card.name:
        if not play.seat.may_look_at(fighter.id):
            raise Forbidden(not_your_hand(fighter.name))
        piles.take_from_hand(play, fighter, card.name)


def play_modifier(
    table: Table,
    play: Play[Fighter],
    fighter: Fighter,
    card: KnownCard,
    use: Use,
    is_amount_given: bool = False,
    is_for_next_hit: bool = False,
) -> None:
    hit = None if is_for_next_hit else table.hit
    if use == "stops" or (hit and (use == "adds" or _changes_hit(card))):
        hit = reopen(table, play)
    table.need_unfinished(play)
    obey(play, why_not_played(table, fighter, card, is_for_next_hit))
    _take(table, play, fighter, card)
    piles.discard(play, fighter, card.name)
    if use == "adds":
        _add_damage(table, play, card, is_for_next_hit)
    elif use == "stops" and hit:
        play.say(f"{fighter.name} interrupts with {card.name or 'a card'}.")
        hit.interrupts.append(card.stops)
    else:
        play.say(f"{fighter.name} plays {card.name}.")
    happen(table, play, fighter, "modifier")
    follow_card(table, play, card, Task(fighter.id, card.name, is_amount_given=is_amount_given))
    carry_on(table, play)


def _add_damage(table: Table, play: Play[Fighter], card: KnownCard, is_for_next_hit: bool) -> None:
    amount, hit = card.damage or 0, None if is_for_next_hit else table.hit
    attacker = table.attacker if hit else table.active
    # Either fighter may have played it, whoever the table is waiting for.
    said = f"{card.name or 'A modifier'} gives {signed(amount)} damage to {attacker.name}'s"
    if hit:
        hit.modifiers.append(amount)
        play.say(f"{said} hit.")
    elif follows_text(play) and (hits := hits_wanted(card)):
        waiting = Lasting(card.name, dealt=amount, hits=hits, is_for_one_hit=True, ends_in=1)
        attacker.lasting.append(waiting)
        play.say(f"{said} next {hits_shown(hits)} this turn.")
    else:
        table.modifiers.append(amount)
        play.say(f"{said} next hit this turn.")


@actions.action(key="p", label="Play card")
def play_(table: Table, play: Play[Fighter], name: PlayedFromHand) -> None:
    """Play a remembered modifier, interrupt or event."""
    card = BOX.recall(table, play, name, "record it with modify, interrupt or event")
    play.need(card.kind in IN_HAND, f"{card.name} is placed face down, then fired.")
    if card.kind == "event":
        event(table, play, card.name)
        return
    fighter = player_of(table, play, card)
    use = use_of(table, fighter, card)
    if use == "stops" and table.hit:
        play.need_own(fighter := table.defender)
    play_modifier(table, play, fighter, card, use)


@actions.action(key="v")
def event(table: Table, play: Play[Fighter], name: EventName) -> None:
    """Play an event face up. It stays until it ends or is dismissed."""
    table.need_unfinished(play)
    card = BOX.look_up(table, play, name) or KnownCard(name, "event")
    play.need(card.kind == "event", f"{card.name} is not an event.")
    BOX.remember(table, card)
    fighter = player_of(table, play, card) if play.actor.deck else play.actor
    obey(play, why_not_played(table, fighter, card))
    _take(table, play, fighter, card)
    happen(table, play, fighter, "event")
    fighter.events.append(placed := Event(card.name))
    play.say(f"{fighter.name} plays the event {card.name}.")
    start = task_for(fighter, placed) if card.text else Task(fighter.id, card.name)
    follow_card(table, play, card, start)
    carry_on(table, play)
