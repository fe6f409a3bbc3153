"""A card or staple being played, once it has been paid for."""

from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.duel.arena import Arena
from rulesets.perfect_draw.duel.field import earliest_turn, effects_of, traits_of
from rulesets.perfect_draw.duel.state import Duelist, Offer

_ACE = "ace"


def hold_to_earliest_turn(arena: Arena, duelist: Duelist, card: Card) -> None:
    turn = earliest_turn(card)
    arena.play.rule(duelist.turns >= turn, f"{card.name} cannot be played before your turn {turn}.")


def cast(arena: Arena, duelist: Duelist, number: int, claims_behind: bool = False) -> None:
    """Play a card that has been taken from wherever it was."""
    card = arena.card(number)
    duelist.aces_played += [number] if card.ace else []
    arena.bury(number)  # where it ends up if it is countered
    _announce(arena, duelist, card, claims_behind)
    piece = ""
    if card.type != "invocation":
        arena.owner_of(number).graveyard.remove(number)
        piece = arena.enter(duelist, number).id
    _take_effect(arena, duelist, card, piece)


def cast_copy(arena: Arena, duelist: Duelist, card: Card | Staple, claims_behind: bool) -> None:
    """Play something that is not in the deck: a staple, or a token copy of a card."""
    _announce(arena, duelist, card, claims_behind)
    piece = ""
    if isinstance(card, Card) and card.type != "invocation":
        piece = arena.enter(duelist, card).id
    _take_effect(arena, duelist, card, piece)


def _announce(arena: Arena, duelist: Duelist, card: Card | Staple, claims_behind: bool) -> None:
    kind = f" ({card.kind})" if isinstance(card, Card) else ""
    arena.say(f"{arena.name(duelist)} plays {card.name}{kind}.")
    if card.ace:
        _play_your_ace(arena, duelist, claims_behind)
    arena.open_window("play", duelist, card.name)


def _play_your_ace(arena: Arena, duelist: Duelist, claims_behind: bool) -> None:
    sheet = arena.sheet(duelist)
    if not sheet or duelist.spent.count(_ACE) >= sheet.ace_plays:
        return
    # Ruling: behind means on less life than an opponent, unless the table agrees otherwise.
    if claims_behind or any(foe.life > duelist.life for foe in arena.foes(duelist)):
        duelist.spent.append(_ACE)
        duelist.advantage += 1
        arena.say(f"Play Your Ace Card: Advantage is now {duelist.advantage}.")


def _take_effect(arena: Arena, duelist: Duelist, card: Card | Staple, piece: str) -> None:
    effects = effects_of(card)
    traits = traits_of(effects)
    if "followup" in traits and arena.sheet(duelist):
        duelist.card_plays += 1
        arena.say("Followup: one more card may be played.")
    if "overwork" in traits and arena.sheet(duelist):
        duelist.overworked.append("card" if isinstance(card, Card) else "staple")
        arena.say(f"Overwork: no {duelist.overworked[-1]} play next turn.")
    played = [effect for effect in effects if effect.moment == "played"]
    arena.set_off(played, Offer(duelist.id, card.name, "", piece))
    if isinstance(card, Card) and card.type != "warrior":
        arena.alert_foes(duelist, "opponent-casts", piece)
