"""The strength, traits and effects of each card on the field, with every boost applied."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from rulesets.core.table.state import LARGEST
from rulesets.core.text import capitalised, listed
from rulesets.perfect_draw.cards.abilities import Glossary, keyword_effects, own_effects
from rulesets.perfect_draw.cards.effects import Effect, Step, is_trait, traits_of
from rulesets.perfect_draw.cards.records import STRENGTHS, Card
from rulesets.perfect_draw.cards.vocabulary import LIMITS
from rulesets.perfect_draw.cards.wording import trait_name
from rulesets.perfect_draw.state.duel import Boost, Duelist, Offer, Piece
from rulesets.perfect_draw.state.table import Table

WEAK, NORMAL, STRONG = 1, 2, 3
_RANKS: dict[str | None, int] = {each: n for n, each in enumerate(STRENGTHS, 1)}
_BOOSTING_VERBS = ("strengthen", "weaken", "grant")
_SPENT_ON_PLAY = ("overwork", "followup", "starts-on-top", "not-before-turn", "from-graveyard")


def strength_rank(strength: str | None) -> int:
    """A warrior or item that was written with no strength is Normal."""
    return _RANKS.get(strength, NORMAL)


def strength_name(rank: int) -> str:
    return STRENGTHS[rank - 1].capitalize()


def boost_from(step: Step) -> Boost:
    if step.verb == "grant":
        return Boost(step.trait, step.value)
    if step.verb == "extra-attack":
        return Boost("extra-attacks", step.count, "this-turn")
    if step.verb == "become":
        return Boost("strength", strength_rank(step.strength))
    return Boost(step.verb, step.count)


class Placed(Struct, eq=False):
    """A card on the field as it stands now. `piece` is what is saved of it."""

    id: str
    piece: Piece
    card: Card
    controller: Duelist
    effects: list[Effect]
    """Its own effects, or none while it is silenced."""
    rank: int
    traits: dict[str, int]
    is_silenced: bool
    glossary: Glossary
    expanded: set[str]
    """The homebrew keywords whose effects have been added to `effects`."""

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

    def offer(self, effect: str = "", same: str = "", foe: str = "") -> Offer:
        return Offer(self.controller.id, self.name, effect, self.id, same, foe)

    def expand_keywords(self) -> None:
        meant = keyword_effects(self.traits, self.glossary, seen=self.expanded)
        self.effects = self.effects + meant
        for trait, value in traits_of(meant).items():
            self.apply(Boost(trait, value))

    def apply(self, boost: Boost) -> None:
        if boost.what == "strength":
            self.rank = max(WEAK, min(STRONG, boost.value))
        elif boost.what == "strengthen" and self.rank < STRONG:
            self.rank += 1
        elif boost.what == "strengthen":
            self.traits["overwhelm"] = 1
        elif boost.what == "weaken" and self.rank > WEAK:
            self.rank -= 1
        elif boost.what == "weaken":  # Ruling: it mirrors Strengthen
            self.traits["underwhelm"] = 1
        elif is_trait(boost.what):
            self.traits[boost.what] = self.traits.get(boost.what, 0) + boost.value
        elif boost.what.startswith("no-"):
            self.traits.pop(boost.what.removeprefix("no-"), None)


def cards_on_fields(table: Table) -> list[Placed]:
    """Every card on every field, in turn order."""
    duel = table.duel
    assert duel
    pieces = [(each, piece) for each in duel.duelists for piece in each.field]
    silenced = {piece.id for _, piece in pieces for each in piece.boosts if each.what == "silence"}
    is_homebrewed = bool(table.glossary())
    glossaries = {d.id: table.glossary(d.id) if is_homebrewed else () for d in duel.duelists}
    placed = []
    for controller, piece in pieces:
        owned = None if piece.token else duel.cards[piece.card or 0]
        owner, card = (owned.owner, owned.card) if owned else (controller.id, piece.token)
        assert card
        placed.append(_with_own_boosts(card, controller, piece, silenced, glossaries[owner]))
    lasting = [
        (source, effect.first)
        for source in placed
        for effect in source.effects
        if effect.moment == "in-play" and effect.first.verb in _BOOSTING_VERBS
    ]
    lasting.sort(key=lambda pair: bool(pair[1].limit))  # a limit goes by the final strength
    for source, step in lasting:
        boost = boost_from(step)
        for each in aimed_at(placed, step, source.controller, source.id):
            each.apply(boost)
    for each in placed if is_homebrewed else ():
        each.expand_keywords()
    return placed


def _with_own_boosts(
    card: Card,
    controller: Duelist,
    piece: Piece,
    silenced: set[str],
    glossary: Glossary,
) -> Placed:
    is_silenced = piece.id in silenced
    effects = [] if is_silenced else own_effects(card, glossary)
    rank, traits = strength_rank(card.strength), traits_of(effects)
    placed = Placed(
        piece.id, piece, card, controller, effects, rank, traits, is_silenced, glossary, set()
    )
    for boost in piece.boosts:
        if not (boost.span == "while-here" and boost.by in silenced):
            placed.apply(boost)
    if glossary:
        placed.expand_keywords()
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
    if "other-" in target:
        placed = [each for each in placed if each.id != source]
    if "card" in target:
        return placed
    return [each for each in placed if each.is_warrior == ("warrior" in target)]


def aimed_at(placed: list[Placed], step: Step, user: Duelist, source: str) -> list[Placed]:
    """The cards that a step's target covers, and that have a strength within its limit."""
    covered = among(placed, step.target, user, source)
    return [each for each in covered if is_within(step.limit, each.rank)] if step.limit else covered


def is_within(limit: str, rank: int) -> bool:
    return not limit or STRENGTHS[rank - 1] in LIMITS[limit]


def trait_names(placed: Placed) -> list[str]:
    """The names of a card's present traits and counters."""
    names = ["Silenced"] if placed.is_silenced else []
    names += [trait_name(*each) for each in placed.traits.items() if each[0] not in _SPENT_ON_PLAY]
    counters = placed.piece.counters.items()
    return names + [f"{capitalised(name or 'counter')}×{count}" for name, count in counters]


def names_of(cards: Iterable[Placed]) -> str:
    counts = Counter(each.name for each in cards)
    return listed(name + (f" ×{count}" if count > 1 else "") for name, count in counts.items())


def counters_on(piece: Piece, name: str) -> int:
    """How many counters of this name a card has. With no name, all kinds are counted."""
    return piece.counters.get(name, 0) if name else sum(piece.counters.values())


def change_counters(piece: Piece, name: str, change: int) -> None:
    """Add or remove counters. With no name, plain ones are added and any kind is removed."""
    for kind in [name] if name or change > 0 else sorted(piece.counters):
        held = piece.counters.pop(kind, 0)
        if now := max(0, min(LARGEST, held + change)):
            piece.counters[kind] = now
        change -= now - held
