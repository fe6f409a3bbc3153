"""The menus of a sheet: its rolls, advancements, rests and additions.

An item stays in its menu when it has nothing left to choose among, so that it can be forced.
"""

from collections.abc import Iterator

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.common import party
from rulesets.perfect_draw.sheet import abilities, baggage, content, deck, editing, staples, tracks
from rulesets.perfect_draw.sheet.advancement import (
    advance,
    may_take_major,
    open_picks,
    times_left,
    xp,
)
from rulesets.perfect_draw.sheet.content import MoveRules
from rulesets.perfect_draw.sheet.drafts import new_card
from rulesets.perfect_draw.sheet.moves import roll
from rulesets.perfect_draw.sheet.recuperating import recuperate
from rulesets.perfect_draw.sheet.rolls import rolled_moves
from rulesets.perfect_draw.state.character import STATS, USUAL_SECTIONS, Baggage, Character, brief


def rolling(move: MoveRules) -> Move:
    return Move(roll, move=move).asking()


def rolls(character: Character) -> Iterator[ListedMove]:
    for each in rolled_moves(character):
        yield rolling(each).listed(each.name, hint=f"+{each.stat}")


def overcoming(held: Baggage) -> Move:
    return Move(baggage.overcome, baggage=held).asking()


def overcomings(character: Character) -> Iterator[ListedMove]:
    for each in character.baggage:
        yield overcoming(each).listed(brief(each.text), hint="serious" if each.serious else "")


def advancements(character: Character) -> Iterator[ListedMove]:
    for each, is_major in open_picks(character, may_take_major(character)):
        move = Move(advance, sort=each.id.removeprefix("other-"))
        label = f"{each.text} ({times_left(character, each, is_major)} left)"
        if each.times:
            move = move.among(which=_gains(character, each.id)).asking()
        yield move.given(major=True).listed(f"Major: {label}") if is_major else move.listed(label)


def _gains(character: Character, advancement: str) -> list[object]:
    match advancement:
        case "ability":
            return [*abilities.own_learnable(character)]
        case "other-ability":
            others = (a for a in content.all_abilities() if a.playbook != character.playbook)
            return [*abilities.learnable(character, others)]
        case "staple":
            return [*staples.choosable(character)]
    return [*STATS]


def rests(character: Character) -> Iterator[ListedMove]:
    def rest(option: str) -> Move:
        return Move(recuperate, option=option).asking()

    yield rest("baggage").listed("Add baggage")
    yield new_card("rest").listed("Forge a card")
    yield rest("card").listed("Take a premade card")
    removable = (card for card in character.cards if not card.ace)
    yield rest("remove").among(which=removable).listed("Remove a card")
    generic = (each for each in character.staples if each.base != character.playbook)
    yield rest("staple").among(which=generic).listed("Swap a generic staple")
    if tracks.life_marks(character):
        yield Move(recuperate, option="unmark").listed("Clear your life's marks")


def taking_a_staple(character: Character) -> Move:
    is_due = staples.staples_due(character) > 0
    return Move(deck.staple).among(name=staples.choosable(character) if is_due else ())


def taking_an_ability(character: Character) -> Move:
    is_due = abilities.abilities_due(character) > 0
    return Move(abilities.ability).among(name=abilities.own_learnable(character) if is_due else ())


def additions(character: Character) -> Iterator[ListedMove]:
    yield Move(deck.card).listed()
    yield taking_a_staple(character).listed()
    yield taking_an_ability(character).listed()
    yield Move(deck.gimmick).listed()
    yield Move(deck.archetype).listed()
    yield Move(editing.homebrew).listed(hint="an ability, a staple or a keyword")
    yield Move(editing.jot).listed()
    yield Move(xp).listed()
    yield Move(party.join).listed("Add another character")
    for title in USUAL_SECTIONS:
        yield Move(editing.section, title=title).listed(title, key=title[0].lower())
    yield Move(editing.section).listed("Another section", key="s", hint="with a title of your own")
