"""The moves that open the forge, and changes to the card being made in it."""

from rulesets.core.actions.moves import Move
from rulesets.core.text import one_line
from rulesets.perfect_draw.cards.content import premades
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.cards.wording import describe, plain
from rulesets.perfect_draw.sheet.forge import forge
from rulesets.perfect_draw.state.character import Character


def new_card(purpose: str = "deck", ace: bool = False) -> Move:
    move = Move(forge, for_=purpose, replaces=[])  # given as nothing, so that it is not asked for
    return move.answered({"ace": "yes"}) if ace or purpose == "self" else move


def rework(card: Card) -> Move:
    """The move to edit a card. Its form opens filled in, and a field that is emptied is removed."""
    return Move(forge, for_="deck", replaces=card).asking()


def find_again(card: Card, before: Character, now: Character) -> Card | None:
    """The card that an earlier sheet's card has become, or None if it is gone."""
    old, new = before.all_cards, now.all_cards
    place = next(n for n, each in enumerate(old) if each is card)
    if len(old) == len(new) and old[:place] + old[place + 1 :] == new[:place] + new[place + 1 :]:
        return new[place]
    namesakes = [each for each in new if each.name == card.name]
    return next((each for each in namesakes if each == card), next(iter(namesakes), None))


def remove_effect(card: Card, phrase: str) -> None:
    """Remove an effect and its sentence. A premade's text cannot be edited so, and is cleared."""
    card.effects.remove(phrase)
    texts = tuple(filter(None, (plain(each.card.text) for each in premades().values())))
    words = plain(card.text).replace(plain(describe([phrase])), "")
    is_borrowed = plain(card.text).startswith(texts)
    card.text = "" if is_borrowed else "\n".join(map(one_line, words.splitlines())).strip()
