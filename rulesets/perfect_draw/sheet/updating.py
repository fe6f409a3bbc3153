"""Comparing an imported sheet with the one that it replaces."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from rulesets.core.text import counted, fold, listed, quoted, signed
from rulesets.perfect_draw.cards.abilities import Glossary, effects_of, printed, steps_in
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.sheet.costing import ep_arithmetic, ep_left, rating
from rulesets.perfect_draw.sheet.entries import Entry, entries
from rulesets.perfect_draw.state.character import STATS, Character, brief, playbook_name
from rulesets.perfect_draw.state.table import Rules

_NUMBERS = {
    "xp": "XP",
    "level": "Level",
    "advances": "Advances to spend",
    "forward": "The next roll's bonus",
    "cards_owed": "Cards to make",
}


def keep_what_text_leaves_out(old: Character, new: Character, glossary: Glossary) -> None:
    """Copy what a text sheet cannot hold, such as pictures, from the old sheet to the new one."""
    locks = {each.text: each.locks for each in old.baggage}
    for held in new.baggage:
        held.locks = held.locks or locks.get(held.text, "")
    cards = {fold(each.name): each for each in old.all_cards}
    art = {fold(each.name): each.picture for each in _pictured(old)}
    pictures = [each.picture or art.get(fold(each.name), "") for each in _pictured(new)]
    for pile in new.piles:
        pile[:] = [_card_kept(cards.get(fold(each.name)), each, glossary) for each in pile]
    staples = {fold(each.name): each for each in old.staples}
    for n, staple in enumerate(new.staples):
        before = staples.get(fold(staple.name))
        if before and _says_the_same(before, staple, glossary):
            new.staples[n] = replace(before, name=staple.name, ace=staple.ace)
    for each, picture in zip(_pictured(new), pictures, strict=True):
        each.picture = picture


def _pictured(character: Character) -> list[Card | Staple]:
    return [*character.staples, *character.all_cards]


def _says_the_same(old: Card | Staple, new: Card | Staple, glossary: Glossary) -> bool:
    has_same_effects = steps_in(effects_of(old, glossary)) == steps_in(effects_of(new, glossary))
    is_same_text = plain(old.text).split() == plain(new.text).split()
    return is_same_text and (has_same_effects or not new.effects)


def _card_kept(old: Card | None, new: Card, glossary: Glossary) -> Card:
    if old is None or old.kind != new.kind or not _says_the_same(old, new, glossary):
        return new
    if not (rating(new) or new.suggested or new.unbalanced):
        return replace(old, name=new.name, ace=new.ace, appearance=new.appearance)
    return replace(new, text=old.text, effects=old.effects, premade=old.premade)


def changes(old: Character, new: Character, glossary: Glossary) -> list[str]:
    """A sentence for each difference."""
    said = [*_changed_values(old, new)]
    before, after = list(entries(old)), list(entries(new))
    for noun in dict.fromkeys(each.noun for each in (*before, *after)):
        were, are = ([each for each in side if each.noun == noun] for side in (before, after))
        said += _changed_entries(noun, were, are, glossary)
    return said or (["Only small details or the order changed."] if old != new else [])


def newly_over_budget(old: Character, new: Character, rules: Rules) -> Iterator[str]:
    """A sentence for each card that is further over its EP than before, premades aside."""
    before = {fold(each.name): ep_left(each, rules) for each in old.all_cards}
    for card in new.all_cards:
        if not card.premade and ep_left(card, rules) < min(0, before.get(fold(card.name), 0)):
            yield f"{card.name} is now {ep_arithmetic(card, rules)}."


def _changed_values(old: Character, new: Character) -> Iterator[str]:
    def shown(who: Character) -> dict[str, str]:
        return {
            "Name": who.name,
            "Playbook": playbook_name(who.playbook) or "none",
            **{stat.capitalize(): signed(who.stat(stat)) for stat in STATS},
            **{label: str(getattr(who, field)) for field, label in _NUMBERS.items()},
            "Advancements": listed(who.taken) or "none",
            "Deck name": quoted(who.deck_name),
            "Sideboard": listed(each.name for each in who.sideboard) or "none",
            "Other persona": listed(each.name for each in who.persona_cards) or "none",
        }

    for (label, was), now in zip(shown(old).items(), shown(new).values(), strict=True):
        if was != now:
            yield f"{label}: {was} → {now}."
    if old.gimmick != new.gimmick:
        yield f"Gimmick: now {quoted(brief(new.gimmick))}."


def _changed_entries(
    noun: str, were: list[Entry], are: list[Entry], glossary: Glossary
) -> Iterator[str]:
    old, new = (Counter(each.name for each in side) for side in (were, are))
    for verb, names in (("added", new - old), ("removed", old - new)):
        if names:
            quotes = listed(quoted(brief(each)) for each in names.elements())
            yield f"{noun.capitalize()} {verb}: {quotes}."
    for name in old & new:
        pairs = zip(
            *([e.item for e in side if e.name == name] for side in (were, are)), strict=False
        )
        for was, now in pairs:
            if was != now:
                yield f"{noun.capitalize()} {quoted(brief(name))}: {_how(was, now, glossary)}."


def _how(was: object, now: object, glossary: Glossary) -> str:
    def aspects(item: object) -> dict[str, object]:
        if isinstance(item, Card | Staple):
            found: dict[str, object] = {"its text": printed(item, glossary)}
        else:
            found = {"its text": getattr(item, "text", "")}
        if isinstance(item, Card):
            found |= {"its looks": item.appearance, "its rating": rating(item)}
        return found

    parts = [
        f"{k} changed"
        for (k, old), new in zip(aspects(was).items(), aspects(now).values(), strict=True)
        if old != new
    ]
    states: dict[str, Callable[[Any], str]] = {
        "kind": lambda kind: f"now {kind}",
        "ace": lambda is_on: "now an Ace" if is_on else "no longer an Ace",
        "serious": lambda is_on: "now serious" if is_on else "no longer serious",
        "spent": lambda is_on: "now used" if is_on else "no longer used",
        "marks": lambda count: f"now {counted(count, 'mark')}",
    }
    for field, words in states.items():
        if getattr(was, field, None) != getattr(now, field, None):
            parts.append(words(getattr(now, field)))
    return listed(parts) or "changed"
