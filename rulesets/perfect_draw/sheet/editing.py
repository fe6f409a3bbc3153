"""Editing a sheet: homebrew, items, notes, rewording, reordering and removing."""

from collections.abc import Iterator
from typing import Annotated, Literal

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Either, Number, Pick, Text
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.common.actions import NewName, Sentence
from rulesets.core.table.state import LONGEST_NAME, MOST_ITEMS, Player
from rulesets.core.text import fold, named, one_line, quoted, sentence
from rulesets.perfect_draw.cards.abilities import Glossary, contradicts, unprinted
from rulesets.perfect_draw.cards.effects import homebrew_trait
from rulesets.perfect_draw.cards.records import MOST_EFFECTS, Card, Keyword, Staple
from rulesets.perfect_draw.cards.wording import describe, plain
from rulesets.perfect_draw.sheet import abilities, baggage, content, deck
from rulesets.perfect_draw.sheet.arguments import AnyStat, character_in, no_default
from rulesets.perfect_draw.sheet.costing import ep_left, markings, with_suggested_rating
from rulesets.perfect_draw.sheet.entries import Entry, entries, name_field
from rulesets.perfect_draw.sheet.forge_fields import Effects
from rulesets.perfect_draw.state.character import (
    LONGEST_PHRASE,
    USUAL_SECTIONS,
    Ability,
    Character,
    TitledSection,
    brief,
    slug,
)
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table, sheet_of

actions = Actions(page="sheet")

_LONGEST_LOGGED = 160
"""How many characters of a long text the log repeats."""


def _entries(scope: PerfectDrawScope) -> Iterator[Option]:
    character = character_in(scope)
    naming = {asked.question.what for asked in abilities.questions(character) if asked.choosable}
    for each in entries(character):
        if each.noun != "pick" or each.item.what not in naming:
            name = brief(each.name)
            yield Option(each, name[:LONGEST_NAME], each.id, (name,), each.noun)


class _EntryKind(Pick):
    def write(self, value: Entry | str, scope: PerfectDrawScope) -> str:
        """Write an entry's id, since its name followed by a new name could spell another entry."""
        return value if isinstance(value, str) else value.id


AnyEntry = Annotated[Entry, _EntryKind("thing on the sheet", _entries), Asked("Which")]


def is_fixed(character: Character, entry: Entry) -> bool:
    """Whether it comes with the playbook."""
    if entry.noun == "ability" and character.playbook:
        return content.playbook(character.playbook).fixed == entry.name
    return entry.noun == "staple" and entry.item.base == character.playbook


@actions.action()
def drop(table: Table, play: Play[Player], what: AnyEntry) -> None:
    """Remove anything from the sheet."""
    character, item = sheet_of(table, play), what.item
    play.rule(not is_fixed(character, what), f"{what.name} comes with the playbook, and stays.")
    play.say(f"{character.name} drops the {what.noun} {quoted(brief(what.name))}.")
    if what.noun == "baggage":
        baggage.remove_baggage(play, character, item)
    elif what.noun == "terrible thing":
        baggage.cross_off(play, character, item)
    elif what.noun == "card":
        deck.remove_card(character, item)
    elif what.noun == "ability":
        abilities.forget(character, item)
    else:
        del what.holder[what.index]
    if what.noun == "staple":
        abilities.follow_rename(character, "staples", item.name)
    elif what.noun == "pick":
        abilities.check_binder(table, play, character, item.what, item.value)


@actions.action(label="Rename")
def call(
    table: Table,
    play: Play[Player],
    what: AnyEntry,
    name: Annotated[Sentence, Asked("New name", default=lambda scope: scope.given["what"].name)],
) -> None:
    """Rename a staple, a card or anything else that you wrote."""
    character, item = sheet_of(table, play), what.item
    is_published = what.noun == "ability" and item.playbook
    play.need(not is_published, "A playbook's ability keeps its name.")
    if not what.is_prose:
        name, longest = one_line(name), LONGEST_PHRASE if what.noun == "pick" else LONGEST_NAME
        too_long = f"{quoted(name)} is too long: the limit is {longest} characters."
        play.need(len(name) <= longest, too_long)
    if isinstance(item, str):
        what.holder[what.index] = name
    else:
        setattr(item, name_field(what.noun), name)
    abilities.follow_rename(character, f"{what.noun}s", what.name, name)
    if what.noun == "baggage" and table.duel and fold(what.name) in table.duel.relevant:
        table.duel.relevant.append(fold(name))  # or it could give its Advantage again
    if what.is_prose:
        play.say(f"{character.name}'s {what.noun} now reads: {brief(name, _LONGEST_LOGGED)}")
    else:
        play.say(f"The {what.noun} {quoted(what.name)} is now {quoted(name)}.")


_WORDS = Asked("Words", "Click where you want to type.", default=lambda s: s.given["what"].text)


@actions.action(label="Edit the words")
def reword(
    table: Table,
    play: Play[Player],
    what: AnyEntry,
    text: Annotated[Sentence, _WORDS],
) -> None:
    """Edit the text of anything on the sheet."""
    if what.is_prose or what.noun == "pick":
        call(table, play, what, text)
        return
    item = what.item
    glossary = table.glossary(sheet_of(table, play).id)
    if isinstance(item, Card | Staple):
        _drop_old_effects(item, text, glossary)
    item.text = text
    play.say(f"{what.name} now reads: {brief(plain(text), _LONGEST_LOGGED)}")
    if isinstance(item, Card) and item.suggested:
        card = what.holder[what.index] = with_suggested_rating(item, glossary)
        card.unbalanced = ep_left(card, table.rules) < 0
    if isinstance(item, Card | Staple | Keyword):
        say_markings(play, item, glossary)


def _drop_old_effects(item: Card | Staple, text: str, glossary: Glossary) -> None:
    """Drop the effects that the old text stated. A published card's stay unless contradicted."""
    field = "premade" if isinstance(item, Card) else "base"
    if not getattr(item, field):
        item.effects = unprinted(item, glossary)
    elif contradicts(text, item):
        item.effects = []
        setattr(item, field, "")


def say_markings(play: Play[Player], item: Card | Staple | Keyword, glossary: Glossary) -> None:
    if isinstance(item, Keyword):
        item = Card(name="", type="warrior", effects=[homebrew_trait(item.name)])
    for label, text in markings(item, glossary, is_priced=False, with_examples=play.is_preview):
        play.say(f"{label}: {brief(text, _LONGEST_LOGGED)}")


_STEPS = {"up": -1, "down": 1}
_PLACE = Either(Pick("direction", _STEPS), Number(1, MOST_ITEMS, "The place"))


@actions.action(label="Reorder the sheet")
def reorder(
    table: Table,
    play: Play[Player],
    what: AnyEntry,
    place: Annotated[int | str, _PLACE, Asked("Up, down or a place")],
) -> None:
    """Move an entry of the sheet up, down or to a numbered place."""
    holder, name = what.holder, quoted(brief(what.name))
    to = what.index + _STEPS[place] if isinstance(place, str) else min(place, len(holder)) - 1
    play.need(0 <= to < len(holder) and to != what.index, f"{name} cannot move there.")
    holder.insert(to, holder.pop(what.index))
    play.say(f"The {what.noun} {name} is now number {to + 1} of {len(holder)}.")


def _for_sort(sort: str, label: str) -> Asked:
    return Asked(label, when=lambda scope: scope.given["sort"] == sort, default=no_default)


@actions.action(label="Add homebrew")
def homebrew(
    table: Table,
    play: Play[Player],
    sort: Annotated[Literal["ability", "staple", "keyword"], Asked("Kind")],
    name: NewName,
    *,
    text: Annotated[Sentence, Asked("What it does")] = "",
    bonus: Annotated[int, Number(-9, 9, "The bonus"), _for_sort("ability", "Bonus on a roll")] = 0,
    stat: Annotated[AnyStat | None, _for_sort("ability", "Rolled with")] = None,
    boxes: Annotated[int, Number(0, 12, "The boxes"), _for_sort("ability", "Boxes to mark")] = 0,
    does: Annotated[Effects, _for_sort("staple", "Effects")] = None,
) -> None:
    """Add your own ability, staple or keyword.

    bonus, stat and boxes are for an ability. In a keyword's text, X is its number.
    """
    character = sheet_of(table, play)
    play.need(
        sort == "ability" or not (bonus or stat or boxes),
        "Only an ability takes a bonus, a stat or boxes.",
    )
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
        effects = does or []
        character.staples.append(Staple(name=name, text=text or describe(effects), effects=effects))
    else:
        character.keywords.append(Keyword(name, text))
    play.announce(f"{character.name} adds the homebrew {sort} {name}.")
    if sort != "ability":
        added = character.staples if sort == "staple" else character.keywords
        say_markings(play, added[-1], table.glossary(character.id))


@actions.action(key="i", label="Item")
def carry(table: Table, play: Play[Player], item: Sentence) -> None:
    """Add something to your inventory."""
    character = sheet_of(table, play)
    character.inventory.append(item)
    play.say(f"{character.name} carries {sentence(brief(item, _LONGEST_LOGGED))}")


@actions.action(label="Write on the sheet")
def jot(table: Table, play: Play[Player], text: Annotated[Sentence, Asked("Note")]) -> None:
    """Write a note on the sheet."""
    character = sheet_of(table, play)
    character.notes.append(text)
    play.say(f"On {character.name}'s sheet: {brief(text, _LONGEST_LOGGED)}")


def _titles(scope: PerfectDrawScope) -> Iterator[Option]:
    titles = [*(each.name for each in character_in(scope).sections), *USUAL_SECTIONS]
    return (Option(each, each) for each in {fold(each): each for each in titles[::-1]}.values())


def _written(scope: PerfectDrawScope) -> str:
    old = named(character_in(scope).sections, scope.given.get("title", ""))
    return old.text if old else ""


@actions.action(label="Write a section")
def section(
    table: Table,
    play: Play[Player],
    title: Annotated[str, Text(known=_titles)],
    text: Annotated[Sentence, Asked("Words", default=_written)],
) -> None:
    """Write a section of the sheet, such as Looks or Backstory."""
    character = sheet_of(table, play)
    if old := named(character.sections, title):
        old.text = text
    else:
        character.sections.append(TitledSection(title, text))
    play.say(f"{character.name}'s {title}: {brief(text, _LONGEST_LOGGED)}")
