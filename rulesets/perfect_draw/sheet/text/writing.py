"""A character as a text sheet, laid out as the book's blank one is."""

from collections.abc import Iterator

from rulesets.core.actions.options import LINE_BREAK
from rulesets.core.text import one_line
from rulesets.perfect_draw.cards import content as card_content
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.sheet.costing import rating
from rulesets.perfect_draw.sheet.forge_fields import listed_effects
from rulesets.perfect_draw.sheet.text import story
from rulesets.perfect_draw.sheet.text.extras import NUMBERS
from rulesets.perfect_draw.sheet.text.layout import bare
from rulesets.perfect_draw.state.character import STATS, XP_BOXES, Ability, Character, playbook_name

TENSION_QUESTIONS = (
    "Is half your life gone, or more?",
    "Has your opponent turned your baggage against you?",
    "Is someone or something dearer than yourself at risk?",
)


def write_sheet(character: Character) -> str:
    stats = " ".join(f"{stat[:3].upper()}:[{character.stat(stat):+}]" for stat in STATS)
    boxes = "".join("[x]" if n < character.xp else "[ ]" for n in range(XP_BOXES))
    blocks = [
        [f"Name: [{character.name}] | Playbook/Class: [{playbook_name(character.playbook)}]"],
        [f"STATS: {stats} | XP: {boxes} (Lvl: {character.level})"],
        [
            "BAGGAGE ([-1] to relevant rolls, [!] = Serious)",
            *(
                f"[{'!' if each.serious else ' '}] {_guarded(each.text)}"
                for each in character.baggage
            ),
        ],
        ["ABILITIES", *map(_ability, character.abilities)],
        [f"DECK: {_guarded(character.deck_name)}", f"GIMMICK: {_guarded(character.gimmick)}"],
        ["STAPLES:", *map(_staple, character.staples)],
        ["CARDS (Min 4)", *(f"• {_card(each)}" for each in character.cards)],
        ["COMBAT TENSION QUESTIONS", *(f"[ ] {question}" for question in TENSION_QUESTIONS)],
        ["INVENTORY & MORE", *(f"• {line}" for line in _extras(character))],
    ]
    texts = ["\n".join(map(_with_breaks_marked, block)) for block in blocks]
    return "\n\n".join([*texts, *map(story.written, character.sections)]) + "\n"


def _with_breaks_marked(entry: str) -> str:
    """Mark an entry's own line breaks, to tell them from its end or a mail program's wrapping."""
    return f"{LINE_BREAK}\n  ".join(map(one_line, entry.split("\n")))


def _guarded(text: str) -> str:
    """Put brackets round a text that is already in brackets, since reading removes one pair."""
    return text if bare(text) == one_line(text) else f"[{text}]"


def _ability(ability: Ability) -> str:
    if ability.playbook:
        return f"[{ability.name}]: {ability.text or rules_of(ability).text}"
    marks = [
        "Homebrew",
        f"bonus {ability.bonus:+}" if ability.bonus else "",
        ability.stat,
        f"{ability.boxes} boxes" if ability.boxes else "",
    ]
    return f"[{ability.name}]: {ability.text} [{', '.join(filter(None, marks))}]"


def _effects(effects: list[str]) -> str:
    return f"[Effects: {'; '.join(effects)}]"


def _staple(staple: Staple) -> str:
    is_published = staple.base in card_content.staples()
    return f"[{staple.name}] {staple.text} {'' if is_published else _effects(staple.effects)}"


def _card(card: Card) -> str:
    premade = card_content.premades().get(card.premade)
    kind = "/".join(word.capitalize() for word in (card.type, card.strength) if word)
    is_premade = (
        premade and premade.card.name == card.name and plain(premade.card.text) == plain(card.text)
    )
    is_namesake = any(each.card.name == card.name for each in card_content.premades().values())
    is_plain = is_premade or not (listed_effects(card) or is_namesake)
    rated = ", ".join(
        filter(None, (rating(card), "Uncosted" * card.unbalanced, "Suggested" * card.suggested))
    )
    parts = [
        "{ACE}" if card.ace else "",
        f"[{card.name}] ({kind}): {_guarded(card.text)}",
        f"(Appearance: {card.appearance})"
        if card.appearance
        else ("(Appearance)" if card.text.endswith(")") else ""),
        f"[{rated}]" if rated else "",
        f"[Gimmick of {card.lender}]" if card.lender else "",
        "" if is_plain else _effects(card.effects),
    ]
    return " ".join(parts)


def _extras(character: Character) -> Iterator[str]:
    yield f"Inventory: {', '.join(f'[{item}]' for item in character.inventory) or 'none'}"
    yield from (f"{{{each.name}}}: {each.text}" for each in character.keywords)
    for ability in character.abilities:
        for choice in ability.choices:
            mark = " (marked)" if choice.marked else ""
            yield f"{choice.what.capitalize()}: {choice.value}{mark}"
        if ability.marks:
            yield f"Marks: {ability.name} {ability.marks}"
        if ability.spent:
            yield f"Used: {ability.name}"
    for each in character.past:
        yield f"Terrible Thing: {each.text} Person: {each.person} ({each.role})"
    yield from (f"Sideboard: {_card(card)}" for card in character.sideboard)
    yield from (f"Other persona: {_card(card)}" for card in character.persona_cards)
    if character.masked:
        yield "Masked: yes"
    for label, field in NUMBERS.items():
        if number := getattr(character, field):
            yield f"{label.capitalize()}: {number}"
    if character.taken:
        yield f"Advancements taken: {', '.join(character.taken)}"
    yield from (f"Facing: {threat}" for threat in character.threats)
    yield from (f"Note: {note}" for note in character.notes)
