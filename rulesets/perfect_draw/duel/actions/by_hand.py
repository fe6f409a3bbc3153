"""Recording what no effect covers: any card to any zone, any change to a card, any count."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import KnownOrNew, Number, Text
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.core.text import fold, listed
from rulesets.perfect_draw.cards.effects import HAS, parse
from rulesets.perfect_draw.cards.records import Strength
from rulesets.perfect_draw.duel.actions.arguments import (
    AnyDuelist,
    AnyPiece,
    pick_in_play,
    piece_option,
)
from rulesets.perfect_draw.duel.engine.actors import duelist_of, may_use_hand, reader_in
from rulesets.perfect_draw.duel.engine.editor import DuelEditor
from rulesets.perfect_draw.duel.engine.field import (
    strength_name,
    strength_rank,
    trait_names,
)
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.duel.engine.resolving import resolve_at
from rulesets.perfect_draw.duel.engine.turns import acting
from rulesets.perfect_draw.sheet.arguments import EFFECT, AnyKeyword
from rulesets.perfect_draw.state.duel import Boost, Duelist, Offer, Zone
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table

actions = Actions(page="duel")

MOST_ZONES = 20
_HIDDEN = ("hand", "deck", "top", "bottom")
_ZONES = ("field", "graveyard", *_HIDDEN)


@actions.action(key="f")
def effect(
    table: Table,
    play: Play[Player],
    effects: list[Annotated[str, EFFECT]],
    *,
    at: Annotated[AnyPiece, Asked("Target")] = "",
) -> None:
    """Carry out any effect by hand: effect draw 2, create weak blocker."""
    with acting(table, play) as editor:
        duelist = duelist_of(editor, play.actor)
        for each in map(parse, effects):
            play.need(each.moment != HAS, "To give a card a keyword, use: adjust CARD KEYWORD")
            play.need(each.moment == "played", f"By hand, it happens now: leave out {each.moment}.")
        editor.open_move("play", duelist, "The effect")
        editor.set_off([*map(parse, effects)], Offer(duelist.id, "By hand", ""))
        resolve_at(editor, at or None, "That effect")
        if not play.said:
            play.say(f"{editor.name(duelist)} sets off an effect.")


def _movable(scope: PerfectDrawScope) -> list[Option]:
    reader = DuelReader(scope.table)
    seat = scope.seat
    options = [piece_option(each, "", seat.acts_for(each.controller.id)) for each in reader.field()]
    for duelist in reader.duel.duelists:
        piles = {"graveyard": duelist.graveyard} | {each.name: each.cards for each in duelist.zones}
        if reader.person(duelist) is scope.actor and may_use_hand(seat, reader, duelist):
            piles["hand or deck"] = reader.unseen(duelist)
        options += [
            Option(
                n,
                reader.card(n).name,
                f"c{n + 1}",
                hint=f"{reader.name(duelist)}'s {where}",
                offered=seat.acts_for(duelist.id),
            )
            for where, pile in piles.items()
            for n in pile
        ]
    return options


def has_card_to_move(scope: PerfectDrawScope, duelist: Duelist) -> bool:
    has_unseen = duelist.hand or duelist.deck
    is_open = duelist.field or duelist.graveyard or any(each.cards for each in duelist.zones)
    return bool(is_open or (has_unseen and may_use_hand(scope.seat, reader_in(scope), duelist)))


def _zone_names(scope: PerfectDrawScope) -> list[str]:
    duelists = DuelReader(scope.table).duel.duelists
    return list(dict.fromkeys(zone.name for each in duelists for zone in each.zones))


def _zones(scope: PerfectDrawScope) -> list[Option]:
    return [Option(name, name) for name in (*_ZONES, *_zone_names(scope))]


def _is_real_and_unseen(scope: PerfectDrawScope) -> bool:
    reader = DuelReader(scope.table)
    return not scope.table.dealt and scope.given["card"] in reader.unseen(
        duelist_of(reader, scope.actor)
    )


@actions.action(key="m", secret="actor")
def move(
    table: Table,
    play: Play[Player],
    card: Annotated[str | int, pick_in_play("card", _movable)],
    zone: Annotated[str, KnownOrNew(known=_zones), Asked("To")],
    *,
    of: Annotated[
        AnyDuelist, Asked("Whose zone", when=lambda scope: scope.seat.runs_the_table)
    ] = "",
    deck: Annotated[bool, Asked("Take it from the deck", when=_is_real_and_unseen)] = False,
) -> None:
    """Put a card in any zone, even a new one, triggering nothing.

    of= is the zone's owner. An unseen real card comes from the hand, unless it goes there or you
    say deck.
    """
    with acting(table, play) as editor:
        zone = fold(zone) if fold(zone) in _ZONES else zone
        placed = next(iter(editor.placed(card)), None) if isinstance(card, str) else None
        number = placed.piece.card if placed else int(card)
        holder, was_hidden = placed.controller if placed else None, False
        if placed:
            editor.take_off_field(placed)
        else:
            holder, was_hidden = _take(editor, int(card), deck or zone == "hand")
        assert holder
        play.need_own(editor.person(holder))
        holder = editor.duelist(of) if of else holder
        play.need_own(editor.person(holder))
        name = placed.name if placed else editor.card(int(card)).name
        if placed and zone == "field":
            holder.field.append(placed.piece)
        elif number is None:
            play.say(f"{name} leaves the game, as tokens do.")
            return
        else:
            _put(editor, holder, number, zone)
        shown = "A card" if was_hidden and zone in _HIDDEN else name
        where = f"deck, at the {zone}" if zone in ("top", "bottom") else zone
        play.say(f"{shown} is moved to {editor.name(holder)}'s {where}.")


def _take(editor: DuelEditor, number: int, from_deck: bool) -> tuple[Duelist, bool]:
    """Take a card out of its zone. Return whose zone that was, and whether it was hidden."""
    for duelist in editor.duel.duelists:
        if number in editor.unseen(duelist):
            editor.take_unseen(duelist, number, duelist.deck if from_deck else duelist.hand)
            return duelist, True
        for pile in (duelist.graveyard, *(each.cards for each in duelist.zones)):
            if number in pile:
                pile.remove(number)
                return duelist, False
    raise AssertionError("every card is somewhere")


def _put(editor: DuelEditor, duelist: Duelist, number: int, zone: str) -> None:
    if zone == "field":
        editor.play.need(
            editor.card(number).type != "invocation", "An invocation never stays in play."
        )
        editor.enter(duelist, number)
        editor.queue.clear()
        return
    if zone not in _ZONES:
        _zone(editor, duelist, zone).cards.append(number)
        return
    editor.duel.cards[number].owner = duelist.id
    pile = {"hand": duelist.hand, "graveyard": duelist.graveyard}.get(zone, duelist.deck)
    pile.insert(0 if zone == "top" else len(pile), number)
    if zone == "deck":
        editor.shuffle(duelist)


def _zone(editor: DuelEditor, duelist: Duelist, name: str) -> Zone:
    zone = editor.zone(duelist, name)
    editor.play.need(
        len(duelist.zones) <= MOST_ZONES, f"A duelist has {MOST_ZONES} new zones at most."
    )
    return zone


@actions.action(label="Keep a count")
def tally(
    table: Table,
    play: Play[Player],
    change: Annotated[int, Number(-999, 999, "The change")],
    name: Annotated[
        str, KnownOrNew(known=lambda scope: [Option(n, n) for n in _zone_names(scope)])
    ],
) -> None:
    """Keep a count that a card asks for: tally 1 Doom."""
    with acting(table, play) as editor:
        duelist = duelist_of(editor, play.actor)
        zone = _zone(editor, duelist, name)
        zone.count = max(0, zone.count + change)
        play.say(f"{editor.name(duelist)}'s {zone.name} is at {zone.count}.")


def _counter_names(scope: PerfectDrawScope) -> list[Option]:
    names = (name for each in reader_in(scope).field() for name in each.piece.counters)
    return [Option(name, name) for name in dict.fromkeys(names) if name]


@actions.action("counters", label="Counters on a card")
def counters_(
    table: Table,
    play: Play[Player],
    card: AnyPiece,
    change: Annotated[int, Number(-99, 99, "The change"), Asked("How many more")] = 1,
    name: Annotated[str, Text(known=_counter_names), Asked("Their name")] = "",
) -> None:
    """Add or remove a card's counters: counters Golem -2 charge."""
    with acting(table, play) as editor:
        (placed,), name = editor.placed(card), fold(name)
        play.need_own(editor.person(placed.controller))
        play.say(editor.add_counters(placed, name, change))
        kinds = len(placed.piece.counters)
        play.need(kinds <= MOST_ZONES, f"A card has {MOST_ZONES} kinds of counter at most.")


@actions.action(key="g")
def adjust(
    table: Table,
    play: Play[Player],
    card: AnyPiece,
    strength: Strength | None = None,
    keywords: Annotated[list[AnyKeyword] | None, Asked("Keywords gained")] = None,
    *,
    without: Annotated[list[AnyKeyword] | None, Asked("Keywords lost")] = None,
    reset: Annotated[bool, Asked("As printed again")] = False,
    ready: Annotated[bool, Asked("Ready again")] = False,
) -> None:
    """Change a card's strength or keywords.

    reset restores the printed card, and ready lets it attack or be used again.
    """
    with acting(table, play) as editor:
        play.need(strength or keywords or without or reset or ready, "What changes?", "strength")
        (placed,) = editor.placed(card)
        play.need_own(editor.person(placed.controller))
        piece = placed.piece
        piece.boosts = [] if reset else piece.boosts
        if ready:
            piece.attacks, piece.used = 0, False
        if strength:
            piece.boosts.append(Boost("strength", strength_rank(strength)))
        piece.boosts += [Boost(f"no-{parse(each).first.trait}") for each in without or ()]
        for step in (parse(each).first for each in keywords or ()):
            piece.boosts += [Boost(f"no-{step.trait}"), Boost(step.trait, step.value)]
        (now,) = editor.placed(card)
        traits = f", with {listed(trait_names(now))}" if trait_names(now) else ""
        play.say(
            f"{now.name} is now {strength_name(now.rank)}{traits}{', and ready' if ready else ''}."
        )
