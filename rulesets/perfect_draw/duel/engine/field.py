"""What each card on the field amounts to, once every effect on it is counted."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from rulesets.core.text import listed
from rulesets.perfect_draw.cards.effects import HAS, Effect, Step, parse
from rulesets.perfect_draw.cards.records import STRENGTHS, Card, Staple
from rulesets.perfect_draw.cards.vocabulary import TRAITS
from rulesets.perfect_draw.state.duel import Boost, Duel, Duelist, Piece

WEAK, NORMAL, STRONG = 1, 2, 3
_SPENT_ON_PLAY = ("overwork", "followup", "starts-on-top", "not-before-turn", "from-graveyard")


def strength_rank(strength: str | None) -> int:
    """A warrior or item that was written with no strength is Normal."""
    return next((n for n, each in enumerate(STRENGTHS, 1) if each == strength), NORMAL)


def strength_name(rank: int) -> str:
    return STRENGTHS[rank - 1].capitalize()


def effects_of(card: Card | Staple) -> list[Effect]:
    """Words with no effects behind them are a reminder."""
    return [parse(phrase) for phrase in card.effects or (["remind"] if card.text else [])]


def traits_of(effects: Iterable[Effect]) -> dict[str, int]:
    traits: dict[str, int] = {}
    for step in (effect.first for effect in effects if effect.moment == HAS):
        traits[step.trait] = traits.get(step.trait, 0) + step.value
    return traits


def earliest_turn(card: Card) -> int:
    return traits_of(effects_of(card)).get("not-before-turn", 0)


def boost_from(step: Step) -> Boost:
    if step.verb == "grant":
        return Boost(step.trait, step.value)
    if step.verb == "extra-attack":
        return Boost("extra-attacks", step.count, "this-turn")
    return Boost(step.verb, step.count)


class Placed(Struct, eq=False):
    piece: Piece
    card: Card
    controller: Duelist
    effects: list[Effect]
    """Its own, unless it is silenced."""
    rank: int
    traits: dict[str, int]
    is_silenced: bool

    @property
    def id(self) -> str:
        return self.piece.id

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def is_warrior(self) -> bool:
        return self.card.type == "warrior"

    @property
    def can_fight(self) -> bool:
        return self.is_warrior or "in-person" in self.traits

    @property
    def attacks_left(self) -> int:
        if not self.can_fight or "cannot-attack" in self.traits:
            return 0
        return max(0, 1 + self.traits.get("extra-attacks", 0) - self.piece.attacks)

    @property
    def has_attacked(self) -> bool:
        return self.is_warrior and self.piece.attacks > 0

    def at(self, moment: str) -> list[Effect]:
        return [effect for effect in self.effects if effect.moment == moment]

    def take(self, boost: Boost) -> None:
        if boost.what == "strength":
            self.rank = max(WEAK, min(STRONG, boost.value))
        elif boost.what == "strengthen" and self.rank < STRONG:
            self.rank += 1
        elif boost.what == "strengthen":
            self.traits["overwhelm"] = 1
        elif boost.what in TRAITS:
            self.traits[boost.what] = self.traits.get(boost.what, 0) + boost.value
        elif boost.what.startswith("no-"):
            self.traits.pop(boost.what.removeprefix("no-"), None)


def survey(duel: Duel) -> list[Placed]:
    """Every card on every field, in turn order."""
    pieces = [(each, piece) for each in duel.duelists for piece in each.field]
    silenced = {piece.id for _, piece in pieces for each in piece.boosts if each.what == "silence"}
    placed = [_alone(duel, controller, piece, silenced) for controller, piece in pieces]
    for source in placed:
        for effect in source.at("in-play"):
            if effect.first.verb in ("strengthen", "grant"):
                for each in among(placed, effect.first.target, source.controller, source.id):
                    each.take(boost_from(effect.first))
    return placed


def _alone(duel: Duel, controller: Duelist, piece: Piece, silenced: set[str]) -> Placed:
    card = piece.token or duel.cards[piece.card or 0].card
    is_silenced = piece.id in silenced
    effects = [] if is_silenced else effects_of(card)
    rank = strength_rank(card.strength)
    placed = Placed(piece, card, controller, effects, rank, traits_of(effects), is_silenced)
    for boost in piece.boosts:
        if not (boost.span == "while-here" and boost.by in silenced):
            placed.take(boost)
    return placed


def among(placed: list[Placed], target: str, user: Duelist, source: str) -> list[Placed]:
    """The cards that a word such as `my-other-warriors` covers, for an effect of `source`."""
    if target == "self":
        return [each for each in placed if each.id == source]
    if target.startswith("my-"):
        placed = [each for each in placed if each.controller.id == user.id]
    if target.startswith("their-") or target == "attackers":
        placed = [each for each in placed if each.controller.side != user.side]
    if target == "attackers":
        return [each for each in placed if each.has_attacked]
    if "-other-" in target:
        placed = [each for each in placed if each.id != source]
    if "card" in target:
        return placed
    return [each for each in placed if each.is_warrior == ("warrior" in target)]


def trait_names(placed: Placed) -> list[str]:
    """The keywords that a card has just now, and whatever else it simply has."""
    return (["Silenced"] if placed.is_silenced else []) + [
        trait.replace("-", " ").capitalize() + (f" {value}" if "#" in TRAITS[trait] else "")
        for trait, value in placed.traits.items()
        if trait not in _SPENT_ON_PLAY
    ]


def names_of(cards: Iterable[Placed]) -> str:
    counts = Counter(each.name for each in cards)
    return listed(name + (f" ×{count}" if count > 1 else "") for name, count in counts.items())
