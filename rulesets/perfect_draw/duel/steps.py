"""What each verb of the effect vocabulary does."""

from collections.abc import Callable

from msgspec import Struct, convert

from rulesets.core.text import counted, listed
from rulesets.perfect_draw.cards.effects import LARGEST_COUNT, Step, as_phrase, describe
from rulesets.perfect_draw.cards.records import STRENGTHS, Card
from rulesets.perfect_draw.cards.vocabulary import SPANS
from rulesets.perfect_draw.duel import battle
from rulesets.perfect_draw.duel.arena import MOST_ON_A_FIELD, Arena
from rulesets.perfect_draw.duel.casting import cast
from rulesets.perfect_draw.duel.choices import Target, plain
from rulesets.perfect_draw.duel.field import Placed, among, boost_from, strength_name, strength_rank
from rulesets.perfect_draw.duel.state import Boost, Duelist, Offer, Span


class Doing(Struct):
    """One step of an effect, with its target settled."""

    arena: Arena
    offer: Offer
    step: Step
    target: Target

    @property
    def user(self) -> Duelist:
        return self.arena.duelist(self.offer.owner)

    @property
    def who(self) -> str:
        return self.arena.name(self.user)

    @property
    def person(self) -> Duelist:
        return self.arena.duelist(self.target) if isinstance(self.target, str) else self.user

    @property
    def cards(self) -> list[Placed]:
        if isinstance(self.target, str):
            return self.arena.placed(self.target)
        if self.step.target == "same":
            return self.arena.placed(self.offer.same)
        if self.step.target == "attackers" and self.offer.attackers:
            return self.arena.placed(*self.offer.attackers)
        return among(self.arena.field(), self.step.target, self.user, self.offer.piece)

    def say(self, text: str) -> None:
        self.arena.say(f"{self.offer.source}: {text}")

    def then(self, effect: str, owner: Duelist | None = None) -> None:
        later = Offer((owner or self.user).id, self.offer.source, effect, reach=self.offer.reach)
        self.arena.queue.insert(0, later)

    def lasting(self, boost: Boost, usual_span: str = "") -> Boost:
        """Ruling: a boost lasts, unless its effect names an end."""
        if span := self.step.span or usual_span:
            boost.span = convert(span, Span)
        if boost.span:
            boost.by = self.offer.piece if boost.span == "while-here" else self.user.id
            boost.turn = self.user.turns
        return boost


def _draw(do: Doing) -> None:
    do.arena.draw(do.user, do.step.count)


def _gain_life(do: Doing) -> None:
    do.arena.gain_life(do.user, do.step.count, do.offer.source)


def _lose_life(do: Doing) -> None:
    do.arena.lose_life(do.person, do.step.count, do.offer.source)


def _destroy(do: Doing) -> None:
    strongest = strength_rank(do.step.strength or "strong")
    do.arena.destroy([each for each in do.cards if each.rank <= strongest])


def _sacrifice(do: Doing) -> None:
    if do.step.target == "self":
        do.arena.given_up.append(do.offer.piece)
    do.arena.destroy(do.cards, "sacrificed")


def _demand_sacrifice(do: Doing) -> None:
    do.then("destroy my-card", do.person)


def _create(do: Doing) -> None:
    step, rank = do.step, strength_rank(do.step.strength)
    count = max(0, min(step.count, MOST_ON_A_FIELD - len(do.person.field)))
    effects = [step.trait_phrase] if step.trait else []
    name, strength = f"{strength_name(rank)} token", STRENGTHS[rank - 1]
    tokens = (
        Card(name=name, type="warrior", strength=strength, effects=[*effects]) for _ in range(count)
    )
    ids = [do.arena.enter(do.person, token).id for token in tokens]
    trait = f" with {plain(describe(effects)).rstrip('.')}" if effects else ""
    where = f" ({listed(ids)})" if ids else f", as a field holds {MOST_ON_A_FIELD}"
    do.say(f"{do.arena.name(do.person)} gets {counted(count, name)}{trait}{where}.")


def _boost(do: Doing) -> None:
    step = do.step
    gained = {
        "strengthen": "is Strengthened",
        "silence": "loses its effects",
        "extra-attack": f"has {counted(step.count, 'more attack')} this turn",
    }.get(step.verb) or f"gains {step.trait_phrase.capitalize()}"
    for each in do.cards:
        each.piece.boosts.append(do.lasting(boost_from(step)))
        do.say(f"{each.name} {gained} {SPANS.get(step.span, '')}".strip() + ".")


def _extra_card(do: Doing) -> None:
    do.user.card_plays += do.step.count
    do.say(f"{counted(do.step.count, 'more card')} may be played.")


def _extra_staple(do: Doing) -> None:
    do.user.staple_plays += do.step.count
    do.say(f"{counted(do.step.count, 'more staple')} or invocation may be played.")


def _search(do: Doing) -> None:
    arena, user, wants_ace = do.arena, do.user, do.step.verb == "search-ace"
    arena.is_telling = True
    could_be = [n for n in arena.could_be_in(user, user.deck) if arena.card(n).ace or not wants_ace]
    if could_be:
        number = do.target if isinstance(do.target, int) else could_be[0]
        arena.take_unseen(user, number, user.deck)
        user.hand.append(number)
        arena.shuffle(user)
    found = (
        ("an Ace" if wants_ace else "a card") if could_be or not arena.sheet(user) else "nothing"
    )
    do.say(f"{do.who} takes {found} from the deck, and shuffles.")


def _return(do: Doing) -> None:
    assert isinstance(do.target, int)
    do.user.graveyard.remove(do.target)
    do.user.hand.append(do.target)
    do.say(f"{do.arena.card(do.target).name} returns to {do.who}'s hand.")


def _revive(do: Doing) -> None:
    assert isinstance(do.target, int)
    do.user.graveyard.remove(do.target)
    do.say(f"{do.arena.enter(do.user, do.target).name} returns to the field.")


def _peek(do: Doing) -> None:
    if do.arena.deal(do.user, 1):
        do.say(f"{do.who} takes the top card.")
        do.arena.queue.insert(0, Offer(do.user.id, do.offer.source, "may free-play", fleeting=True))
    else:
        do.say("the deck has no top card.")


def _free_play(do: Doing) -> None:
    if isinstance(do.target, int):
        do.arena.take_unseen(do.user, do.target, do.user.hand)
        cast(do.arena, do.user, do.target)


def _put_back(do: Doing) -> None:
    user = do.user
    if user.hand:
        number = do.target if isinstance(do.target, int) else user.hand[-1]
        user.hand.remove(number)
        user.deck.append(number)
        do.say(f"{do.who} puts a card under the deck.")


def _discard(do: Doing) -> None:
    do.arena.is_telling = True
    if isinstance(do.target, int):
        do.arena.take_unseen(do.user, do.target, do.user.hand)
        do.arena.bury(do.target)
        do.say(f"{do.who} discards {do.arena.card(do.target).name}.")


def _redraw(do: Doing) -> None:
    arena, user, size = do.arena, do.user, len(do.user.hand)
    arena.is_telling = True
    if arena.could_be_in(user, user.hand) == sorted(user.hand):
        for number in list(user.hand):
            _discard(Doing(arena, do.offer, do.step, number))
        arena.draw(user, size)
    else:  # real cards, which have to be named
        counts = [min(LARGEST_COUNT, size - n) for n in range(0, size, LARGEST_COUNT)]
        do.then(as_phrase([[Step(verb, n) for verb in ("discard", "draw") for n in counts]]))


def _tension(do: Doing) -> None:
    do.user.boosts.append(do.lasting(Boost("tension", do.step.count, source=do.offer.source)))
    do.say(f"{do.who}'s Tension is now {do.arena.tension(do.user)}.")


def _fumble(do: Doing) -> None:
    do.user.boosts.append(do.lasting(Boost(f"fumble {do.person.id}"), "until-next-turn"))
    do.say(f"{do.arena.name(do.person)} Fumbles. {do.who} names an action, to counter for free.")


def _steal(do: Doing) -> None:
    for each in do.cards:
        each.controller.field.remove(each.piece)
        # Mind Control's price is paid only by whoever cast it.
        each.piece.boosts = [boost for boost in each.piece.boosts if boost.what != "upkeep"]
        do.user.field.append(each.piece)
        do.say(f"{do.who} takes control of {each.name}.")


def _pick(do: Doing) -> None:
    do.say(f"{listed(each.name for each in do.cards) or 'nothing'} is picked.")


def _fight(do: Doing) -> None:
    arena = do.arena
    first = arena.placed(do.offer.same or do.offer.piece)
    others = [each for each in do.cards if each.id not in (one.id for one in first)]
    if first and others:
        one, other = battle.force_of(arena, first, False), battle.force_of(arena, others[:1], False)
        do.say(f"{one.shown} battles {other.shown}.")
        margin = battle.lead(arena, one, other)
        battle.decide(arena, one, other, margin >= 0, margin <= 0)


def _counter(do: Doing) -> None:
    if do.arena.move_against(do.user):
        do.arena.queue.clear()
        do.say(f"{do.arena.take_back().what} is countered.")


def _rescue(do: Doing) -> None:
    if fallen := do.offer.fallen:
        do.arena.raise_fallen(do.user, fallen)
        do.say(f"{do.arena.placed(fallen.id)[0].name} is saved.")
        do.arena.destroy(do.arena.placed(do.offer.piece))


def _remind(do: Doing) -> None:
    arena, name = do.arena, do.offer.source
    sheet = arena.sheet(do.user)
    cards = [each.card for each in arena.placed(do.offer.piece)]
    cards += [each.card for each in reversed(arena.duel.cards)]
    texts = (each.text for each in (*cards, *(sheet.staples if sheet else ())) if each.name == name)
    arena.remind(f"{name}: {plain(next(texts, '')) or 'do as the card says.'}")


STEPS: dict[str, Callable[[Doing], None]] = {
    "draw": _draw,
    "gain-life": _gain_life,
    "lose-life": _lose_life,
    "damage": _lose_life,
    "destroy": _destroy,
    "sacrifice": _sacrifice,
    "demand-sacrifice": _demand_sacrifice,
    "create": _create,
    "strengthen": _boost,
    "grant": _boost,
    "silence": _boost,
    "extra-attack": _boost,
    "extra-card": _extra_card,
    "extra-staple": _extra_staple,
    "search": _search,
    "search-ace": _search,
    "return": _return,
    "revive": _revive,
    "peek": _peek,
    "free-play": _free_play,
    "put-back": _put_back,
    "discard": _discard,
    "redraw": _redraw,
    "tension": _tension,
    "fumble": _fumble,
    "steal": _steal,
    "pick": _pick,
    "fight": _fight,
    "counter": _counter,
    "rescue": _rescue,
    "remind": _remind,
}
