"""Laying out the field and the play decks."""

from typing import Annotated, NamedTuple

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import rank_of, shown
from rulesets.core.text import listed
from rulesets.toss_of_war import decks
from rulesets.toss_of_war.arguments import field_number
from rulesets.toss_of_war.state import Side, Table

actions = Actions()


class Layer(NamedTuple):
    """Cards put down on whole rows of the field."""

    rows: str
    suit: str
    is_face_up: bool
    is_beneath: bool = False


class SetupStep(NamedTuple):
    title: str
    how: str
    layer: Layer | None = None
    wants_aside: bool = False
    """It could be more exact, given the two cards beside the field."""


def checklist(table: Table) -> list[SetupStep]:
    red, black = (side.name for side in table.sides)
    return [
        SetupStep(
            "Split the pack",
            f"Sort it into suits, with each suit's A K Q J apart. {red} takes Hearts, Diamonds, a "
            f"Joker and the empty box; {black} takes Clubs, Spades and a Joker.",
        ),
        SetupStep(
            "Red's home row",
            f"Put the A K Q J of Hearts face up in a row, nearest to {red}. Leave up to a card's "
            "room between stacks, here and between rows.",
            Layer("1", "h", True),
        ),
        SetupStep(
            "Hearts in the middle",
            "Shuffle the nine numbered Hearts. Turn one face up beside the field, and deal the "
            "rest face down as rows 2 and 3.",
            Layer("23", "h", False),
        ),
        SetupStep(
            "Diamonds on the far row",
            f"Put the A K Q J of Diamonds face down as row 4, nearest to {black}.",
            Layer("4", "d", False),
        ),
        SetupStep(
            "Black's home row",
            "Cover those Diamonds with the A K Q J of Clubs, face up.",
            Layer("4", "c", True),
        ),
        SetupStep(
            "Clubs in the middle",
            "Shuffle the nine numbered Clubs. Turn one face up beside the field, and deal the "
            "rest face down on top of the middle Hearts.",
            Layer("23", "c", False),
        ),
        SetupStep(
            "Spades under red's home",
            "Slide the A K Q J of Spades face down beneath row 1. Every stack now has two cards.",
            Layer("1", "s", False, is_beneath=True),
        ),
        SetupStep("Trim the play decks", _trimming(table), wants_aside=not _asides(table)),
        SetupStep(
            "Add the Jokers and draw",
            "Each shuffles a Joker in with the six numbers left, and draws one card. Draw another "
            "as each round begins, the first included.",
        ),
    ]


def _asides(table: Table) -> list[int]:
    """The one or two numbers beside the field, once both cards are known."""
    heart, club = table.heart_aside, table.club_aside
    return sorted({heart, club}) if heart and club else []


def _trimming(table: Table) -> str:
    opening = "Red plays the numbered Diamonds, black the numbered Spades. Each takes out"
    if not (numbers := _asides(table)):
        return (
            f"{opening} the two numbers beside the field, then one card unseen (two if they match)."
        )
    unseen = "one more card" if len(numbers) == 2 else "two more cards"
    return f"{opening} the {listed(numbers, 'and the')}, shuffles, and takes out {unseen} unseen."


def in_words(table: Table) -> list[str]:
    return [f"{n}. {task.title}. {task.how}" for n, task in enumerate(checklist(table), 1)]


@actions.action(question=True, label="Set-up")
def setup(table: Table, play: Play[Side]) -> None:
    """List the steps of the set-up."""
    for line in in_words(table):
        play.say(line)


@actions.action(label="Cards set aside")
def aside(
    table: Table,
    play: Play[Side],
    heart: Annotated[str, field_number("red"), Asked("The Heart")],
    club: Annotated[str, field_number("black"), Asked("The Club")],
) -> None:
    """Record the Heart and the Club left beside the field, to catch misread cards."""
    for side, card in zip(table.sides, (heart, club), strict=True):
        if table.aside(side.colour) not in (None, rank_of(card)):
            play.need_own(side)
    decks.set_aside(table, rank_of(heart), rank_of(club))
    numbers = listed(_asides(table), "and the")
    play.say(f"Set aside: {shown(heart)} and {shown(club)}. Both play decks lose the {numbers}.")
