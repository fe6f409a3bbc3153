"""A card's text beside its numbers. What it gives in both ways counts once."""

from rulesets.core.cards.text.abilities import Ability, Clause, Step
from rulesets.fight.state import KnownCard
from rulesets.fight.text import meanings as m

_OVER = m.Quantity("over")


def fitted(card: KnownCard, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """With a reminder for each ability that the rest of the card makes unclear."""
    if card.kind == "event":
        return tuple(map(m.one_at_a_time, abilities))
    is_alone = sum(each.trait is None for each in abilities) < 2

    def is_clear(ability: Ability) -> bool:
        # On such a card, "When you…" says when to play it, and so governs all its text.
        return (is_alone or not isinstance(ability.moment, m.When)) and all(
            restates(card, ability, clause, step)
            for clause in ability.clauses
            for step in clause.steps
            if _might_be_own_damage(card, ability, clause, step)
        )

    return tuple(each if is_clear(each) else Ability(each.text) for each in abilities)


def _might_be_own_damage(card: KnownCard, ability: Ability, clause: Clause, step: Step) -> bool:
    """On a maneuver, "deal 6 damage" might be its hit or something more besides."""
    does = step.does.does if isinstance(step.does, m.Scaled) else step.does
    if card.kind in ("modifier", "defense") or not getattr(does, "is_damage", False):
        return False
    return not (ability.moment == m.ON_HIT or m.needs_outcome(clause.conditions))


def restates(card: KnownCard, ability: Ability, clause: Clause, step: Step) -> bool:
    is_later = card.kind == "event" and isinstance(ability.moment, m.When)
    if not m.is_certain(ability, clause) or clause.costs or step.each or is_later:
        return False
    match step.does:
        case m.Bonus(n=n):
            return card.kind == "modifier" and n == card.damage
        case m.Prevent(n=n):
            return n == card.stops
        case m.Travel(n=n, direction=direction):
            return bool(card.distance) and n * direction == card.distance
        case m.Health(n=n, who="opponent" | "defender" | "them", is_damage=True):
            return card.kind in ("attack", "grapple", "movement") and -n == card.printed_damage
    return False


def overcharge_of(card: KnownCard, abilities: tuple[Ability, ...]) -> int:
    """Its number, unless its words say the same. They may set a limit, so they are followed."""
    for clause in (clause for each in abilities for clause in each.clauses):
        for step in () if clause.conditions or clause.is_optional else clause.steps:
            is_scaled = isinstance(step.does, m.Scaled)
            does, each = (
                (step.does.does, step.does.quantity) if is_scaled else (step.does, step.each)
            )
            if isinstance(does, m.Bonus | m.Prevent) and (each, does.n) == (_OVER, card.overcharge):
                return 0
    return card.overcharge
