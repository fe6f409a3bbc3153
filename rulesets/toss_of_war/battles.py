"""Two tossed cards that touch or share a stack."""

from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import rank_of, shown
from rulesets.core.table.state import Player
from rulesets.core.text import listed
from rulesets.toss_of_war import decks
from rulesets.toss_of_war.field import adjacent, least_face_up
from rulesets.toss_of_war.state import Side, Stack, Table


def battle_stack(table: Table) -> Stack:
    toss = table.defender.toss
    assert toss
    assert toss.stack
    return table.stack(toss.stack)


def battle_needs_value(table: Table) -> bool:
    """An unread stack matters only if its owner could lose."""
    owner = _stack_owner(table)
    if owner is None or not battle_stack(table).is_unread:
        return False
    return _strength(table, owner) < _strength(table, table.opponent(owner))


def fight(table: Table, play: Play[Player]) -> None:
    stack, sides = battle_stack(table), (table.aggressor, table.defender)
    report = f"Battle on {stack.name}: {' against '.join(_sum(table, side) for side in sides)}."
    weaker, stronger = sorted(sides, key=lambda side: _strength(table, side))
    losers = [weaker]
    if _strength(table, weaker) == _strength(table, stronger):
        losers, why = _tie(table)
        report += why
    play.say(report)
    table.clash = False
    for side in sides:
        assert side.toss
        side.toss.stage, side.toss.stack = "done", stack.name
    if len(losers) == 1:
        winner = table.opponent(losers[0])
        around = (stack.name, *adjacent(stack.name, table.rules.diagonal))
        flipped = [name for name in around if table.stack(name).owner != winner.colour]
        for name in flipped:
            table.stack(name).owner = winner.colour
        kills = f"{winner.name} kills the {shown(_card(losers[0]))}"
        play.say(f"{kills} and flips {listed(sorted(flipped)) or 'nothing new'}.")
    for side in losers:
        decks.kill(side)


def _tie(table: Table) -> tuple[list[Side], str]:
    """Whose cards die, and why."""
    if owner := _stack_owner(table):
        # With the stack unread, the least that it can add is already enough.
        why = "" if battle_stack(table).is_unread else " The stack's owner wins a tie."
        return [table.opponent(owner)], why
    return {
        "nothing": ([], " A tie, so nothing happens."),
        "aggressor": ([table.defender], " The aggressor wins a tie."),
        "defender": ([table.aggressor], " The defender wins a tie."),
        "both-die": (table.sides, " A tie kills both."),
    }[table.rules.neutral_tie]


def _stack_owner(table: Table) -> Side | None:
    """Who has the field advantage. The draft's rules have none."""
    colour = battle_stack(table).owner
    return table.side(colour) if colour and not table.rules.draft else None


def _card(side: Side) -> str:
    assert side.toss
    assert side.toss.card
    return side.toss.card


def _bonus(table: Table, side: Side) -> int:
    return least_face_up(table, battle_stack(table)) if side is _stack_owner(table) else 0


def _strength(table: Table, side: Side) -> int:
    return rank_of(_card(side)) + _bonus(table, side)


def _sum(table: Table, side: Side) -> str:
    card, bonus = shown(_card(side)), _bonus(table, side)
    if bonus and battle_stack(table).is_unread:
        return f"{card} + at least {bonus}"
    return f"{card} + {bonus} = {_strength(table, side)}" if bonus else card
