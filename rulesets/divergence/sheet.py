"""Editing a character's sheet: stats, skills, weapons, Arcana, Trumps' text, armour and notes."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Annotated, Any, TypeVar

from msgspec.structs import astuple, replace

from rulesets.core.actions.action import NOT_ASKED, Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Depends, Either, Kind, KnownOrNew, Number, Pick
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import is_face, shown
from rulesets.core.common import party
from rulesets.core.common.actions import Sentence, rename
from rulesets.core.text import counted, named, one_line, quoted
from rulesets.divergence.arguments import (
    LEVEL,
    Adjustable,
    AnyMagic,
    arcana,
    card_among,
    of_actor,
    skills,
    weapons,
)
from rulesets.divergence.state import (
    HARDEST_BLOW,
    HIGHEST_STAT,
    MOST_DRAWN,
    MOST_ENTRIES,
    MOST_PROTECTION,
    STAT_SUITS,
    Arcanum,
    Build,
    Character,
    DivergenceScope,
    Skill,
    Table,
    Trump,
    Weapon,
)

actions = Actions(page="sheet")

T = TypeVar("T")
Named = TypeVar("Named", Skill, Arcanum, Weapon, Build)

SCORE = Adjustable(0, HIGHEST_STAT, "A stat")
SKILL = Adjustable(1, MOST_DRAWN, "A skill")
PROTECTION = Adjustable(0, MOST_PROTECTION, "Protection")
WEAPON = Adjustable(0, HARDEST_BLOW, "A weapon's Trauma")
Ordered = Skill | Weapon | Arcanum | int
Score = Annotated[int | str, SCORE]


def _now(field: str, label: str = "") -> Asked:
    """A form opens on what the sheet says."""
    return Asked(label, default=of_actor(attrgetter(field)))


def _of_named(entries: str, field: str) -> Callable[[DivergenceScope], object]:
    def default(scope: DivergenceScope) -> object:
        entry = named(getattr(scope.actor, entries, []), scope.given.get("name", ""))
        return getattr(scope.given.get("replaces", entry), field, None)

    return default


def _trumps_text(scope: DivergenceScope) -> str:
    written = scope.actor.trumps if scope.actor else ()
    return next((each.text for each in written if each.face == scope.given.get("face")), "")


def _notes_text(scope: DivergenceScope) -> str:
    return scope.actor.notes[scope.given["note"] - 1] if scope.actor else ""


def _notes(scope: DivergenceScope) -> Iterator[Option]:
    for n, note in enumerate(scope.actor.notes if scope.actor else (), 1):
        yield Option(n, f"note {n}", f"note{n}", hint=_opening(note), title=f"Note {n}")


def _numbered_notes(scope: DivergenceScope) -> Iterator[Option]:
    return (replace(each, label=str(each.value)) for each in _notes(scope))


def _opening(text: str) -> str:
    return one_line(text[:200])


def _ordered_entries(scope: DivergenceScope) -> Iterator[Option]:
    for kind, options in (("skill", skills), ("weapon", weapons), ("arcanum", arcana)):
        for n, each in enumerate(options(scope), 1):
            yield Option(each.value, each.label, f"{kind}{n}", hint=each.hint)
    yield from _notes(scope)


def _entries(scope: DivergenceScope) -> Iterator[Option]:
    yield from _ordered_entries(scope)
    for written in scope.actor.trumps if scope.actor else ():
        yield Option(written, shown(written.face), written.face, hint=_opening(written.text))


def place_of(character: Character, entry: Ordered) -> tuple[list[Any], int]:
    """The list that it is in, and its place there, from 1. A note goes by its place."""
    if isinstance(entry, int):
        return character.notes, entry
    lists: list[list[Any]] = [character.skills, character.weapons, character.arcana]
    entries = next(each for each in lists if entry in each)
    return entries, entries.index(entry) + 1


def _places(scope: DivergenceScope) -> Kind:
    assert scope.actor
    entries, place = place_of(scope.actor, scope.given["entry"])
    ways = [Option(max(1, place - 1), "up"), Option(min(len(entries), place + 1), "down")]
    return Either(Number(1, len(entries), "The place"), Pick("direction", ways))


@actions.action(key="s")
def stats(
    table: Table,
    play: Play[Character],
    spirit: Annotated[Score, _now("spirit")],
    finesse: Annotated[Score, _now("finesse")],
    vigour: Annotated[Score, _now("vigour")],
    wits: Annotated[Score, _now("wits")],
) -> None:
    """Set all four stats. A card at or under the stat succeeds. +1 adds one, and +0 keeps it."""
    character = play.actor
    for stat, given in zip(STAT_SUITS, (spirit, finesse, vigour, wits), strict=True):
        setattr(character, stat, SCORE.after(given, character.score(stat), play.scope))
    scores = ", ".join(f"{stat.title()} {character.score(stat)}" for stat in STAT_SUITS)
    play.say(f"{character.name} has {scores}.")


@actions.action(key="k")
def skill(
    table: Table,
    play: Play[Character],
    name: Annotated[str, KnownOrNew(known=skills)],
    cards: Annotated[int | str, SKILL, Asked("Cards a Draw", default=_of_named("skills", "cards"))],
) -> None:
    """Add a skill, or change it. A Draw takes as many cards as the skill. +1 adds one."""
    cards = _write_number(play, play.actor.skills, Skill, name, SKILL, cards)
    play.say(f"{play.actor.name} has the skill {name}, for {counted(cards, 'card')} a Draw.")


@actions.action(key="W")
def weapon(
    table: Table,
    play: Play[Character],
    name: Annotated[str, KnownOrNew(known=weapons)],
    trauma: Annotated[int | str, WEAPON, Asked("Trauma", default=_of_named("weapons", "trauma"))],
) -> None:
    """Add a weapon, or change it. A hit takes its Trauma, and any extra, from a foe's health."""
    trauma = _write_number(play, play.actor.weapons, Weapon, name, WEAPON, trauma)
    play.say(f"{play.actor.name} has the weapon {name}, for {trauma} Trauma a hit.")


@actions.action(key="a")
def arcanum(
    table: Table,
    play: Play[Character],
    magic: Annotated[AnyMagic, Asked("Magic", default=_of_named("arcana", "magic"))],
    name: Annotated[str, KnownOrNew(known=arcana), Asked(default=_of_named("arcana", "name"))],
    *,
    level: Annotated[
        int | str | None,
        LEVEL,
        Asked("Level", "Before a suit match.", default=_of_named("arcana", "level")),
    ] = None,
    text: Annotated[Sentence, Asked("What it does", default=_of_named("arcana", "text"))] = "",
    replaces: Annotated[Arcanum | None, Pick("Arcanum", arcana), NOT_ASKED] = None,
) -> None:
    """Add or change an Arcanum, by default at level 1. replaces= names one to remove."""
    entries = play.actor.arcana
    namesake = named(entries, name)
    known = replaces or namesake or Arcanum(name, magic, 1)
    play.need(namesake in (None, known), f"{play.actor.name} knows {name} already.")
    text = text if replaces else text or known.text
    entry = Arcanum(name, magic, LEVEL.after(level, known.level, play.scope), text)
    write(play, entries, entry, replaces)
    play.say(f"{play.actor.name} knows {name}, of the {magic.title()}, at level {entry.level}.")


def write(
    play: Play[Character], entries: list[Named], entry: Named, old: Named | None = None
) -> None:
    if known := old or named(entries, entry.name):
        entries[entries.index(known)] = entry
    else:
        _append(play, entries, entry)


def _write_number(
    play: Play[Character],
    entries: list[Named],
    make: Callable[[str, int], Named],
    name: str,
    kind: Adjustable,
    given: int | str,
) -> int:
    """For an entry that is a name and a number. Gives the number that it now has."""
    known = named(entries, name)
    number = kind.after(given, astuple(known)[1] if known else 0, play.scope)
    write(play, entries, make(name, number))
    return number


def _append(play: Play[Character], entries: list[T], entry: T) -> None:
    play.need(len(entries) < MOST_ENTRIES, f"A sheet holds {MOST_ENTRIES} of those at most.")
    entries.append(entry)


@actions.action(key="t")
def trump(
    table: Table,
    play: Play[Character],
    face: Annotated[str, card_among(lambda it: it.faces), Asked("Trump")],
    text: Annotated[Sentence, Asked("What it does", default=_trumps_text)],
) -> None:
    """Write your own text for a Trump. It is shown whenever you play it."""
    character = play.actor
    play.need(is_face(face), f"{shown(face)} is not a face card, so it is no Trump.")
    character.trumps = [each for each in character.trumps if each.face != face]
    _append(play, character.trumps, Trump(face, text))
    play.say(f"{character.name}'s {shown(face)} now reads {quoted(one_line(text))}.")
    if face not in character.faces:
        play.say("The sheet will show it once that card is swapped in.")


@actions.action(key="p", label="Protection")
def armour(
    table: Table,
    play: Play[Character],
    cards: Annotated[int | str, PROTECTION, _now("protection", "Protection cards")],
) -> None:
    """Say how many Protection cards your armour gives. +1 adds one."""
    character = play.actor
    cards = PROTECTION.after(cards, character.protection, play.scope)
    character.protection, character.tapped = cards, min(cards, character.tapped)
    play.say(f"{character.name} has {counted(cards, 'Protection card')}.")


@actions.action(key="w", label="Write")
def jot(table: Table, play: Play[Character], text: Annotated[Sentence, Asked("Note")]) -> None:
    """Add a note to the character's sheet."""
    _append(play, play.actor.notes, text)
    play.say(f"On {play.actor.name}'s sheet: {text}")


@actions.action(label="Edit a note on the sheet")
def edit_note(
    table: Table,
    play: Play[Character],
    note: Annotated[int, Pick("note", _numbered_notes), Asked("Which note")],
    text: Annotated[Sentence, Asked("Note", default=_notes_text)],
) -> None:
    """Rewrite a note on the character's sheet."""
    play.actor.notes[note - 1] = text
    play.say(f"Note {note} on {play.actor.name}'s sheet now reads {quoted(one_line(text))}.")


@actions.action(label="Reorder the sheet")
def reorder(
    table: Table,
    play: Play[Character],
    entry: Annotated[Ordered, Pick("entry", _ordered_entries), Asked("What")],
    place: Annotated[
        int, Depends(_places), Asked("New place", "A number, where 1 is the top, or up or down.")
    ],
) -> None:
    """Move an entry of the sheet up, down or to a numbered place."""
    entries, was = place_of(play.actor, entry)
    play.need(place != was, "It is in that place already.")
    entries.insert(place - 1, entries.pop(was - 1))
    what = f"note {entry}" if isinstance(entry, int) else entry.name
    play.say(f"{play.actor.name} moves {what} to place {place} of {len(entries)}.")


@actions.action(key="x")
def erase(
    table: Table,
    play: Play[Character],
    entry: Annotated[Ordered | Trump, Pick("entry", _entries), Asked("What")],
) -> None:
    """Erase a skill, weapon, Arcanum, note or Trump's text."""
    character = play.actor
    if isinstance(entry, int):
        what = quoted(one_line(character.notes.pop(entry - 1)))
    elif isinstance(entry, Trump):
        character.trumps.remove(entry)
        what = f"the text of {shown(entry.face)}"
    else:
        place_of(character, entry)[0].remove(entry)
        what = entry.name
    play.say(f"{character.name} erases {what}.")


actions.shortcut("N", Move(rename), "Rename")
actions.shortcut("A", Move(party.away), "Sit out")
actions.shortcut("B", Move(party.back).asking(), "Bring back")
actions.shortcut("X", Move(party.remove), "Remove")
