"""Draws and plays in words, with their arithmetic."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from rulesets.core.cards.pack import JOKER, all_shown, is_face, shown
from rulesets.core.text import counted, percent
from rulesets.divergence.house_rules import Combos
from rulesets.divergence.plays import place_of, saved_spent, shape_of, value_of
from rulesets.divergence.state import Character, Draw, EndedDraw, Foe, Result


def purpose(character: Character, draw: Draw) -> str:
    words = f"{draw.stat.title()} {character.score(draw.stat)}"
    words += f" using {draw.skill}" if draw.skill else ""
    if arcanum := draw.arcanum:
        magic = f"the {arcanum.magic.title()}"
        words += f" with {arcanum.name} ({magic})" if arcanum.name else f" with {magic}"
    if not draw.is_attack:
        return words + (" in combat" if draw.combat else "")
    weapon = f" with {draw.weapon.name}" if draw.weapon else ""
    return f"{words}, attacking{f' {draw.foe}' if draw.foe else ''}{weapon}"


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


def notes(character: Character, result: Result) -> list[str]:
    """What to weigh in choosing a play."""
    found = rewards(result) + (["Trump"] if any(map(is_face, result.cards)) else [])
    return found + (["uses a saved card"] if saved_spent(result.cards, character.hand) else [])


def verdict(character: Character, result: Result, combos: Combos) -> str:
    outcome = "success" if result.success else "failure"
    return ", ".join([outcome, arithmetic(result, combos), *notes(character, result)])


def play_in_words(character: Character, result: Result, combos: Combos) -> str:
    return f"{all_shown(result.cards)}: {verdict(character, result, combos)}"


def ended(last: EndedDraw) -> str:
    """What follows "Success" or "Failure", to stay in view."""
    draw, result = last.draw, last.result
    gains = rewards(replace(result, extra=0) if draw.is_attack else result)
    if draw.is_attack and result.success:
        gains.append(f"{result.damage} Trauma" + (f" to {draw.foe}" if draw.foe else ""))
    about = draw.skill or (draw.arcanum and draw.arcanum.name) or draw.stat.title()
    return ", ".join([f"{all_shown(result.cards) or 'no play'} for {about}", *gains])


def trauma_chances(chances: Sequence[Fraction], most: int | None = None) -> str:
    """Those that are possible or, given `most`, that many of the likeliest."""
    possible = [hurt for hurt, chance in enumerate(chances) if chance]
    likeliest = sorted(possible, key=chances.__getitem__, reverse=True)[:most]
    return " · ".join(f"{hurt}: {percent(chances[hurt])}" for hurt in sorted(likeliest))


def blow(foe: Foe) -> str:
    return f"Strength {foe.strength}, Trauma {foe.trauma}"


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
