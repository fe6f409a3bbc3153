"""The table in words."""

from rulesets.core.cards.pack import SUIT_SIGNS, all_shown, shown
from rulesets.core.table.seats import Seat
from rulesets.core.text import listed
from rulesets.core.view import Cell, Face, Fact, Facts, Prose, Rows, Section
from rulesets.toss_of_war import decks
from rulesets.toss_of_war.field import Step, legal_steps, under_opposing_card
from rulesets.toss_of_war.limits import MORE_ROUNDS, is_offered
from rulesets.toss_of_war.rounds import tossed, up_next
from rulesets.toss_of_war.setup import in_words
from rulesets.toss_of_war.state import (
    COLOURS,
    COLUMNS,
    FIELD_SUIT,
    OTHER,
    ROWS,
    STACKS,
    Side,
    Stack,
    Table,
)


def status(table: Table) -> str:
    """What is next, and an offer to take the values that have shown."""
    has_unread = table.unread and up_next(table).what in ("toss", "move")
    offer = f" Unread: {' '.join(stack.name for stack in table.unread)}." if has_unread else ""
    return " ".join(filter(None, [about_a_limit(table), what_is_next(table) + offer]))


def status_for(table: Table, seat: Seat) -> str:
    """A player is spoken to, and sees the unread stacks on the field."""
    if not seat.is_player:
        return status(table)
    what, side, _ = up_next(table)
    is_own, is_first = seat.owns(side.id), side is table.aggressor
    if what == "toss" and is_first and is_own:
        now = "Draw, and toss first. Once both cards are face up, choose the stack under yours."
    elif what == "toss" and is_first:
        now = f"Draw, and toss after {side.name}."
    elif what == "toss" and is_own:
        now = "Choose the stack under your card."
    elif what == "toss":
        now = f"{side.name} records the second toss."
    elif what == "move" and is_own:
        now = f"You have {tossed(table, side)[0].power} power. Take a step, or stop."
    else:
        now = what_is_next(table)
    return f"{about_a_limit(table)} {now}".lstrip()


def about_a_limit(table: Table) -> str:
    if table.limit_asked_by and not (table.over or table.last_round):
        return f"{table.name_of(table.limit_asked_by)} proposes only {MORE_ROUNDS} more rounds."
    return "This game is running long, and can be limited." if is_offered(table) else ""


def what_is_next(table: Table) -> str:
    what, side, stack = up_next(table)
    match what:
        case "toss" if side is table.aggressor:
            choosing = " and choose" if table.rules.draft else ""
            return f"Both draw{choosing}. {side.name} has the box and tosses first."
        case "toss":
            touching = " Say so if the cards touch." if under_opposing_card(table, side) else ""
            return f"{side.name} tosses second.{touching}"
        case "retrieve":
            pool = decks.retrieval_pool(table, side)
            which = "the one card" if pool == 1 else f"one of {pool} cards"
            fate = "shuffle in" if table.rules.draft else "discard"
            return f"{side.name}'s Joker: retrieve {which}, to play or {fate}."
        case "value":
            return f"What number is face up on {stack}? The sum needs its value."
        case "move":
            steps = listed((step.stack for step in legal_steps(table, side)), "or")
            return (
                f"{side.name} has {tossed(table, side)[0].power} power: stop, or move to {steps}."
            )
        case "resolve":
            return "The round can go on: resolve it."
    return table.closing_status


def cost_in_words(step: Step) -> str:
    return "all the power" if step.takes_all else str(step.cost or "what it shows")


def _toss(side: Side) -> str:
    toss = side.toss
    if toss is None:
        return "not yet"
    card = shown(toss.card) if toss.card else "a card"
    if toss.stack is None:
        return f"{card}, {toss.stage}"
    return f"{card} on {toss.stack}" + (f", {toss.power} power" if toss.stage == "moving" else "")


def sections(table: Table, seat: Seat) -> list[Section]:
    side = up_next(table).side
    steps = [f"{step.stack} for {cost_in_words(step)}" for step in legal_steps(table, side)]
    unread = listed(stack.name for stack in table.unread)
    notes = [f"{side.name} can step to {listed(steps, 'or')}."] if steps and not table.over else []
    if unread:
        notes.append(f"Face up but unread: {unread}.")
    return [
        Prose("Set-up", in_words(table) if table.is_unplayed else [], prominence="folded"),
        _field(table, seat),
        *(_side(table, side) for side in table.sides),
        Rows(
            "Stacks by round",
            ["Round", *COLOURS],
            [[each.round, each.red, each.black] for each in table.course],
            prominence="folded",
        ),
        Prose("Standing", [*notes, f"Match: {table.match_score}."], prominence="paper"),
    ]


def _field(table: Table, seat: Seat) -> Rows:
    """As it looks from the seat's side of the table, with its home row nearest."""
    is_black = seat.owns(table.side("black").id)
    rows, columns = (ROWS, COLUMNS[::-1]) if is_black else (ROWS[::-1], COLUMNS)
    stacks = {row: [table.stack(column + row) for column in columns] for row in rows}
    return Rows(
        "The field",
        ["Row", *columns],
        [[row, *map(_stack, each)] for row, each in stacks.items()],
        [["", *(stack.name for stack in each)] for each in stacks.values()],
        [[_face(table, stack) for stack in each] for each in stacks.values()],
        prominence="first",
    )


def _face(table: Table, stack: Stack) -> Face:
    """The number that is face up, and any tossed card that lies on it."""
    tosses = (side.toss for side in table.sides)
    cards = [each.card for each in tosses if each and each.card and each.stack == stack.name]
    return Face(
        f"{stack.face_up or '?'}{SUIT_SIGNS[FIELD_SUIT[stack.owner]]}" if stack.owner else "",
        foot=all_shown(cards),
        id=stack.name,
        is_face_down=stack.owner is None,
        colour=stack.owner or "",
    )


def _stack(stack: Stack) -> str:
    if stack.owner is None:
        return "neutral"
    covered = f" over {OTHER[stack.owner]} {stack.beneath}" if stack.beneath else ""
    return f"{stack.owner} {stack.face_up or 'unread'}{covered}"


def _side(table: Table, side: Side) -> Facts:
    unseen = [f"{side.unseen_discards} unseen"] if side.unseen_discards else []
    piles: dict[str, Cell] = {
        "Discards": " and ".join(filter(None, [all_shown(side.discards), *unseen])),
        "Killed": all_shown(side.killed),
        "Removed at set-up": all_shown(side.removed),
        "Of those out, perhaps back unseen": side.unseen_returns,
    }
    is_moving = side is up_next(table).side and up_next(table).what == "move"
    facts = [
        Fact(
            "Role",
            "aggressor, with the box" if side is table.aggressor else "defender",
            id="aggressor",
        ),
        Fact("Stacks", table.stacks_of(side), len(STACKS)),
        Fact("Numbered cards", side.alive, id=f"{side.colour}.alive"),
        Fact("Toss", _toss(side), id="power" if is_moving else ""),
        *(Fact(label, pile) for label, pile in piles.items() if pile),
    ]
    return Facts(f"{side.name}, {side.colour}", facts, id=side.id, owner=side.id)
