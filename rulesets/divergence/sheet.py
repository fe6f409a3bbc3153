"""Writing on a character's sheet."""

from collections.abc import Iterator
from typing import Annotated, Any, TypeVar

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import KnownOrNew, Number, Pick, Text
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import AnyScope
from rulesets.core.cards.pack import is_face, shown
from rulesets.core.common import party
from rulesets.core.common.actions import rename
from rulesets.core.text import counted, fold, quoted
from rulesets.divergence.arguments import AnyMagic, arcana, card_among, skills
from rulesets.divergence.state import (
    HIGHEST_LEVEL,
    HIGHEST_STAT,
    LONGEST_ENTRY,
    MOST_DRAWN,
    MOST_ENTRIES,
    MOST_PROTECTION,
    Arcanum,
    Character,
    Skill,
    Table,
    Trump,
)

actions = Actions(page="sheet")

N = TypeVar("N", Skill, Arcanum)

SCORE = Number(0, HIGHEST_STAT, "A stat")
PROTECTION = Number(0, MOST_PROTECTION, "Protection")
Score = Annotated[int, SCORE]
Entry = Annotated[str, Text(LONGEST_ENTRY)]


def _entries(scope: AnyScope) -> Iterator[Option]:
    for kind, options in (("skill", skills(scope)), ("arcanum", arcana(scope))):
        for n, each in enumerate(options, 1):
            yield Option(each.value, each.label, f"{kind}{n}", hint=each.hint)
    for n, note in enumerate(scope.actor.notes if scope.actor else (), 1):
        yield Option(n, f"note {n}", f"note{n}", hint=note)
    for each in scope.actor.trumps if scope.actor else ():
        yield Option(each, shown(each.face), each.face, hint=each.text)


@actions.action(key="s")
def stats(
    table: Table, play: Play[Character], spirit: Score, finesse: Score, vigour: Score, wits: Score
) -> None:
    """Set all four stats. A card at or under the stat succeeds."""
    character = play.actor
    character.spirit, character.finesse = spirit, finesse
    character.vigour, character.wits = vigour, wits
    play.say(
        f"{character.name} has Spirit {spirit}, Finesse {finesse}, Vigour {vigour}, Wits {wits}."
    )


@actions.action(key="k")
def skill(
    table: Table,
    play: Play[Character],
    name: Annotated[str, KnownOrNew(known=skills)],
    cards: Annotated[int, Number(1, MOST_DRAWN, "A skill")],
) -> None:
    """Add a skill, or change it. A Draw takes as many cards as the skill."""
    _write(play, play.actor.skills, Skill(name, cards))
    play.say(f"{play.actor.name} has the skill {name}, for {counted(cards, 'card')} a Draw.")


@actions.action(key="a")
def arcanum(
    table: Table,
    play: Play[Character],
    magic: AnyMagic,
    name: Annotated[str, KnownOrNew(known=arcana)],
    *,
    level: Annotated[int | None, Number(1, HIGHEST_LEVEL, "The level")] = None,
    text: Entry = "",
) -> None:
    """Add one of your Arcana, or change it. Its level is 1 before a suit match, unless given."""
    known = next((each for each in play.actor.arcana if each.name == name), Arcanum(name, magic, 1))
    entry = Arcanum(name, magic, level or known.level, text or known.text)
    _write(play, play.actor.arcana, entry)
    play.say(f"{play.actor.name} knows {name}, of the {magic.title()}, at level {entry.level}.")


def _write(play: Play[Character], entries: list[N], entry: N) -> None:
    names = [fold(each.name) for each in entries]
    if fold(entry.name) in names:
        entries[names.index(fold(entry.name))] = entry
    else:
        _append(play, entries, entry)


def _append(play: Play[Character], entries: list[Any], entry: object) -> None:
    play.need(len(entries) < MOST_ENTRIES, f"A sheet holds {MOST_ENTRIES} of those at most.")
    entries.append(entry)


@actions.action(key="t")
def trump(
    table: Table,
    play: Play[Character],
    face: Annotated[str, card_among(lambda it: it.faces)],
    text: Entry,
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
def armour(table: Table, play: Play[Character], cards: Annotated[int, PROTECTION]) -> None:
    """Say how many Protection cards your armour gives."""
    character = play.actor
    character.protection, character.tapped = cards, min(cards, character.tapped)
    play.say(f"{character.name} has {counted(cards, 'Protection card')}.")


@actions.action(key="w", label="Write")
def jot(table: Table, play: Play[Character], text: Entry) -> None:
    """Add a note to the character's sheet."""
    _append(play, play.actor.notes, text)
    play.say(f"On {play.actor.name}'s sheet: {text}")


@actions.action(key="x")
def erase(
    table: Table, play: Play[Character], entry: Annotated[Any, Pick("entry", _entries)]
) -> None:
    """Rub out a skill, one of your Arcana, a note or a Trump's text."""
    character = play.actor
    if isinstance(entry, int):
        what = quoted(character.notes.pop(entry - 1))
    elif isinstance(entry, Trump):
        character.trumps.remove(entry)
        what = f"the text of {shown(entry.face)}"
    else:
        (character.skills if isinstance(entry, Skill) else character.arcana).remove(entry)
        what = entry.name
    play.say(f"{character.name} erases {what}.")


actions.shortcut("N", Move(rename), "Rename")
actions.shortcut("A", Move(party.away), "Sit out")
actions.shortcut("B", Move(party.back).asking(), "Bring back")
actions.shortcut("X", Move(party.remove), "Remove")
