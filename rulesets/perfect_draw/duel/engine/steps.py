"""What each verb of the effect vocabulary does."""

from collections.abc import Callable

from msgspec import Struct, convert
from msgspec.structs import replace

from rulesets.core.text import counted, listed
from rulesets.perfect_draw.cards.content import fresh
from rulesets.perfect_draw.cards.effects import LARGEST_COUNT, Step, as_phrase, parse
from rulesets.perfect_draw.cards.records import STRENGTHS, Card
from rulesets.perfect_draw.cards.vocabulary import IN_THE_DECK, SPANS
from rulesets.perfect_draw.cards.wording import describe, plain, trait_name
from rulesets.perfect_draw.duel.engine import battle
from rulesets.perfect_draw.duel.engine.casting import cast
from rulesets.perfect_draw.duel.engine.choices import Target
from rulesets.perfect_draw.duel.engine.editor import MOST_ON_A_FIELD, DuelEditor
from rulesets.perfect_draw.duel.engine.field import (
    Placed,
    aimed_at,
    boost_from,
    strength_name,
    strength_rank,
)
from rulesets.perfect_draw.state.duel import Boost, Duelist, Offer, Span


class Doing(Struct):
    """One step of an effect, with its target settled."""

    editor: DuelEditor
    offer: Offer
    step: Step
    target: Target

    @property
    def user(self) -> Duelist:
        return self.editor.duelist(self.offer.owner)

    @property
    def who(self) -> str:
        return self.editor.name(self.user)

    @property
    def person(self) -> Duelist:
        return self.editor.duelist(self.target) if isinstance(self.target, str) else self.user

    @property
    def people(self) -> list[Duelist]:
        groups = {
            "opponents": self.editor.foes(self.user),
            "allies": self.editor.allies(self.user),
            "everyone": self.editor.standing,
        }
        return groups.get(self.step.target, [self.person])

    @property
    def cards(self) -> list[Placed]:
        if isinstance(self.target, str):
            return self.editor.placed(self.target)
        if self.step.target == "same":
            return self.editor.placed(self.offer.same)
        if self.step.target == "attackers" and self.offer.attackers:
            return self.editor.placed(*self.offer.attackers)
        return aimed_at(self.editor.field(), self.step, self.user, self.offer.piece)

    def say(self, text: str) -> None:
        source = self.offer.source
        is_about_itself = self.step.target == "self" and text.startswith(f"{source} ")
        self.editor.say(text if is_about_itself else f"{source}: {text}")

    def then(self, effect: str, owner: Duelist | None = None) -> None:
        later = Offer((owner or self.user).id, self.offer.source, effect, reach=self.offer.reach)
        self.editor.queue.insert(0, later)

    def lasting(self, boost: Boost, usual_span: str = "") -> Boost:
        """Ruling: a boost lasts, unless its effect names an end."""
        if span := self.step.span or usual_span:
            boost.span = convert(span, Span)
        if boost.span:
            boost.by = self.offer.piece if boost.span == "while-here" else self.user.id
            boost.turn = self.user.turns
        return boost


def _draw(do: Doing) -> None:
    for each in do.people:
        do.editor.draw(each, do.step.count)


def _gain_life(do: Doing) -> None:
    for each in do.people:
        do.editor.gain_life(each, do.step.count, do.offer.source)


def _lose_life(do: Doing) -> None:
    for each in do.people:
        do.editor.lose_life(each, do.step.count, do.offer.source)


def _destroy(do: Doing) -> None:
    strongest = strength_rank(do.step.strength or "strong")
    do.editor.destroy([each for each in do.cards if each.rank <= strongest])


def _sacrifice(do: Doing) -> None:
    if do.step.target == "self":
        do.editor.sacrificed.append(do.offer.piece)
    do.editor.destroy(do.cards, "sacrificed")


def _bury(do: Doing) -> None:
    """Ruling: a card that is sent to the graveyard is not destroyed."""
    for each in do.cards:
        do.editor.take_off_field(each)
        do.editor.trigger(each, "leaving")
        if each.piece.card is None:
            do.say(f"{each.name} leaves the game, as tokens do.")
        else:
            do.editor.bury(each.piece.card)
            do.say(f"{each.name} is sent to the graveyard.")


def _demand_sacrifice(do: Doing) -> None:
    for each in reversed(do.people):
        do.then("destroy my-card", each)


def _bounce(do: Doing) -> None:
    editor, gone = do.editor, do.offer.gone
    if do.step.target == "self" and gone and gone.card is not None:
        editor.owner_of(gone.card).graveyard.remove(gone.card)
        _to_hand(do, gone.card)
    for each in do.cards:
        editor.take_off_field(each)
        editor.trigger(each, "leaving")
        if each.piece.card is None:
            do.say(f"{each.name} leaves the game, as tokens do.")
        else:
            _to_hand(do, each.piece.card)


def _to_hand(do: Doing, number: int) -> None:
    owner = do.editor.owner_of(number)
    owner.hand.insert(0, number)  # the cards just drawn stay last
    do.say(f"{do.editor.card(number).name} returns to {do.editor.name(owner)}'s hand.")


def _rise(do: Doing) -> None:
    gone = do.offer.gone
    assert gone
    assert gone.card is not None
    do.editor.owner_of(gone.card).graveyard.remove(gone.card)
    do.say(f"{do.editor.enter(do.user, gone.card).name} returns to the field.")


def _create(do: Doing) -> None:
    step, rank = do.step, strength_rank(do.step.strength)
    name = step.name or f"{strength_name(rank)} {'item' if step.is_item else 'token'}"
    token = Card(name=name, type="item" if step.is_item else "warrior", effects=step.traits)
    token.strength = STRENGTHS[rank - 1]
    held = (parse(each).first for each in step.traits)
    traits = listed(trait_name(each.trait, each.value) for each in held)
    for person in do.people:
        count = max(0, min(step.count, MOST_ON_A_FIELD - len(person.field)))
        ids = [do.editor.enter(person, fresh(token)).id for _ in range(count)]
        made = counted(count, f"{name} token" if step.name else name)
        where = f" ({listed(ids)})" if ids else f", as a field holds {MOST_ON_A_FIELD}"
        do.say(f"{do.editor.name(person)} gets {made}{traits and f' with {traits}'}{where}.")


def _boost(do: Doing) -> None:
    step = do.step
    gained = {
        "strengthen": "is Strengthened",
        "weaken": "is weakened",
        "become": f"becomes {step.strength.capitalize()}",
        "silence": "loses its effects",
        "extra-attack": f"has {counted(step.count, 'more attack')} this turn",
    }.get(step.verb) or f"gains {trait_name(step.trait, step.value)}"
    for each in do.cards:
        each.piece.boosts.append(do.lasting(boost_from(step)))
        do.say(f"{each.name} {gained} {SPANS.get(step.span, '')}".strip() + ".")


def _equip(do: Doing) -> None:
    """Moving equipment ends the boosts that it gave to its last holder."""
    do.editor.expire(lambda boost: (boost.span, boost.by) == ("while-here", do.offer.piece))
    do.say(f"it is equipped to {listed(each.name for each in do.cards)}.")


def _change_counters(do: Doing) -> None:
    name, sign = do.step.name, 1 if do.step.verb == "add-counter" else -1
    for each in do.cards:
        do.say(do.editor.add_counters(each, name, sign * do.step.count))


def _extra_card(do: Doing) -> None:
    do.user.card_plays += do.step.count
    do.say(f"{counted(do.step.count, 'more card')} may be played.")


def _extra_staple(do: Doing) -> None:
    do.user.staple_plays += do.step.count
    do.say(f"{counted(do.step.count, 'more staple')} or invocation may be played.")


def _search(do: Doing) -> None:
    editor, user, wants_ace = do.editor, do.user, do.step.verb == "search-ace"
    editor.depends_on_hand(user)
    could_be = [
        n for n in editor.could_be_in(user, user.deck) if editor.card(n).ace or not wants_ace
    ]
    if could_be:
        number = do.target if isinstance(do.target, int) else could_be[0]
        editor.take_unseen(user, number, user.deck)
        user.hand.append(number)
        editor.shuffle(user)
    sought = IN_THE_DECK[do.step.target] if do.step.target else "a card"
    found = ("an Ace" if wants_ace else sought) if could_be or not editor.sheet(user) else "nothing"
    do.say(f"{do.who} takes {found} from the deck, and shuffles.")


def _look(do: Doing) -> None:
    editor, user, rest = do.editor, do.user, do.step.target
    if not editor.sheet(user):
        editor.remind(f"{do.offer.source}: {plain(describe([do.step.phrase]))}")
        return
    seen = min(do.step.count, len(user.deck))
    if not seen:
        do.say(f"{do.who}'s deck is empty.")
        return
    number = do.target if isinstance(do.target, int) else user.deck[0]
    editor.take_unseen(user, number, user.deck)
    user.hand.append(number)
    fate = {"rest-under": "go under the deck", "rest-shuffled": "are shuffled in"}.get(rest)
    fate = f" The rest {fate}." if fate and seen > 1 else ""
    do.say(f"{do.who} looks at the top {counted(seen, 'card')}, and takes one.{fate}")
    if rest == "rest-under":
        user.deck = user.deck[seen - 1 :] + user.deck[: seen - 1]
    elif rest == "rest-shuffled":
        editor.shuffle(user)
    elif seen > 1:
        do.then(f"mill {seen - 1}")


def _return(do: Doing) -> None:
    assert isinstance(do.target, int)
    do.user.graveyard.remove(do.target)
    do.user.hand.append(do.target)
    do.say(f"{do.editor.card(do.target).name} returns to {do.who}'s hand.")


def _revive(do: Doing) -> None:
    assert isinstance(do.target, int)
    do.user.graveyard.remove(do.target)
    do.say(f"{do.editor.enter(do.user, do.target).name} returns to the field.")


def _peek(do: Doing) -> None:
    if do.editor.deal(do.user, 1):
        do.say(f"{do.who} takes the top card.")
        do.editor.queue.insert(
            0, Offer(do.user.id, do.offer.source, "may free-play", fleeting=True)
        )
    else:
        do.say("the deck has no top card.")


def _free_play(do: Doing) -> None:
    if isinstance(do.target, int):
        do.editor.take_unseen(do.user, do.target, do.user.hand)
        cast(do.editor, do.user, do.target)


def _put_back(do: Doing) -> None:
    user = do.user
    if user.hand:
        number = do.target if isinstance(do.target, int) else user.hand[-1]
        user.hand.remove(number)
        user.deck.append(number)
        do.say(f"{do.who} puts a card under the deck.")


def _recycle(do: Doing) -> None:
    do.editor.recycle(do.user)
    do.say(f"{do.who} shuffles the graveyard into the deck.")


def _mill(do: Doing) -> None:
    editor, user = do.editor, do.user
    if not editor.sheet(user):
        do.say(f"{do.who} mills {counted(do.step.count, 'card')}.")
    elif not user.deck:
        do.say(f"{do.who}'s deck is empty.")
    else:
        number = do.target
        if isinstance(number, int):
            editor.take_unseen(user, number, user.deck)
        else:
            number = editor.play.chance.deal(user.deck)
        editor.bury(number)
        do.say(f"{do.who} mills {editor.card(number).name}.")


def _discard(do: Doing) -> None:
    if not do.editor.sheet(do.user) and do.target is None:
        do.say(f"{do.who} discards {counted(do.step.count, 'card')}.")
        return
    do.editor.depends_on_hand(do.user)
    if isinstance(do.target, int):
        do.editor.take_unseen(do.user, do.target, do.user.hand)
        do.editor.bury(do.target)
        do.say(f"{do.who} discards {do.editor.card(do.target).name}.")


def _redraw(do: Doing) -> None:
    editor, user, size = do.editor, do.user, len(do.user.hand)
    verbs = ("discard", "draw") if do.step.verb == "redraw" else ("discard",)
    editor.depends_on_hand(user)
    if editor.could_be_in(user, user.hand) == sorted(user.hand):
        for number in list(user.hand):
            _discard(Doing(editor, do.offer, do.step, number))
        if "draw" in verbs:
            editor.draw(user, size)
    else:  # real cards, which have to be named
        counts = [min(LARGEST_COUNT, size - n) for n in range(0, size, LARGEST_COUNT)]
        do.then(as_phrase([[Step(verb, n) for verb in verbs for n in counts]]))


def _tension(do: Doing) -> None:
    do.user.boosts.append(do.lasting(Boost("tension", do.step.count, source=do.offer.source)))
    do.say(f"{do.who}'s Tension is now {do.editor.tension(do.user)}.")


def _fumble(do: Doing) -> None:
    for each in do.people:
        do.user.boosts.append(do.lasting(Boost(f"fumble {each.id}"), "until-next-turn"))
        do.say(f"{do.editor.name(each)} Fumbles. {do.who} names an action, to counter for free.")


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
    editor = do.editor
    first = editor.placed(do.offer.same or do.offer.piece)
    others = [each for each in do.cards if each.id not in (one.id for one in first)]
    if first and others:
        one, other = (
            battle.force_of(editor, first, False),
            battle.force_of(editor, others[:1], False),
        )
        do.say(f"{one.shown} battles {other.shown}.")
        margin = battle.lead(editor, one, other)
        battle.decide(editor, one, other, margin >= 0, margin <= 0)


def _counter(do: Doing) -> None:
    if do.editor.move_against(do.user):
        do.editor.queue.clear()
        do.say(f"{do.editor.take_back().what} is countered.")


def _rescue(do: Doing) -> None:
    if fallen := do.offer.fallen:
        duel = do.editor.duel
        duel.offers = [each for each in duel.offers if each.fallen != fallen]
        do.editor.restore_rescued(do.user, fallen)
        do.say(f"{do.editor.placed(fallen.id)[0].name} is saved.")
        do.editor.destroy(do.editor.placed(do.offer.piece))


def _survive(do: Doing) -> None:
    if not do.user.life:
        do.user.life = 1
        do.say(f"{do.who} stays at 1 life.")


def _win(do: Doing) -> None:
    do.editor.won_by = do.editor.won_by or do.offer


def _remind(do: Doing) -> None:
    editor, name = do.editor, do.offer.source
    sheet = editor.sheet(do.user)
    cards = [each.card for each in editor.placed(do.offer.piece)]
    cards += [each.card for each in reversed(editor.duel.cards)]
    texts = (each.text for each in (*cards, *(sheet.staples if sheet else ())) if each.name == name)
    editor.remind(f"{name}: {plain(do.offer.text or next(texts, '')) or 'do as the card says.'}")
    if do.offer.is_last_chance and not sheet:  # or the duel would be over before it could be done
        editor.queue.append(replace(do.offer, effect="may survive", text=""))


STEPS: dict[str, Callable[[Doing], None]] = {
    "draw": _draw,
    "gain-life": _gain_life,
    "lose-life": _lose_life,
    "damage": _lose_life,
    "destroy": _destroy,
    "sacrifice": _sacrifice,
    "demand-sacrifice": _demand_sacrifice,
    "bury": _bury,
    "bounce": _bounce,
    "rise": _rise,
    "create": _create,
    "weaken": _boost,
    "become": _boost,
    "equip": _equip,
    "add-counter": _change_counters,
    "remove-counter": _change_counters,
    "recycle": _recycle,
    "mill": _mill,
    "discard-hand": _redraw,
    "survive": _survive,
    "win": _win,
    "at-least": lambda _: None,  # `choices` has already checked the test
    "fewer-than": lambda _: None,
    "strengthen": _boost,
    "grant": _boost,
    "silence": _boost,
    "extra-attack": _boost,
    "extra-card": _extra_card,
    "extra-staple": _extra_staple,
    "search": _search,
    "search-ace": _search,
    "look": _look,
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
