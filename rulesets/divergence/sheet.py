"""Editing a character's sheet: stats, skills, Arcana, Trumps' text, armour and notes."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Annotated, TypeVar

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import KnownOrNew, Pick, Text
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import is_face, shown
from rulesets.core.common import party
from rulesets.core.common.actions import rename
from rulesets.core.text import counted, fold, quoted
from rulesets.divergence.arguments import (
    LEVEL,
    Adjustable,
    AnyMagic,
    CharacterScope,
    arcana,
    card_among,
    of_actor,
    skills,
)
from rulesets.divergence.state import (
    HIGHEST_STAT,
    LONGEST_ENTRY,
    MOST_DRAWN,
    MOST_ENTRIES,
    MOST_PROTECTION,
    STAT_SUITS,
    Arcanum,
    Character,
    Skill,
    Table,
    Trump,
)

actions = Actions(page="sheet")

N = TypeVar("N", Skill, Arcanum)
T = TypeVar("T")

SCORE = Adjustable(0, HIGHEST_STAT, "A stat")
SKILL = Adjustable(1, MOST_DRAWN, "A skill")
PROTECTION = Adjustable(0, MOST_PROTECTION, "Protection")
Score = Annotated[int | str, SCORE]
Entry = Annotated[str, Text(LONGEST_ENTRY)]


def _named(entries: list[N], name: str) -> N | None:
    return next((each for each in entries if fold(each.name) == fold(name)), None)


def _now(field: str, label: str = "") -> Asked:
    """A form opens on what the sheet says."""
    return Asked(label, default=of_actor(attrgetter(field)))


def _of_named(entries: str, field: str) -> Callable[[CharacterScope], object]:
    def default(scope: CharacterScope) -> object:
        entry = _named(getattr(scope.actor, entries, []), scope.given.get("name", ""))
        return getattr(entry, field, None)

    return default


def _trumps_text(scope: CharacterScope) -> str:
    written = scope.actor.trumps if scope.actor else ()
    return next((each.text for each in written if each.face == scope.given.get("face")), "")


def _entries(scope: CharacterScope) -> Iterator[Option]:
    for kind, options in (("skill", skills(scope)), ("arcanum", arcana(scope))):
        for n, each in enumerate(options, 1):
            yield Option(each.value, each.label, f"{kind}{n}", hint=each.hint)
    for n, note in enumerate(scope.actor.notes if scope.actor else (), 1):
        yield Option(n, f"note {n}", f"note{n}", hint=note)
    for written in scope.actor.trumps if scope.actor else ():
        yield Option(written, shown(written.face), written.face, hint=written.text)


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
    known = _named(play.actor.skills, name)
    cards = SKILL.after(cards, known.cards if known else 0, play.scope)
    _write(play, play.actor.skills, Skill(name, cards))
    play.say(f"{play.actor.name} has the skill {name}, for {counted(cards, 'card')} a Draw.")


@actions.action(key="a")
def arcanum(
    table: Table,
    play: Play[Character],
    magic: AnyMagic,
    name: Annotated[str, KnownOrNew(known=arcana)],
    *,
    level: Annotated[int | str | None, LEVEL, Asked(default=_of_named("arcana", "level"))] = None,
    text: Annotated[Entry, Asked("What it does", default=_of_named("arcana", "text"))] = "",
) -> None:
    """Add one of your Arcana, or change it. Its level is 1 before a suit match, unless given."""
    known = _named(play.actor.arcana, name) or Arcanum(name, magic, 1)
    entry = Arcanum(name, magic, LEVEL.after(level, known.level, play.scope), text or known.text)
    _write(play, play.actor.arcana, entry)
    play.say(f"{play.actor.name} knows {name}, of the {magic.title()}, at level {entry.level}.")


def _write(play: Play[Character], entries: list[N], entry: N) -> None:
    if known := _named(entries, entry.name):
        entries[entries.index(known)] = entry
    else:
        _append(play, entries, entry)


def _append(play: Play[Character], entries: list[T], entry: T) -> None:
    play.need(len(entries) < MOST_ENTRIES, f"A sheet holds {MOST_ENTRIES} of those at most.")
    entries.append(entry)


@actions.action(key="t")
def trump(
    table: Table,
    play: Play[Character],
    face: Annotated[str, card_among(lambda it: it.faces), Asked("Trump")],
    text: Annotated[Entry, Asked("What it does", default=_trumps_text)],
) -> None:
    """Write your own text for a Trump, to be shown whenever you play it."""
    character = play.actor
    play.need(is_face(face), f"{shown(face)} is not a face card, so it is no Trump.")
    character.trumps = [each for each in character.trumps if each.face != face]
    _append(play, character.trumps, Trump(face, text))
    play.say(f"{character.name}'s {shown(face)} now reads {quoted(text)}.")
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
def jot(table: Table, play: Play[Character], text: Annotated[Entry, Asked("Note")]) -> None:
    """Add a note to the character's sheet."""
    _append(play, play.actor.notes, text)
    play.say(f"On {play.actor.name}'s sheet: {text}")


@actions.action(key="x")
def erase(
    table: Table,
    play: Play[Character],
    entry: Annotated[Skill | Arcanum | Trump | int, Pick("entry", _entries)],
) -> None:
    """Erase a skill, one of your Arcana, a note or a Trump's text."""
    character = play.actor
    if isinstance(entry, int):
        what = quoted(character.notes.pop(entry - 1))
    elif isinstance(entry, Trump):
        character.trumps.remove(entry)
        what = f"the text of {shown(entry.face)}"
    else:
        character.skills = [each for each in character.skills if each is not entry]
        character.arcana = [each for each in character.arcana if each is not entry]
        what = entry.name
    play.say(f"{character.name} erases {what}.")


actions.shortcut("N", Move(rename), "Rename")
actions.shortcut("A", Move(party.away), "Sit out")
actions.shortcut("B", Move(party.back).asking(), "Bring back")
actions.shortcut("X", Move(party.remove), "Remove")
