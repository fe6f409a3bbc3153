"""The cards in play, and what their text says before anything is carried out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any

from rulesets.core.actions.play import Play
from rulesets.core.cards.own_decks import deck_of
from rulesets.core.cards.text.abilities import Ability
from rulesets.core.text import fold
from rulesets.witches_revel import changes
from rulesets.witches_revel.cards import BOX
from rulesets.witches_revel.state import LANES, Place, Table, Task, Use, Witch
from rulesets.witches_revel.text.context import (
    Ban,
    Cannot,
    Context,
    Costs,
    Discount,
    PlayOnly,
    is_ongoing,
    is_same_icon,
    is_to_use,
    limit_of,
)

_MAY_BAN = re.compile(r"(?i)(can.t|not)\W+(play|stitch)\b")
"""A quick test, which saves reading every card as a board opens."""


def follows_text(table: Table, play: Play[Any]) -> bool:
    """False for a step made before cards were read: its effects are the steps that follow it."""
    if table.reads_text:
        return True
    if "follows text" not in play.scope.memo:
        ranked = ["by-hand", "automatic"] if play.scope.is_recorded else ["automatic", "by-hand"]
        play.scope.memo["follows text"] = play.chance.best_of(ranked) == "automatic"
    return bool(play.scope.memo["follows text"])


def _brought(table: Table, witch: Witch, names: list[str]) -> list[str]:
    deck = deck_of(table, witch)
    listed = {fold(each.name) for each in deck.cards} if deck else ()
    return [name for name in names if fold(name) in listed]


class CardsInPlay:
    """It caches what the cards say, so make another once a card has been rewritten."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.index = index = BOX.index(table)
        self.abilities_of = cache(lambda name: BOX.abilities(index.get(fold(name))))
        self._ongoing_of = cache(lambda name: list(filter(is_ongoing, self.abilities_of(name))))
        beside = [card.name for card in table.cards if not BOX.is_shuffled_in(card)]
        self._beside = {witch.id: _brought(table, witch, beside) for witch in table.players}

    def of(self, witch: Witch) -> list[tuple[str, Place]]:
        lanes = zip(LANES, witch.lanes, strict=True)
        cards = [(spell.name, n) for n, spot in lanes for spell in spot.spells if spell.name]
        cards += [(name, 0) for name in self._beside[witch.id]]
        cards += [(witch.ward.name, 0)] if witch.ward else []
        return [(name, Place(witch.id, lane)) for name, lane in cards]

    def context(self, task: Task) -> Context:
        return Context(self.table, task, self.abilities_of)

    def to_use(self, witch: Witch) -> dict[str, tuple[Ability, Task]]:
        """Her abilities that wait to be used, each by its card's name and what tells it apart."""
        found = [
            (ability, new_task(name, ability, place))
            for name, place in self.of(witch)
            for ability in filter(is_to_use, self.abilities_of(name))
        ]
        copies = Counter(card for card, _ in {(task.card, task.place) for _, task in found})
        seen, labelled = Counter[str](), {}
        for ability, task in found:
            label = task.card + (f" in lane {task.place.lane}" if copies[task.card] > 1 else "")
            seen[label] += 1
            labelled[label + (f" {seen[label]}" if seen[label] > 1 else "")] = ability, task
        return labelled

    def is_used(self, task: Task) -> bool:
        return any(each.is_of(task) for each in self.table.used)

    def mark_used(self, ability: Ability, task: Task) -> None:
        if (span := limit_of(ability)) and not self.is_used(task):
            self.table.used.append(Use(task.card, task.text, task.place, span))

    def traits(self, names: Sequence[str], kind: type) -> list[Any]:
        found = (each.trait for name in names for each in self.abilities_of(name))
        return [each for each in found if isinstance(each, kind)]

    def why_not(self, names: Sequence[str], fate: str) -> Iterator[str]:
        """Why their own witch cannot have these cards stitched, moved or replaced."""
        for name in names:
            if any(fate in it.be and not it.only_by_opponent for it in self.traits([name], Cannot)):
                yield f"{name} cannot be {fate}."

    def why_banned(self, witch: Witch, lane: int, *deeds: str) -> Iterator[str]:
        """`deeds` are the kind of card that she plays, and "stitch" if it is one."""
        for name, place, text, ban in self._bans:
            is_hers = ban.whose in ("any", "mine" if place.witch == witch.id else "theirs")
            if is_hers and set(deeds) & set(ban.deeds) and (place.lane == lane or not ban.is_here):
                yield f"{name} forbids that: {text}"

    @cached_property
    def _bans(self) -> list[tuple[str, Place, str, Ban]]:
        return [
            (name, place, ability.text, ability.trait)
            for witch in self.table.players
            for name, place in self.of(witch)
            if (card := self.index.get(fold(name))) and _MAY_BAN.search(card.text)
            for ability in self.abilities_of(name)
            if isinstance(ability.trait, Ban)
        ]

    def price(self, witch: Witch, name: str) -> dict[str, int]:
        price: dict[str, int] = {}
        for resource, amount in (each for it in self.traits([name], Costs) for each in it.amounts):
            price[resource] = price.get(resource, 0) + amount
        in_play = [card for card, _ in self.of(witch)] if price else []
        for off in self.traits(in_play, Discount):
            if off.resource in price and self.index[fold(name)].kind in off.card_kinds:
                price[off.resource] -= off.n
        return {resource: amount for resource, amount in price.items() if amount > 0}

    def why_not_playable(self, witch: Witch, name: str) -> Iterator[str]:
        """While it is still in her hand."""
        for resource, amount in self.price(witch, name).items():
            if (held := changes.held(witch, resource)) < amount:
                cost = changes.amount_of(resource, amount)
                yield f"{name} costs {cost}, and {witch.name} has {held}."
        discards = sum(each.discards for each in self.traits([name], Costs))
        if self.table.dealt and discards and len(witch.hand) <= discards:
            yield f"{witch.name} has too few other cards to discard for {name}."
        for ability in self.abilities_of(name):
            if isinstance(ability.trait, PlayOnly):
                context = self.context(new_task(name, ability, Place(witch.id, 0)))
                if not context.meets([ability.trait.condition]):
                    yield f"{name} cannot be played now: {ability.text}"

    def why_no_stitch(self, name: str, others: Sequence[str], moves: bool = True) -> Iterator[str]:
        """A card with no icon written up may have any."""
        cards = [self.index.get(fold(each)) for each in (name, *others)]
        icons = [(card.name, card.icon) for card in cards if card and card.icon]
        if not all(is_same_icon(icon, icons[0][1]) for _, icon in icons):
            both = " and ".join(f"{card} has {icon}" for card, icon in icons)
            yield f"A stitch needs matching icons, but {both}."
        yield from self.why_not([name, *others], "stitched")
        yield from self.why_not(others if moves else [], "moved")

    def apply_ongoing(self) -> None:
        """Each is judged on the table without the others, so their order does not matter."""
        for spot in (spot for witch in self.table.players for spot in witch.lanes):
            spot.changes = [each for each in spot.changes if not each.is_ongoing]
        found = [
            each
            for witch in self.table.players
            for name, place in self.of(witch)
            for ability in self._ongoing_of(name)
            for each in self._ongoing(ability, new_task(name, ability, place))
        ]
        for effect, context, place in found:
            effect.apply(context, place, is_ongoing=True)

    def _ongoing(self, ability: Ability, task: Task) -> Iterator[tuple[Any, Context, Place]]:
        holds = True
        for clause in ability.clauses:
            holds = clause.follows(holds) and self.context(task).meets(clause.conditions)
            for step in clause.steps if holds else ():
                context = self.context(task)
                context.times = 1 if step.each is None else step.each.count(context)
                for way in step.does.ways(context):
                    yield from ((step.does, context, place) for place in way.target)


def new_task(name: str, ability: Ability, place: Place) -> Task:
    return Task(name, ability.text, place, it=[place] if place.lane else [])
