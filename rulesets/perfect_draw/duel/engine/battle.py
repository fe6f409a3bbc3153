"""Attacks: what may be attacked, who wins, and what it costs."""

from itertools import combinations, product

from msgspec import Struct

from rulesets.perfect_draw.duel.engine.editor import DuelEditor
from rulesets.perfect_draw.duel.engine.field import NORMAL, STRONG, Placed, names_of, strength_name
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.state.duel import Attack, Clash, Duelist


class Force(Struct):
    """One card, or a team of them, on one side of a battle."""

    cards: list[Placed]
    rank: int
    edge: int
    """1 with Overwhelm, −1 with Underwhelm, and 0 with both or neither."""
    in_person: list[Placed]
    """The items by which their controller fights in person."""

    def total(self, trait: str) -> int:
        return sum(each.traits.get(trait, 0) for each in self.cards)

    @property
    def can_defeat(self) -> bool:
        return bool(self.in_person) or any(each.is_warrior for each in self.cards)

    @property
    def name(self) -> str:
        return names_of(self.cards)

    @property
    def shown(self) -> str:
        edge = {1: ", Overwhelm", 0: "", -1: ", Underwhelm"}[self.edge]
        return f"{self.name} ({strength_name(self.rank)}{edge})"


def force_of(reader: DuelReader, cards: list[Placed], may_be_in_person: bool = True) -> Force:
    in_person = [each for each in cards if may_be_in_person and not each.is_warrior]
    in_person = [each for each in in_person if "in-person" in each.traits]
    # Ruling: Weak is 1, Normal 2 and Strong 3, and a team adds up to Strong at most.
    total = sum(NORMAL if each in in_person else each.rank for each in cards)
    force = Force(cards, min(STRONG, total), 0, in_person)
    overflows = total > STRONG and reader.table.rules.teamwork == "overwhelm"
    force.edge = bool(force.total("overwhelm") or overflows) - bool(force.total("underwhelm"))
    return force


def is_a_team(cards: list[Placed]) -> bool:
    return sum("teamwork" not in each.traits for each in cards) <= 1


def can_team_up(reader: DuelReader) -> bool:
    ready = reader.ready_cards()
    return len(ready) > 1 and any("teamwork" in each.traits for each in ready)


def teams(reader: DuelReader) -> list[list[Placed]]:
    """The teams that could attack, largest first, counting identical teams once."""
    ready = reader.ready_cards()
    found: dict[tuple[tuple[str, int], ...], list[Placed]] = {}
    for size in (3, 2):  # three cards are Strong already
        for team in filter(is_a_team, map(list, combinations(ready, size))):
            found.setdefault(tuple(sorted((each.name, each.rank) for each in team)), team)
    return list(found.values())


def can_attack_directly(attackers: list[Placed], defending: list[Placed]) -> bool:
    is_unguarded = not any(each.is_warrior for each in defending)
    return is_unguarded or all("direct" in each.traits for each in attackers)


def open_to_attack(attackers: list[Placed], defending: list[Placed]) -> list[Placed]:
    """The cards that may be attacked. An Inconspicuous one may only if nothing else can be."""
    possible = [each for each in defending if "cannot-be-attacked" not in each.traits]
    plain = [each for each in possible if "inconspicuous" not in each.traits]
    return plain if plain or can_attack_directly(attackers, defending) else possible


def forces(
    reader: DuelReader, attack: Attack, field: list[Placed] | None = None
) -> tuple[Force, Force]:
    """The attacking and defending forces. The second has no cards in an unopposed direct attack."""
    field = field or reader.field()
    defending = [each for each in field if each.id in attack.targets]
    if not attack.targets:
        own = (each for each in field if each.controller.id == attack.defender)
        defending = [each for each in own if each.can_fight and not each.is_warrior][:1]
    attackers = force_of(reader, [each for each in field if each.id in attack.attackers])
    return attackers, force_of(reader, defending, not attack.targets)


def direct_damage(reader: DuelReader, force: Force) -> int:
    sniper = force.total("sniper")
    is_replaced = sniper and reader.table.rules.sniper == "replaces"
    return sniper if is_replaced else force.rank - 1 + sniper


def lead(reader: DuelReader, one: Force, other: Force) -> int:
    """Above 0 if `one` wins with no roll, below if `other` does, and 0 for a clash to roll."""
    by_rank, by_edge = one.rank - other.rank, one.edge - other.edge
    return by_edge or by_rank if reader.table.rules.overwhelm == "battles" else by_rank or by_edge


def forecast(reader: DuelReader, attack: Attack, field: list[Placed]) -> str:
    ours, theirs = forces(reader, attack, field)
    if not theirs.cards:
        return f"{direct_damage(reader, ours)} damage"
    margin = lead(reader, ours, theirs)
    loss = "you lose" if theirs.can_defeat else "no effect"
    return "you win" if margin > 0 else loss if margin < 0 else "a clash"


def resolve_attack(editor: DuelEditor, attack: Attack) -> None:
    ours, theirs = forces(editor, attack)
    defender = editor.duelist(attack.defender)
    if not ours.cards or defender.out or (attack.targets and not theirs.cards):
        editor.say("The attack comes to nothing.")
    elif not theirs.cards:
        if _hit(editor, ours, defender):
            _trigger(editor, ours, "hitting", "damaging")
    elif margin := lead(editor, ours, theirs):
        decide(editor, ours, theirs, margin > 0, margin < 0)
    else:
        attacker = ours.cards[0].controller
        # Ruling: the player rolls, whoever attacked; between two players, the attacker.
        roller = attacker if editor.sheet(attacker) or not editor.sheet(defender) else defender
        editor.duel.clash = Clash(attack, roller.id)
        editor.say(f"A clash, for {editor.name(roller)} to roll.")


def decide(editor: DuelEditor, one: Force, other: Force, one_wins: bool, other_wins: bool) -> None:
    """Apply the result of a battle. In a clash both sides may win, or neither."""
    destroyed = []
    for us, them, we_win, they_win in (
        (one, other, one_wins, other_wins),
        (other, one, other_wins, one_wins),
    ):
        has_hit = False
        if we_win and us.can_defeat:
            controller = them.cards[0].controller
            # An item that wins is not destroyed, even if its attacker wins too.
            beaten = [
                each
                for each in them.cards
                if each not in them.in_person and (each.is_warrior or not they_win)
            ]
            destroyed += beaten
            has_hit = bool(them.in_person) and _hit(editor, us, controller)
            if beaten and (piercer := us.total("piercer")):
                editor.lose_life(controller, piercer, f"Piercer {piercer}")
                has_hit = True
            if beaten:
                _trigger(editor, us, "defeating")
            if any(each.is_warrior for each in beaten):
                _trigger(editor, us, "defeating-warrior")
        is_clash = us.rank == them.rank
        if has_hit or is_clash:
            _trigger(editor, us, "hitting", *["damaging"] * has_hit, *["clashing"] * is_clash)
        if we_win and is_clash:
            _trigger(editor, us, "winning-clash")
    editor.destroy(destroyed)
    if not destroyed:
        editor.say("No card is destroyed.")


def _hit(editor: DuelEditor, force: Force, defender: Duelist) -> bool:
    damage, sniper = direct_damage(editor, force), force.total("sniper")
    terms = (
        [f"{strength_name(force.rank)} {force.rank - 1}"] if damage != sniper or not sniper else []
    )
    editor.lose_life(defender, damage, " + ".join(terms + ([f"Sniper {sniper}"] if sniper else [])))
    return damage > 0


def _trigger(editor: DuelEditor, force: Force, *moments: str) -> None:
    for each, moment in product(force.cards, moments):
        editor.trigger(each, moment)
