"""A card that is still being made, and the line that finishes it."""

from rulesets.core.actions.options import as_text
from rulesets.core.text import one_line
from rulesets.perfect_draw.cards.content import premades
from rulesets.perfect_draw.cards.effects import describe
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.state.character import Character


def keep_in_shape(card: Card) -> None:
    """After one field has changed: only an invocation lacks strength, and a loan is a gimmick."""
    card.strength = None if card.type == "invocation" else card.strength or "normal"
    card.gimmick |= bool(card.lender)


def add_effect(card: Card, phrase: str) -> None:
    """Empty text is left so, to follow the effects."""
    card.effects.append(phrase)
    if card.text:
        card.text += f" {describe([phrase])}"


def remove_effect(card: Card, phrase: str) -> None:
    """A premade's text cannot be edited to match, so it goes."""
    card.effects.remove(phrase)
    texts = tuple(filter(None, (each.card.text for each in premades().values())))
    is_borrowed = card.text.startswith(texts)
    card.text = "" if is_borrowed else one_line(card.text.replace(describe([phrase]), ""))


def forge_line(
    character: Character, card: Card, purpose: str, old: Card | None, is_forced: bool
) -> str:
    """The typed line that makes this card."""
    texts = {"text": card.text, "look": card.appearance, "lender": card.lender}
    numbers = {"powerful": card.powerful, "versatile": card.versatile, "weakness": card.weakness}
    flags = {"consistent": card.consistent, "ace": card.ace, "gimmick": card.gimmick}
    words = [
        f"@{character.id} forge{'!' if is_forced else ''} {as_text(card.name)} {card.type}",
        card.strength or "",
        *(flag for flag, is_on in (flags | {"uncosted": card.unbalanced}).items() if is_on),
        *(f"{key}={number}" for key, number in numbers.items() if number),
        *(f"does={as_text(effect)}" for effect in card.effects),
        *(f"{key}={as_text(text)}" for key, text in texts.items() if text),
        *(f"replaces=c{n}" for n, each in enumerate(character.all_cards, 1) if each is old),
        f"for={purpose}" if purpose != "deck" else "",
    ]
    return " ".join(filter(None, words))
