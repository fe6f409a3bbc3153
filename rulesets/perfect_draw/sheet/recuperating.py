"""Take a Moment to Recuperate."""

from typing import Annotated, Any

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Depends, Kind, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.perfect_draw.cards.content import PREMADE
from rulesets.perfect_draw.sheet import arguments, staples, tracks
from rulesets.perfect_draw.sheet.baggage import add_baggage
from rulesets.perfect_draw.sheet.deck import card, remove_card
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table, sheet_of

actions = Actions(page="sheet")


_RESTS: dict[str, tuple[str, Kind]] = {
    "baggage": ("add baggage", arguments.PROSE),
    "card": ("add a premade card, perhaps as ace; forge with for=rest makes your own", PREMADE),
    "remove": ("remove a card that is not an Ace", arguments.DECK_CARD),
    "staple": ("swap a generic staple", arguments.OWN_STAPLE),
    "unmark": ("clear the marks on your everyday life", arguments.NOTHING),
}


def _replacement(scope: PerfectDrawScope) -> Kind:
    # Not a flag, which would take the last word of baggage such as "Lost my ace".
    after_card = Pick("mark", ["ace"])
    return {"staple": staples.replacement_for("which"), "card": after_card}.get(
        scope.given["option"], arguments.NOTHING
    )


def _which_label(scope: PerfectDrawScope) -> str:
    option: str = scope.given["option"]
    return "Card" if option == "remove" else option.capitalize()


def _new_label(scope: PerfectDrawScope) -> str:
    return "Make it your" if scope.given["option"] == "card" else "In its place"


_WHICH = Asked(_which_label, when=lambda scope: scope.given["option"] != "unmark", is_required=True)


@actions.action(label="Take a Moment to Recuperate")
def recuperate(
    table: Table,
    play: Play[Player],
    option: Annotated[
        str,
        Pick("option", [Option(k, k, hint=v[0]) for k, v in _RESTS.items()]),
        Asked("What to do"),
    ],
    which: Annotated[Any, Depends(lambda scope: _RESTS[scope.given["option"]][1]), _WHICH] = None,
    new: Annotated[Any, Depends(_replacement), Asked(_new_label)] = None,
) -> None:
    """Take a Moment to Recuperate, and do one thing."""
    character = sheet_of(table, play)
    play.need(
        which or option == "unmark",
        f"Name the {'card' if option == 'remove' else option}.",
        "which",
    )
    table.close_miss(character)
    play.say(f"{character.name} takes a moment to recuperate.")
    if option == "baggage":
        add_baggage(play, character, which)
    elif option == "card":
        card(table, play, which, ace=bool(new), for_="rest")
    elif option == "remove":
        play.rule(not which.ace, "An Ace cannot be removed, only replaced.")
        remove_card(character, which)
        play.announce(f"{which.name} leaves {character.name}'s deck.")
    elif option == "staple":
        play.need(new, "Which staple takes its place?", "new")
        staples.swap_staple(play, character, which, new)
    else:
        play.need(
            tracks.life_marks(character), f"{character.name} does not have Normal Everyday Life."
        )
        for choice in tracks.life_marks(character):
            choice.marked = False
        play.say("Career, hobby and person are all clear.")
