"""The moves that make sense now for a character, and for each thing on their sheet."""

from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec.structs import replace

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.common import party
from rulesets.core.common.actions import rename, set_
from rulesets.perfect_draw.sheet import abilities, baggage, deck, editing, menus, staples, tracks
from rulesets.perfect_draw.sheet.advancement import xp
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.sheet.creation import Gap, gaps
from rulesets.perfect_draw.sheet.drafts import new_card, rework
from rulesets.perfect_draw.sheet.entries import entries
from rulesets.perfect_draw.sheet.entry_moves import answering, marking, moves_on_entry
from rulesets.perfect_draw.sheet.moves import reroll
from rulesets.perfect_draw.sheet.readings import track_path
from rulesets.perfect_draw.sheet.rolls import move_of
from rulesets.perfect_draw.state.caching import once_per_duel
from rulesets.perfect_draw.state.character import PLAYBOOKS, STATS, Character
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table


def moves(scope: PerfectDrawScope) -> Iterable[ListedMove]:
    """The acting character's moves. During their duel, these are only on their sheet."""
    table = scope.table
    if not table.players:
        return [Move(party.join).listed("Add a character")]
    character = table.sheet_for(scope.actor)
    if table.is_duelling and (character is not scope.actor or table.is_in_duel(character)):
        return ()
    if table.is_duelling and scope.is_saved and not scope.wants_rare:
        return _for_onlookers(table)[character.id]
    return _made_by(character, _for_character(table, character, scope.wants_rare))


@once_per_duel
def _for_onlookers(table: Table) -> dict[str, list[ListedMove]]:
    """The usual moves of each character who is not in the duel."""
    others = (each for each in table.players if not table.is_in_duel(each))
    return {c.id: _made_by(c, _for_character(table, c, wants_rare=False)) for c in others}


def moves_on(scope: PerfectDrawScope, thing: str) -> Iterable[ListedMove]:
    table, (seat, _, part) = scope.table, thing.partition(".")
    character = next((each for each in table.players if each.id == seat), None)
    if character is None:
        return ()
    if part == "sheet":
        return _made_by(character, _for_character(table, character))
    if part.startswith("sheet."):
        return _made_by(character, _on_part(table, character, part.removeprefix("sheet.")))
    return _made_by(character, _on_number(table, character, part))


def after_miss(table: Table, character: Character) -> Iterator[ListedMove]:
    """What a miss calls for, until its baggage is taken or the character rolls again."""
    if miss := table.open_miss(character):
        if move_of(character, miss.move).miss_is_baggage:
            yield Move(baggage.baggage).listed("Take baggage")
        if miss is table.last and tracks.reroll_payments(character):
            yield Move(reroll).asking().listed()


def _made_by(character: Character, offered: Iterable[ListedMove]) -> list[ListedMove]:
    """The moves as this character's, without any that have nothing to choose among."""
    possible = (each for each in offered if all(each.move.limits.values()))
    return [replace(each, move=each.move.by(character)) for each in possible]


def _for_character(
    table: Table, character: Character, wants_rare: bool = True
) -> Iterable[ListedMove]:
    """A character's moves, each listed once, at its first place."""
    found: dict[str, ListedMove] = {}
    for each in chain(_wanted(table, character), _rarely(table, character) if wants_rare else ()):
        found.setdefault(each.label, each)
    return found.values()


def _wanted(table: Table, character: Character) -> Iterator[ListedMove]:
    if character.away and not character.is_retired:
        yield Move(party.back, who=character).listed("Come back")
    yield from after_miss(table, character)
    for gap in gaps(character):
        yield from _for_gap(character, gap)
    yield from _advancements(table, character)
    yield from _rolls(character)
    yield Move(baggage.baggage).listed("Take baggage")


def _rarely(table: Table, character: Character) -> Iterator[ListedMove]:
    for each in menus.overcomings(character):
        yield replace(each, label=f"Overcome: {each.label}", is_rare=True)
    yield from (replace(each, is_rare=True) for each in _sheet_changes(table, character))


def _sheet_changes(table: Table, character: Character) -> Iterator[ListedMove]:
    yield new_card().listed()
    yield Move(editing.carry).listed("Carry an item")
    for each in menus.rests(character):
        yield replace(each, label=f"Recuperate: {each.label[0].lower()}{each.label[1:]}")
    yield Move(deck.card, for_="deck").listed()
    yield from (replace(each, key="") for each in menus.additions(character))
    yield Move(tracks.battled).listed()
    yield Move(set_, path=f"{character.id}.level").listed("Correct the level")
    if abilities.may_choose_playbook(character):
        yield Move(abilities.playbook).listed()
    yield Move(rename).answered({"name": character.name}).asking().listed("Rename the character")
    if not table.is_in_duel(character):
        if not character.away:
            yield Move(party.away, who=character).listed("Sit out")
        yield Move(party.remove, who=character).listed("Leave the party")


def _rolls(character: Character) -> Iterator[ListedMove]:
    spent = [each.name for each in character.abilities if each.spent]
    return (each for each in menus.rolls(character) if each.label not in spent)


def _advancements(table: Table, character: Character) -> Iterator[ListedMove]:
    for each in menus.advancements(character) if character.advances and character.playbook else ():
        if not (each.move.arguments["sort"] == "retire" and table.is_in_duel(character)):
            yield replace(each, label=f"Advance: {each.label}")


def _for_gap(character: Character, gap: Gap) -> Iterator[ListedMove]:
    """The moves that fill a gap. Unlike the guide, it leaves the list of choices to the form."""
    match gap.step:
        case "choice" if gap.asked:
            if gap.asked.question.what == "self":
                yield new_card("self").listed("Forge the card that is you")
            yield from answering(gap.asked)
        case "playbook":
            yield Move(abilities.playbook).listed()
        case "ability":
            yield menus.taking_an_ability(character).listed()
        case "past":
            yield Move(baggage.terrible).listed()
        case "baggage":
            yield Move(baggage.baggage).listed("Take baggage")
        case "gimmick":
            yield Move(deck.gimmick).listed()
        case _:
            yield from _for_deck_gap(character, gap)


def _for_deck_gap(character: Character, gap: Gap) -> Iterator[ListedMove]:
    match gap.step:
        case "staple" | "hidden" if staples.staples_due(character) > 0:
            yield menus.taking_a_staple(character).listed()
        case "hidden":
            old = (each for each in character.staples if each.base not in PLAYBOOKS)
            new = (each for each in staples.choosable(character) if each.base in PLAYBOOKS)
            yield Move(deck.swap).among(old=old, new=new).listed("Take Hidden Power's staple")
        case "ace":
            yield new_card(ace=True).listed("Forge an Ace")
            yield Move(deck.card, ace=True, for_="deck").listed("Take a premade Ace")
        case "card":
            yield new_card().listed()
            yield Move(deck.card, for_="deck").listed()
        case "sideboard" | "persona":
            yield new_card(gap.step).listed(f"Forge a {gap.step} card")
            yield Move(deck.card, for_=gap.step).listed(f"Take a premade {gap.step} card")
        case "costing":
            yield from (
                rework(c).listed(f"Cost {c.name}") for c in character.all_cards if c.unbalanced
            )


def _on_part(table: Table, character: Character, part: str) -> Iterator[ListedMove]:
    def ids(noun: str) -> list[str]:
        return [each.id for each in entries(character) if each.noun == noun]

    match part:
        case "needs":
            from rulesets.perfect_draw.sheet.guidance import choices

            for gap in gaps(character)[:1]:
                yield from (each.listed() for each in choices(character, gap))
        case "gimmick":
            yield Move(deck.gimmick).listed()
        case "deck-name":
            yield Move(deck.archetype).listed()
        case "inventory":
            yield Move(editing.carry).listed("Carry an item")
            yield Move(editing.reword).among(what=ids("item")).listed("Edit an item")
            yield Move(editing.drop).among(what=ids("item")).listed("Drop an item")
            moving = Move(editing.reorder, place="up").among(what=ids("item")[1:])
            yield moving.listed("Move an item up", rare=True)
        case "bonuses":
            yield Move(editing.drop).among(what=ids("threat")).listed("A threat is over")
            yield Move(editing.reword).among(what=ids("threat")).listed("Edit a threat", rare=True)
            correction = Move(set_, path=f"{character.id}.next-roll")
            yield correction.listed("Correct the next roll's bonus", rare=True)
        case _:
            if entry := next((each for each in entries(character) if each.id == part), None):
                yield from moves_on_entry(table, character, entry)


def _on_number(table: Table, character: Character, name: str) -> Iterator[ListedMove]:
    if name in STATS:
        yield from (each for each in _rolls(character) if each.move.arguments["move"].stat == name)
    elif name == "xp":
        yield Move(xp).listed()
    elif name == "advances":
        yield from _advancements(table, character)
    for ability in character.abilities:
        if rules_of(ability).track and track_path(ability) == name:
            yield from marking(character, ability)
