"""The small changes that every move and effect is made of: life, cards and the field."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from rulesets.core.actions.permissions import not_your_hand
from rulesets.core.actions.play import Play
from rulesets.core.errors import Forbidden
from rulesets.core.table.state import Player, copied
from rulesets.core.text import counted, named
from rulesets.perfect_draw.cards.effects import Effect, as_phrase
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.cards.wording import counters
from rulesets.perfect_draw.duel.engine.actors import may_use_hand
from rulesets.perfect_draw.duel.engine.field import Placed, change_counters, counters_on, names_of
from rulesets.perfect_draw.duel.engine.reader import LIFE, DuelReader, single_use
from rulesets.perfect_draw.sheet.baggage import add_baggage
from rulesets.perfect_draw.state.duel import (
    Attack,
    Boost,
    Duel,
    Duelist,
    Offer,
    OpenMove,
    OwnedCard,
    Piece,
    Position,
    Zone,
)
from rulesets.perfect_draw.state.table import Table

MOST_ON_A_FIELD = 40
MOST_REMINDERS = 12
_LETTERS = "abcdefghijkmpqrstuvxz"  # without those that mean yes, no or with, or look like digits
_PLAYED_MYSELF = "i-play-me"


def piece_id(count: int) -> str:
    """a, b, … and then aa, ab, …"""
    rounds, letter = divmod(count, len(_LETTERS))
    return (piece_id(rounds - 1) if rounds else "") + _LETTERS[letter]


def set_life(duel: Duel, duelist: Duelist, life: int) -> None:
    duelist.life = max(0, life)
    # Ruling: the life question ticks itself, and stays ticked.
    if _is_half_gone(duel, duelist) and "life" not in duelist.questions:
        duelist.questions.append("life")


def correct_life(duel: Duel, duelist: Duelist, life: int) -> None:
    """Set life as a correction, unticking the life question if the wrong number had ticked it."""
    if _is_half_gone(duel, duelist):
        duelist.questions = [each for each in duelist.questions if each != "life"]
    set_life(duel, duelist, life)


def _is_half_gone(duel: Duel, duelist: Duelist) -> bool:
    return 2 * duelist.life <= LIFE[duel.stakes]


def close_move(duel: Duel) -> None:
    """Make the latest move final: it can no longer be countered, blocked or rerolled."""
    duel.last = duel.roll = None
    duel.offers = [offer for offer in duel.offers if not offer.fleeting]
    for duelist in duel.duelists:
        duelist.just_drawn = 0


class DuelEditor(DuelReader):
    def __init__(self, table: Table, play: Play[Player]) -> None:
        super().__init__(table)
        self.play, self.say = play, play.say
        self.queue: list[Offer] = []
        """Effects that have been set off, and have yet to happen."""
        self.sacrificed: list[str] = []
        """Cards that have sacrificed themselves for their effect."""
        self.single_uses: list[Offer] = []
        """The once-a-duel effects that have been spent."""
        self.won_by: Offer | None = None
        """An effect that has won the duel."""
        self.is_hand_dependent = False
        """Whether what has been said depends on a dealt hand. If so, no preview may show it."""

    def is_blind_to(self, duelist: Duelist) -> bool:
        """Whether this is a preview in a window that must not learn their hand from it."""
        return self.table.dealt and self.play.is_blind_to(duelist.id)

    def need_hand_of(self, duelist: Duelist) -> None:
        """Refuse a seat that may not use this hand, in an action that only sometimes uses it."""
        if not may_use_hand(self.play.seat, self, duelist):
            raise Forbidden(not_your_hand(self.name(duelist)))

    def depends_on_hand(self, duelist: Duelist) -> None:
        """Note that what happens next depends on the cards in their hand."""
        self.is_hand_dependent = True
        is_anothers = self.play.maybe_actor is not self.person(duelist)
        self.play.has_revealed |= self.table.dealt and is_anothers

    def remind(self, text: str) -> None:
        self.say(f"Reminder: {text}")
        others = [each for each in self.duel.reminders if each != text[:1000]]
        self.duel.reminders = [*others, text[:1000]][-MOST_REMINDERS:]

    # Effects

    def set_off(self, effects: list[Effect], offer: Offer) -> None:
        for effect in effects:
            phrase = as_phrase(effect.choices, effect.is_optional)
            use = ""
            if effect.is_once_a_duel:
                pieces = (each.piece for each in self.placed(offer.piece))
                use = single_use(effect, next(pieces, offer.gone))
            self.queue.append(replace(offer, effect=phrase, text=effect.text, single_use=use))

    def trigger(self, placed: Placed, moment: str, same: str = "", foe: str = "") -> None:
        offer = placed.offer(same=same, foe=foe)
        offer.fleeting = moment in ("opponent-summons", "opponent-casts")
        offer.before_battle = moment in ("attacking", "attacked", "blocking", "opponent-attacks")
        offer.is_last_chance = moment == "last-life"
        if effects := placed.at(moment):
            offer.gone = copied(placed.piece, Piece) if moment in ("destroyed", "leaving") else None
            self.set_off(effects, offer)

    def alert_allies(self, warrior: Placed, moment: str, field: list[Placed] | None = None) -> None:
        for each in field or self.field():
            if each.controller is warrior.controller and each.id != warrior.id:
                self.trigger(each, moment, warrior.id)

    def alert_foes(
        self, duelist: Duelist, moment: str, same: str = "", field: list[Placed] | None = None
    ) -> None:
        for each in field or self.field():
            if each.controller.side != duelist.side:
                self.trigger(each, moment, same, duelist.id)

    # Life and Advantage

    def lose_life(self, duelist: Duelist, amount: int, why: str) -> None:
        before = duelist.life
        set_life(self.duel, duelist, before - amount)
        self.say(f"{why}: {self.name(duelist)}'s life {before} − {amount} = {duelist.life}.")
        if before and not duelist.life:
            for each in self.field(duelist):
                self.trigger(each, "last-life")

    def gain_life(self, duelist: Duelist, amount: int, why: str) -> None:
        duelist.life += amount
        sum_shown = f"{duelist.life - amount} + {amount} = {duelist.life}"
        self.say(f"{why}: {self.name(duelist)}'s life {sum_shown}.")
        for each in self.field(duelist) if amount else ():
            self.trigger(each, "life-gained")

    def spend_advantage(self, duelist: Duelist, cost: int = 1) -> None:
        name = self.name(duelist)
        if duelist.channelled:
            duelist.channelled = False
            self.say("Storm Conduit pays for it.")
            return
        self.play.rule(
            duelist.advantage >= cost,
            f"That costs {cost} Advantage; {name} has {duelist.advantage}.",
        )
        duelist.advantage = max(0, duelist.advantage - cost)
        self.say(f"{name} spends {cost} Advantage, leaving {duelist.advantage}.")

    # Hand and deck

    def add_card(self, owner: Duelist, card: Card) -> int:
        self.duel.cards.append(OwnedCard(owner.id, card))
        return len(self.duel.cards) - 1

    def shuffle(self, duelist: Duelist) -> None:
        if self.table.dealt:
            self.play.chance.shuffle(duelist.deck, duelist.id)

    def recycle(self, duelist: Duelist) -> None:
        duelist.deck, duelist.graveyard = duelist.deck + duelist.graveyard, []
        self.shuffle(duelist)

    def deal(self, duelist: Duelist, count: int) -> int:
        count = min(count, len(duelist.deck))
        for _ in range(count):
            top = self.play.chance.deal(duelist.deck) if self.table.dealt else duelist.deck.pop(0)
            duelist.hand.append(top)
        return count

    def draw(self, duelist: Duelist, count: int) -> None:
        drawn = self.deal(duelist, count) if self.sheet(duelist) else count
        duelist.just_drawn += drawn
        duelist.draws_missed += count - drawn
        short = ", as the deck has no more" if drawn < count else ""
        self.say(f"{self.name(duelist)} draws {counted(drawn, 'card')}{short}.")

    def take_unseen(self, duelist: Duelist, number: int, pile: list[int]) -> None:
        """Take a card from the hand or the deck. A real card is wherever the player found it."""
        other = duelist.deck if pile is duelist.hand else duelist.hand
        if number in pile:
            pile.remove(number)
        elif pile and (not self.table.dealt or self.is_blind_to(duelist)):
            other[other.index(number)] = pile.pop()
        else:
            other.remove(number)

    def zone(self, duelist: Duelist, name: str) -> Zone:
        found = named(duelist.zones, name)
        if found is None:
            duelist.zones.append(found := Zone(name))
        return found

    # The field

    def owner_of(self, number: int) -> Duelist:
        return self.duelist(self.duel.cards[number].owner)

    def bury(self, number: int) -> None:
        self.owner_of(number).graveyard.append(number)

    def enter(self, duelist: Duelist, card: int | Card) -> Placed:
        """Put a card, or a token, onto the field."""
        piece = Piece(piece_id(self.duel.pieces))
        self.duel.pieces += 1
        while self.placed(piece.id):  # only after a hand edit
            piece.id += _LETTERS[0]
        if isinstance(card, Card):
            piece.token = card
        else:
            piece.card = card
        duelist.field.append(piece)
        (placed,) = self.placed(piece.id)
        self.trigger(placed, "entering")
        if placed.is_warrior:
            self.alert_allies(placed, "ally-enters")
            self.alert_foes(duelist, "opponent-summons", placed.id)
        return placed

    def take_off_field(self, placed: Placed) -> None:
        """Take a card off the field, and end the boosts that lasted while it was there."""
        placed.controller.field.remove(placed.piece)
        self.expire(lambda boost: (boost.span, boost.by) == ("while-here", placed.id))

    def add_counters(self, placed: Placed, name: str, change: int) -> str:
        """Add or remove a card's counters, and return a sentence that says how many it has."""
        change_counters(placed.piece, name, change)
        if change > 0:
            self.trigger(placed, "counted")
        return f"{placed.name} has {counters(counters_on(placed.piece, name), name)}."

    def expire(self, has_ended: Callable[[Boost], bool]) -> None:
        for duelist in self.duel.duelists:
            for boosts in (duelist.boosts, *(piece.boosts for piece in duelist.field)):
                boosts[:] = [boost for boost in boosts if not has_ended(boost)]

    def destroy(self, cards: list[Placed], verb: str = "destroyed") -> None:
        if cards:
            self.say(f"{names_of(cards)} {'are' if len(cards) > 1 else 'is'} {verb}.")
        for placed in cards:
            self.take_off_field(placed)
            if placed.piece.card is not None:  # a token leaves the game
                self.bury(placed.piece.card)
                self._give_owner_baggage(placed.piece.card)
        left = self.field()
        for placed in cards:
            can_be_saved = (
                placed.is_warrior and verb == "destroyed" and self._offer_stand_ins(placed, left)
            )
            count = len(self.queue)
            self.trigger(placed, "destroyed")  # Ruling: a sacrifice sets it off too
            self.trigger(placed, "leaving")
            if placed.is_warrior:
                self.alert_allies(placed, "ally-destroyed", left)
            for offer in self.queue[count:] if can_be_saved else ():
                offer.fallen = copied(placed.piece, Piece)

    def _offer_stand_ins(self, fallen: Placed, field: list[Placed]) -> bool:
        own = (each for each in field if each.controller is fallen.controller)
        stand_ins = [each for each in own if "stand-in" in each.traits]
        for each in stand_ins:
            offer = each.offer("may rescue")
            offer.fleeting, offer.fallen = True, copied(fallen.piece, Piece)
            self.queue.append(offer)
        return bool(stand_ins)

    def _is_its_owner(self, number: int) -> bool:
        sheet = self.sheet(self.owner_of(number))
        return sheet is not None and self.card(number).name in sheet.picked("self")

    def _give_owner_baggage(self, number: int) -> None:
        owner = self.owner_of(number)
        sheet = self.sheet(owner)
        if sheet and self._is_its_owner(number) and _PLAYED_MYSELF not in owner.spent:
            owner.spent.append(_PLAYED_MYSELF)
            add_baggage(self.play, sheet, f"Destroyed as {self.card(number).name}")

    def take_back_baggage(self, owner: Duelist) -> None:
        """Remove the baggage from I Play... Me!, because the card was not destroyed after all."""
        if (sheet := self.sheet(owner)) and _PLAYED_MYSELF in owner.spent:
            owner.spent.remove(_PLAYED_MYSELF)
            texts = [f"Destroyed as {name}" for name in sheet.picked("self")]
            for each in [each for each in sheet.baggage if each.text in texts][-1:]:
                sheet.baggage.remove(each)

    def restore_rescued(self, duelist: Duelist, piece: Piece) -> None:
        if piece.card is not None:
            self.owner_of(piece.card).graveyard.remove(piece.card)
            if self._is_its_owner(piece.card):
                self.take_back_baggage(self.owner_of(piece.card))
        duelist.field.append(piece)

    # Taking a move back

    def position(self) -> Position:
        duel = self.duel
        now = Position(
            duelists=duel.duelists, clash=duel.clash, declared=duel.declared, offers=duel.offers
        )
        return copied(now, Position)

    def open_move(
        self,
        kind: Literal["play", "attack", "clash", "counter"],
        by: Duelist,
        what: str,
        attack: Attack | None = None,
        before: Position | None = None,
    ) -> OpenMove:
        """Open a move to answers, saving the position to restore if it is stopped.

        Call it when the move's costs are paid and nothing else is done.
        """
        before = before or self.position()
        self.duel.last = OpenMove(
            duelists=before.duelists,
            clash=before.clash,
            declared=before.declared,
            offers=before.offers,
            kind=kind,
            by=by.id,
            what=what,
            attack=attack,
        )
        return self.duel.last

    def keep_costs_paid(self, move: OpenMove) -> None:
        """If an effect is countered, its one use and a card that sacrificed itself stay gone."""
        if move.kind != "play" or move.clash:
            return
        then = {each.id: each for each in move.duelists}
        for offer in self.single_uses:
            if (
                move.what == f"The effect of {offer.source}"
                and offer.single_use not in then[offer.owner].spent
            ):
                then[offer.owner].spent.append(offer.single_use)
        for duelist in move.duelists:
            for piece in [each for each in duelist.field if each.id in self.sacrificed]:
                duelist.field.remove(piece)
                if piece.card is not None:
                    then[self.duel.cards[piece.card].owner].graveyard.append(piece.card)

    def take_back(self) -> OpenMove:
        """Return to before the latest move. Any `Duelist` or `Placed` found earlier is stale."""
        move = self.duel.last
        assert move
        for then in move.duelists:
            now = self.duelist(then.id)
            if _PLAYED_MYSELF not in then.spent:
                self.take_back_baggage(now)
            then.advantage, then.channelled = now.advantage, now.channelled
        duel = self.duel
        duel.duelists, duel.clash, duel.offers = move.duelists, move.clash, move.offers
        duel.declared, duel.last, duel.roll = move.declared, None, None
        return move
