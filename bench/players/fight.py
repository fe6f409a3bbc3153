"""A greedy fighter: health, plus what is being prepared, less the longer that will take."""

from functools import cache
from math import ceil

from bench.self_play import GreedyPlayer
from rulesets.core.cards.text.abilities import parts
from rulesets.fight.cards import BOX, traits
from rulesets.fight.text.meanings import Between, Requires

A_TURN_LATER = 0.8
NOT_YET_FIRED = 0.75
NEXT_IN_LINE = 0.6
A_CARD_DOWN = 0.5
"""What a card must be worth to be placed."""
_STARTERS = {card.name: card for deck in BOX.starters for card in deck.cards}


@cache
def _steps_to_range(name, distance):
    ranges = [each for each in parts(*traits(_STARTERS[name], Requires)) if type(each) is Between]
    return max((max(0, each.least - distance, distance - each.most) for each in ranges), default=0)


def _worth(card):
    return card.printed_damage or card.stops or 5


def _prepared(table, fighter, slots):
    """Its cards share one focus a turn, in this order."""
    in_hand = int(fighter is table.active and not table.timed)  # this turn's focus and Time
    focus, total, warnings = 0, 0.0, fighter.grapple
    steps_paid, weight = fighter.movement, NOT_YET_FIRED
    for slot in slots:
        card = _STARTERS[slot.name]
        steps = _steps_to_range(card.name, table.distance)
        needed = max(0, card.concentration - slot.concentration) + max(0, steps - steps_paid)
        steps_paid = max(steps, steps_paid)
        if slot.section == "grapple":
            needed += not (slot.concentration or warnings > 0)
            warnings -= 1
        focus += needed
        turns = max(focus if needed else 0, card.time - slot.time)
        if card.timing == "instant" and (late := slot.time + turns - card.time) > 0:
            turns = card.time - slot.time + card.time * ceil(late / card.time)
        total += _worth(card) * weight * A_TURN_LATER ** max(0, turns - in_hand)
        weight *= NEXT_IN_LINE
        total -= 0.15 * steps + 0.01 * needed
    return total - A_CARD_DOWN * len(slots)


def _best_prepared(table, fighter):
    def promise(slot):
        card = _STARTERS[slot.name]
        return -_worth(card) / (0.1 + max(0, card.concentration - slot.concentration))

    slots = sorted(fighter.slots, key=promise)
    orders = ([first, *(each for each in slots if each is not first)] for first in slots)
    return max((_prepared(table, fighter, each) for each in orders), default=0)


@cache
def _reach(deck, section, distance):
    cards = [
        c for each in BOX.starters if each.name == deck for c in each.cards if c.kind == section
    ]
    return sum(A_TURN_LATER ** _steps_to_range(c.name, distance) for c in cards) / len(cards)


def _threat(table, fighter):
    """From the counters and the deck list alone."""
    return sum(
        0.3
        * min(slot.concentration, 4)
        * min(slot.time + 1, 5)
        * _reach(fighter.deck, slot.section, table.distance)
        for slot in fighter.slots
        if slot.section in ("attack", "grapple")
    )


class GreedyFighter(GreedyPlayer):
    def score(self, table, player):
        other = table.opponent(player)
        if table.over:
            return 1000 if table.winner == player.id else -1000
        score = player.health - other.health
        if table.hit and not table.hit.landed:
            through = min(table.hit.through, table.defender.health)
            harm = through + 100 * (through == table.defender.health) + 0.1
            score += harm if player is table.attacker else -harm
        score -= 1.2 * sum(_STARTERS[name].kind == "modifier" for name in player.discards)
        spare = 0.3 * min(player.attack, 2) + 0.4 * min(player.defense, 2)
        unused_focus = 0.4 * (player is table.active and table.can_focus)
        events = 1.5 * (bool(player.events) - bool(other.events)) - 0.5 * len(player.events[1:])
        return (
            score
            + spare
            + unused_focus
            + events
            + _best_prepared(table, player)
            - _threat(table, other)
        )

    def considers(self, table, listed):
        if listed.move.action.verb == "discard":  # the way out of an empty pool
            return not table.active.pool
        return not listed.is_rare and (listed.move.action.verb != "wait" or not table.can_focus)

    def played(self, outcome):
        if outcome.action.verb not in ("fire", "parry", "play"):
            return []
        return [
            name
            for name in _STARTERS
            if name in outcome.said[0] or f", {name} (" in outcome.text or name in outcome.line
        ]

    def figures(self, steps):
        turns = 1 + sum("ends the turn" in each.text for each in steps)
        return {
            "Turns": turns,
            "Keys": sum(map(keys_for, steps)),
            "Taps": sum(map(taps_for, steps)),
        }


def keys_for(outcome):
    """An estimate, at the shared window. tests/tui/games/test_fight_effort.py presses real keys."""
    return 2 if outcome.action.verb in ("place", "play") else 1


def taps_for(outcome):
    """A card is tapped and then its move, unless that answers a hit."""
    is_on_card = outcome.action.verb == "place" or " plays " in outcome.said[0]
    return 2 if is_on_card else 1


PLAYER = GreedyFighter()
