"""What can be done with each line of a sheet, as labelled typed lines."""

from collections.abc import Iterator

from rulesets.core.actions.options import as_word
from rulesets.perfect_draw.sheet.abilities import questions
from rulesets.perfect_draw.sheet.advancement import ADVANCES_BEFORE_MAJOR, open_picks, times_left
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.sheet.editing import Entry
from rulesets.perfect_draw.sheet.readings import track_path
from rulesets.perfect_draw.state.character import Ability, Character


def lines_for(entry: Entry, character: Character) -> Iterator[tuple[str, str]]:
    """Labelled typed lines, the likeliest first."""
    key, item = entry.id, entry.item
    if entry.noun == "baggage":
        yield "Make it ordinary" if item.serious else "Make it serious", f"serious {key}"
    elif entry.noun == "terrible thing":
        yield "Atone, for 1 XP", f"atone {key}"
    elif entry.noun == "ability":
        yield from _ability_lines(item, key, character)
    elif entry.noun == "staple":
        yield "Swap, while Recuperating", f"recuperate staple {key} "
        if character.has("a-trick-up-your-sleeve") or character.has("hidden-power"):
            yield "Swap, with prep or Hidden Power", f"swap {key} "
    elif entry.holder is character.cards:
        if not item.ace:
            yield "Make it the Ace", f"ace {key}"
            yield "Remove, while Recuperating", f"recuperate remove {key}"
        if character.sideboard:
            yield "Side out, for 1 prep", f"side {key} "
    if not (entry.noun == "ability" and item.playbook):
        yield "Rename", f"call {key} "
    yield "It is over" if entry.noun == "threat" else "Drop", f"drop {key}"


def _ability_lines(ability: Ability, key: str, character: Character) -> Iterator[tuple[str, str]]:
    rules = rules_of(ability)
    if ability.spent:
        yield "Get it back", f"restore {key}"
    elif rules.use:
        yield "Use", f"activate {key}" + (" " if rules.use in ("baggage", "benefit") else "")
    if rules.track:
        yield f"Mark {rules.track.what}", f"mark {as_word(rules.track.what)}"
        yield f"Unmark {rules.track.what}", f"unmark {as_word(rules.track.what)}"
    if rules.track and ability.marks > 1:
        yield f"Clear {rules.track.what}", f"set {character.id}.{track_path(ability)} 0"
    if rules.id == "mask-change":
        yield "Change persona", "persona"
    if rules.id in ("my-dark-past", "embracing-your-darkness"):
        yield "List a terrible thing", "terrible "
    asked = [each for each in questions(character) if each.ability is ability]
    marked = {each.question.what for each in asked if each.question.is_marked}
    for choice in (each for each in ability.choices if each.what in marked):
        verb = "unmark" if choice.marked else "mark"
        yield f"{verb.capitalize()} {choice.what}", f"{verb} {choice.what}"
    yield from ((each.question.ask, f"pick {each.question.what} ") for each in asked)


def advancement_lines(character: Character) -> list[tuple[str, str]]:
    """What is still to be had."""
    lines = []
    for each, is_major in open_picks(character, character.advanced >= ADVANCES_BEFORE_MAJOR):
        label = f"{each.text} ({times_left(character, each, is_major)} left)"
        sort = each.id.removeprefix("other-") + (" " if each.times else "")
        major = f"Major: {label}", f"advance major {sort}"
        lines.append(major if is_major else (label, f"advance {sort}"))
    return lines
