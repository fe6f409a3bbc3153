"""Draws and plays in words, with their arithmetic."""

from collections.abc import Sequence

from rulesets.core.cards.pack import JOKER, all_shown, shown
from rulesets.core.text import counted
from rulesets.divergence.plays import place_of, shape_of, value_of
from rulesets.divergence.state import Character, Combos, Draw, Result


def purpose(character: Character, draw: Draw) -> str:
    words = f"{draw.stat.title()} {character.score(draw.stat)}"
    if arcanum := draw.arcanum:
        magic = f"the {arcanum.magic.title()}"
        words += f" with {arcanum.name} ({magic})" if arcanum.name else f" with {magic}"
    return words + (" in combat" if draw.combat else "")


def arithmetic(result: Result, combos: Combos) -> str:
    cards, shape = result.cards, shape_of(result.cards, combos)
    if result.value is None:
        return "wild"
    if shape == "straight":
        lowest, others = min(map(value_of, cards)), len(cards) - 1
        sign = "=" if lowest - others == result.value else "→"
        return f"straight {lowest} − {others} {sign} {result.value}"
    return f"{'group' if shape == 'group' else 'value'} {result.value}"


def rewards(result: Result) -> list[str]:
    gains = [f"+{counted(result.points, 'Point')}"] if result.points else []
    if result.level and result.success:
        gains.append(f"level {result.level}")
    if result.extra:
        gains.append(f"+{result.extra} Trauma")
    return gains + (["a consequence"] if JOKER in result.cards else [])


def verdict(result: Result, combos: Combos) -> str:
    outcome = "success" if result.success else "failure"
    return ", ".join([outcome, arithmetic(result, combos), *rewards(result)])


def played(result: Result, stat: int, combos: Combos) -> str:
    """What follows the character's name."""
    if not result.cards:
        return "plays nothing, and fails."
    if result.value is None:
        words = "a success, but with a consequence"
    else:
        outcome = "a success" if result.success else "a failure"
        words = f"{arithmetic(result, combos)} against {stat}, {outcome}"
        words += "; suit match" if result.matched else ""
        words += "".join(f", {gain}" for gain in rewards(result))
    return f"plays {all_shown(result.cards)}: {words}."


def why_no_combination(cards: Sequence[str], combos: Combos) -> str:
    if loose := [card for card in cards if not place_of(card, combos)]:
        return f"{'A Joker' if loose[0] == JOKER else shown(loose[0])} joins no combination."
    return (
        f"{all_shown(cards)} are neither a group nor a straight "
        f"of {combos.shortest} or more adjacent ranks."
    )
