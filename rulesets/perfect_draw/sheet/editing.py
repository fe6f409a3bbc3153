"""What a pencil and an eraser do: homebrew, belongings, notes, renaming and rubbing out."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Struct

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import AnyScope
from rulesets.core.common.actions import NewName
from rulesets.core.table.state import LONGEST_NAME
from rulesets.core.text import fold, quoted, sentence
from rulesets.perfect_draw.cards.records import MOST_EFFECTS, Keyword, Staple
from rulesets.perfect_draw.sheet import abilities, baggage, content, deck
from rulesets.perfect_draw.sheet.arguments import AnyPhrase, AnyStat, Wording, character_in
from rulesets.perfect_draw.sheet.forge import Effects, worded
from rulesets.perfect_draw.state.character import Ability, Character, slug
from rulesets.perfect_draw.state.table import Table, sheet_of

actions = Actions(page="sheet")


class Entry(Struct, eq=False):
    """One line of a sheet."""

    noun: str
    id: str
    name: str
    holder: list[Any]
    index: int

    @property
    def item(self) -> Any:
        return self.holder[self.index]


_LABELS = {"baggage": "text", "terrible thing": "text", "pick": "value"}


def entries(character: Character) -> Iterator[Entry]:
    """Each has the id that other lines know it by."""
    lists: list[tuple[str, str, list[list[Any]]]] = [
        ("baggage", "b", [character.baggage]),
        ("threat", "h", [character.threats]),
        ("terrible thing", "t", [character.past]),
        ("ability", "a", [character.abilities]),
        ("staple", "s", [character.staples]),
        ("card", "c", [character.cards, character.sideboard, character.persona_cards]),
        ("keyword", "k", [character.keywords]),
        ("item", "i", [character.inventory]),
        ("note", "n", [character.notes]),
        ("pick", "x", [ability.choices for ability in character.abilities]),
    ]
    for noun, letter, holders in lists:
        places = ((holder, index) for holder in holders for index in range(len(holder)))
        for n, (holder, index) in enumerate(places, 1):
            item = holder[index]
            name = item if isinstance(item, str) else getattr(item, _LABELS.get(noun, "name"))
            yield Entry(noun, f"{letter}{n}", name, holder, index)


def _entries(scope: AnyScope) -> Iterator[Option]:
    character = character_in(scope)
    naming = {asked.question.what for asked in abilities.questions(character) if asked.choosable}
    for each in entries(character):
        if each.noun != "pick" or each.item.what not in naming:
            yield Option(each, each.name[:LONGEST_NAME], each.id, (each.name[:400],), each.noun)


AnyEntry = Annotated[Entry, Pick("thing on the sheet", _entries)]


@actions.action()
def drop(table: Table, play: Play[Any], what: AnyEntry) -> None:
    """Rub anything off the sheet: a mistake, lapsed baggage, a threat that is over."""
    character, item = sheet_of(table, play), what.item
    play.say(f"{character.name} drops the {what.noun} {quoted(what.name)}.")
    if what.noun == "baggage":
        baggage.remove_baggage(play, character, item)
    elif what.noun == "terrible thing":
        baggage.cross_off(play, character, item)
    elif what.noun == "card":
        deck.remove_card(character, item)
    elif what.noun == "ability":
        is_fixed = character.playbook and content.playbook(character.playbook).fixed == item.name
        play.rule(not is_fixed, f"{item.name} comes with the playbook, and stays.")
        abilities.forget(character, item)
    else:
        del what.holder[what.index]
    if what.noun == "staple":
        play.rule(item.base != character.playbook, f"{item.name} comes with the playbook.")
        abilities.follow_rename(character, "staples", item.name)
    elif what.noun == "pick":
        abilities.hold_to_binder(table, play, character, item.what, item.value)


@actions.action()
def call(table: Table, play: Play[Any], what: AnyEntry, name: AnyPhrase) -> None:
    """Rename a staple or a card, or reword anything else that you wrote."""
    character, item = sheet_of(table, play), what.item
    is_published = what.noun == "ability" and item.playbook
    play.need(not is_published, "A playbook's ability keeps its name.")
    if isinstance(item, str):
        what.holder[what.index] = name
    else:
        field = _LABELS.get(what.noun, "name")
        too_long = f"{quoted(name)} is too long: the limit is {LONGEST_NAME} characters."
        play.need(field != "name" or len(name) <= LONGEST_NAME, too_long)
        setattr(item, field, name)
    abilities.follow_rename(character, f"{what.noun}s", what.name, name)
    play.say(f"The {what.noun} {quoted(what.name)} is now {quoted(name)}.")


@actions.action()
def homebrew(
    table: Table,
    play: Play[Any],
    sort: Literal["ability", "staple", "keyword"],
    name: NewName,
    *,
    text: Wording = "",
    bonus: Annotated[int, Number(-9, 9, "The bonus")] = 0,
    stat: AnyStat | None = None,
    boxes: Annotated[int, Number(0, 12, "The boxes")] = 0,
    does: Effects = None,
) -> None:
    """Add an ability, staple or keyword of your table's own.

    An ability can offer a bonus on rolls, be rolled with a stat, and have boxes to mark. A staple
    does the same effects as a card.
    """
    character = sheet_of(table, play)
    play.need(sort == "ability" or not (bonus or stat or boxes), "That is for an ability.")
    play.need(sort == "staple" or not does, "Only a staple takes does=.")
    play.need(len(does or ()) <= MOST_EFFECTS, f"A staple holds {MOST_EFFECTS} effects at most.")
    play.need(text or does or bonus or stat or boxes, f"What does the {sort} do?", "text")
    names = [fold(each.name) for each in entries(character) if each.noun == sort]
    play.need(fold(name) not in names, f"{character.name} already has the {sort} {name}.")
    if sort == "ability":
        play.need(slug(name), "An ability needs a letter or a digit in its name.")
        play.need(not stat or slug(name) not in content.moves(), f"{name} is a move's name.")
        new = Ability(name=name, text=text, bonus=bonus, stat=stat, boxes=boxes)
        character.abilities.append(new)
    elif sort == "staple":
        text, effects = worded(text, does or [])
        character.staples.append(Staple(name=name, text=text, effects=effects))
    else:
        character.keywords.append(Keyword(name, text))
    play.announce(f"{character.name} adds the homebrew {sort} {name}.")


@actions.action(key="i", label="Item")
def carry(table: Table, play: Play[Any], item: AnyPhrase) -> None:
    """Add something to your inventory."""
    character = sheet_of(table, play)
    character.inventory.append(item)
    play.say(f"{character.name} carries {sentence(item)}")


@actions.action()
def jot(table: Table, play: Play[Any], text: Wording) -> None:
    """Write on the sheet itself: age, looks, anything to keep in sight."""
    character = sheet_of(table, play)
    character.notes.append(text)
    play.say(f"On {character.name}'s sheet: {text}")
