"""The `Game` for Toss-of-War."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Either, Number, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.parsing import ACTOR
from rulesets.core.actions.readings import Reading, stored
from rulesets.core.cards.pack import JOKER, all_shown, rank_of, shown
from rulesets.core.common import match
from rulesets.core.common import moves as common_moves
from rulesets.core.game.base import ShortGame
from rulesets.toss_of_war import actions, decks, limits, rounds, setup, view
from rulesets.toss_of_war.arguments import field_number
from rulesets.toss_of_war.field import field_card
from rulesets.toss_of_war.moves import KEYS, moves, moves_on
from rulesets.toss_of_war.state import (
    COLOURS,
    NUMBERS,
    STACKS,
    Colour,
    Rules,
    Side,
    Stack,
    Table,
    new_field,
    new_side,
)

_OWNER = Pick("owner", [*COLOURS, Option(None, "neutral")])
_UNKNOWN = Pick("value", [Option(None, "unknown")])
_VALUE = {colour: Either(field_number(colour), _UNKNOWN) for colour in COLOURS}


class TossOfWar(match.MatchGame[Table]):
    table_type = Table
    rules_type = Rules
    short_game = ShortGame(f"{limits.SHORT_GAME} rounds", [f"rounds={limits.SHORT_GAME}"])

    carry_on = staticmethod(rounds.carry_on)
    status = staticmethod(view.status)
    status_for = staticmethod(view.status_for)
    sections = staticmethod(view.sections)
    moves = staticmethod(moves)
    moves_on = staticmethod(moves_on)

    def modules(self) -> Sequence[Actions]:
        return (
            actions.actions,
            setup.actions,
            limits.actions,
            *KEYS,
            match.actions,
            *common_moves.MODULES,
        )

    def new_table(self, names: Sequence[str], rules: Rules) -> Table:
        sides = [new_side(f"p{n + 1}", names[n], colour) for n, colour in enumerate(COLOURS)]
        return Table(rules=rules, players=sides, round=1, box="red", field=new_field())

    def waiting_for(self, table: Table) -> Side:
        return rounds.up_next(table).side

    def standing(self, table: Table) -> str:
        stacks = ", ".join(f"{side.colour} {table.stacks_of(side)}" for side in table.sides)
        limit = f" of {table.last_round}" if table.last_round else ""
        return f"{'Game over' if table.over else f'Round {table.round}{limit}'}: {stacks}"

    def readings(self, table: Table) -> Iterator[Reading]:
        def give_box(side: Side) -> None:
            table.box = side.colour

        yield replace(stored(table, "round", Number(1, 9_999, "The round")), called="Round")
        yield Reading("aggressor", table.aggressor.name, None, ACTOR, give_box, called="Aggressor")
        mover = rounds.up_next(table).side
        toss = mover.toss
        if toss and toss.stage == "moving" and not table.over:
            power = stored(toss, "power", Number(0, 99, "Power"))
            yield replace(power, keeper=mover, called=f"{mover.name}'s power")
        else:
            yield Reading("power", None)
        for side in table.sides:
            yield from _side_readings(table, side)
        for stack in table.field:
            yield from _stack_readings(table, stack)
        yield from table.match_readings()

    def oddities(self, table: Table) -> Iterator[str]:
        for colour in COLOURS:
            places = {table.aside(colour): "set aside"}
            for stack in table.field:
                if not stack.is_home and (number := stack.value(colour)):
                    if number in places:
                        card = field_card(colour, number)
                        yield f"The {card} is both {places[number]} and at {stack.name}."
                    places[number] = f"at {stack.name}"
        for stack in table.field:
            if stack.is_home and stack.owner is None:
                yield f"{stack.name} is neutral, but in a home row."

    def load_errors(self, table: Table) -> Iterator[str]:
        yield from table.unknown_seats("limit_asked_by")
        if {side.colour for side in table.players} != set(COLOURS):
            yield "players: one must be red and the other black"
        if tuple(stack.name for stack in table.field) != STACKS:
            yield "field: the stacks must run a1, b1, c1, d1, a2 and so on to d4"
        for place, side in enumerate(table.players):
            yield from (f"players[{place}].{fault}" for fault in _load_errors(side))


def _load_errors(side: Side) -> Iterator[str]:
    own, toss = {JOKER, *map(side.card, NUMBERS)}, side.toss
    for name in ("seen", "discards", "killed", "removed"):
        pile = getattr(side, name)
        if len(own.intersection(pile)) < len(pile):
            yield f"{name}: must hold cards of {side.colour}'s play deck, each once"
    if toss and toss.card and toss.card not in own:
        yield f"toss: the {shown(toss.card)} is not a card of {side.colour}'s play deck"
    if toss and toss.is_live and not (toss.card and toss.stack):
        yield f"toss: one that is {toss.stage} needs a card and a stack"


def _side_readings(table: Table, side: Side) -> Iterator[Reading]:
    def set_alive(count: int) -> None:
        # Which cards those are is no longer certain.
        side.alive, side.seen = count, []

    def set_aside(card: str | None) -> None:
        numbers = [table.aside(colour) for colour in COLOURS]
        numbers[COLOURS.index(side.colour)] = rank_of(card) if card else None
        decks.set_aside(table, *numbers)

    colour, cards = side.colour, Number(0, len(NUMBERS), "The count")
    yield Reading(f"{colour}.player", side.name)
    yield Reading(f"{colour}.stacks", table.stacks_of(side))
    alive = Reading(f"{colour}.alive", side.alive, None, cards, set_alive, keeper=side)
    yield replace(alive, called=f"{side.name}'s cards alive")
    # By name these are only read, so that the list of things to correct has each once.
    yield Reading("stacks", table.stacks_of(side), side)
    yield Reading("alive", side.alive, side)
    yield Reading(f"{colour}.discards", all_shown(side.discards) or None)
    yield Reading(f"{colour}.killed", all_shown(side.killed) or None)
    aside = Reading(f"{colour}.aside", table.aside(colour), None, _VALUE[colour], set_aside)
    yield replace(aside, keeper=side, called=f"The {colour} card set aside")


def _stack_readings(table: Table, stack: Stack) -> Iterator[Reading]:
    def value(colour: Colour) -> Reading:
        def store(card: str | None) -> None:
            setattr(stack, colour, rank_of(card) if card else None)

        name = f"{stack.name}.{colour}"
        return Reading(
            name,
            stack.value(colour),
            None,
            _VALUE[colour],
            None if stack.is_home else store,
            keeper=table.side(colour),
            called=f"The {colour} number on {stack.name}",
        )

    owner = stored(stack, "owner", _OWNER, name=f"{stack.name}.owner")
    yield replace(owner, value=stack.owner or "neutral", called=f"The colour of {stack.name}")
    yield from map(value, COLOURS)


GAME = TossOfWar()
