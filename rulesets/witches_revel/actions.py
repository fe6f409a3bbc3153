"""What a witch does with her turn."""

from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.moves import Move
from rulesets.core.actions.play import Play, Request
from rulesets.core.cards import piles
from rulesets.core.cards.questions import need_no_question
from rulesets.core.common.dealing import dealt_hand
from rulesets.witches_revel import changes
from rulesets.witches_revel.arguments import (
    LANE,
    Lane,
    Power,
    Resistance,
    ShieldName,
    SpellName,
    SpellValue,
    StrikeName,
    StrikeOrShield,
    WardName,
    mention_difference,
    spell_played,
    ward_played,
)
from rulesets.witches_revel.cards import BOX, has_text, recycles
from rulesets.witches_revel.events import Happening, happen, pending_events
from rulesets.witches_revel.in_play import CardsInPlay, follows_text
from rulesets.witches_revel.resolving import discard_task
from rulesets.witches_revel.scoring import totals
from rulesets.witches_revel.state import (
    HELD_STAGES,
    LANES,
    Place,
    Played,
    RevelScope,
    Spell,
    Spot,
    Table,
    Ward,
    Witch,
)
from rulesets.witches_revel.text.context import Costs
from rulesets.witches_revel.turns import (
    carry_on,
    claim_turn,
    close_turn,
    end_round,
    end_turn,
    one_action,
    pass_ends_round,
    pass_turn,
)

actions = Actions()


def _bare_beside(witch: Witch, lane: int) -> list[int]:
    return [n for n in witch.bare_lanes if abs(n - lane) == 1]


def _is_origin_unclear(scope: RevelScope) -> bool:
    witch, lane = scope.actor, scope.given["lane"]
    return not witch.spot(lane).spells and len(_bare_beside(witch, lane)) != 1


_MOVED_FROM = Asked("Moves over from lane", when=_is_origin_unclear, is_required=True)
_STAYS = Asked(
    "Play on",
    "Otherwise this pass ends the round.",
    lambda scope: pass_ends_round(scope.table) and not scope.table.final_turn,
)


def _active_witch(scope: RevelScope) -> list[Witch]:
    return [scope.table.active]


def _pay_for(table: Table, play: Play[Witch], name: str) -> None:
    """Take the card from her hand, and pay what it costs."""
    witch = play.actor
    if has_text(table, name) and follows_text(table, play):
        cards = CardsInPlay(table)
        for reason in cards.why_not_playable(witch, name):
            play.rule(False, reason)
        for resource, amount in cards.price(witch, name).items():
            changes.spend(play, witch, resource, min(amount, changes.held(witch, resource)))
        for costs in cards.traits([name], Costs):
            table.tasks += [discard_task(witch, costs.discards)] if costs.discards else []
    piles.take_from_hand(play, witch, name)


def _obey(table: Table, play: Play[Witch], reasons: Iterable[str]) -> None:
    """`reasons` are why card text forbids the move."""
    for reason in reasons:
        play.rule(not follows_text(table, play), reason)


def _obey_bans(table: Table, play: Play[Witch], lane: int, *deeds: str) -> None:
    if table.has_card_text:
        _obey(table, play, CardsInPlay(table).why_banned(play.actor, lane, *deeds))


def _put(table: Table, play: Play[Witch], lane: int, spot: Spot, origin: int = 0) -> None:
    """The last of the spot's spells is the one played. With an `origin`, it is a stitch."""
    witch, place, spell = play.actor, Place(play.actor.id, lane), spot.spells[-1]
    is_beside_own = any(witch.spot(n).spells for n in LANES if abs(n - lane) == 1)
    kinds: tuple[Happening, ...] = ("played", "stitched") if origin else ("played",)
    if witch.spot(lane).spells and origin != lane:
        kinds += ("replacing",)
        changes.discard(table, play, witch, place, "replaced")
    if origin:
        witch.put(origin, Spot())
        changes.update_places(table, {Place(witch.id, origin): place})
    witch.put(lane, spot)
    event = changes.spell_event(table, kinds, witch, place)
    event.is_beside_own = is_beside_own
    pending_events(play).append(event)
    _note_played(table, witch, Played(spell.kind, spell.name, place))


def _note_played(table: Table, witch: Witch, played: Played) -> None:
    if table.has_card_text:
        witch.played.append(played)


@actions.action(key="s", hand_of=dealt_hand)
def strike(
    table: Table, play: Play[Witch], lane: Lane, power: Power = None, name: StrikeName = ""
) -> None:
    """Play a strike into a free lane, or over your shield. A known card needs no number."""
    spell = spell_played(table, play, "strike", power, name)
    with one_action(table, play, spell.name) as witch:
        spot = witch.spot(lane)
        play.rule(not spot.has("strike"), f"{witch.name} already has a strike in lane {lane}.")
        if spot.names:
            _obey(table, play, CardsInPlay(table).why_not(spot.names, "replaced"))
        _obey_bans(table, play, lane, "strike")
        replaced = "strike" if spot.has("strike") else "shield"
        over = f", discarding the {replaced}" if spot.spells else ""
        play.say(f"{witch.name} strikes lane {lane} for {spell.value}{_with(spell)}{over}.")
        mention_difference(table, play, spell)
        _pay_for(table, play, spell.name)
        _put(table, play, lane, Spot([spell]))


@actions.action(key="h", hand_of=dealt_hand)
def shield(
    table: Table,
    play: Play[Witch],
    lane: Lane,
    resistance: Resistance = None,
    name: ShieldName = "",
) -> None:
    """Play a shield into a free lane. A known card needs no number."""
    spell = spell_played(table, play, "shield", resistance, name)
    with one_action(table, play, spell.name) as witch:
        play.rule(
            not witch.spot(lane).spells,
            f"A shield needs a free spot, and {witch.name} has a spell in lane {lane}.",
        )
        _obey_bans(table, play, lane, "shield")
        play.say(f"{witch.name} shields lane {lane} for {spell.value}{_with(spell)}.")
        mention_difference(table, play, spell)
        _pay_for(table, play, spell.name)
        _put(table, play, lane, Spot([spell]))


@actions.action(key="t", hand_of=dealt_hand)
def stitch(
    table: Table,
    play: Play[Witch],
    lane: Lane,
    kind: StrikeOrShield = None,
    value: SpellValue = None,
    name: SpellName = "",
    *,
    from_: Annotated[int | None, LANE, _MOVED_FROM] = None,
) -> None:
    """Stitch a spell onto yours, or into an empty lane beside it.

    If two spells could move there, from= says which.
    """
    spell = spell_played(table, play, kind, value, name)
    origin = from_ or _origin(table, play.actor, lane, spell)
    spot = play.actor.spot(origin)
    with one_action(table, play, spell.name, *spot.names) as witch:
        if from_ is None and any(each.spells for each in witch.lanes):
            unsaid = f"Lane {lane} is empty. Say which lane the other spell moves from, with from=."
            play.need(spot.spells, unsaid, "from")
        play.need(spot.spells, f"{witch.name} has no spell in lane {origin} to stitch with.")
        play.rule(not spot.is_stitched, "A stitched spell cannot be stitched again.")
        if origin != lane:
            play.rule(abs(origin - lane) == 1, f"Lanes {origin} and {lane} are not adjacent.")
            play.rule(not witch.spot(lane).spells, f"{witch.name}'s lane {lane} is not empty.")
        if table.rules.mixed_stitch == "never":
            play.rule(spot.has(spell.kind), "By house rule, a strike and a shield do not stitch.")
        if spell.name or spot.names:
            cards = CardsInPlay(table)
            _obey(table, play, cards.why_no_stitch(spell.name, spot.names, origin != lane))
        _obey_bans(table, play, lane, "stitch", spell.kind)
        stitched = replace(spot, spells=[*spot.spells, spell])
        moved = f" from lane {origin}" if origin != lane else ""
        numbers = totals(table, stitched)
        play.say(f"{witch.name} stitches lane {lane}{moved}{_with(spell)}: {numbers}.")
        mention_difference(table, play, spell)
        _pay_for(table, play, spell.name)
        _put(table, play, lane, stitched, origin)


def _origin(table: Table, witch: Witch, lane: int, spell: Spell) -> int:
    """The lane itself, unless it is empty and only one spell could move over."""
    beside = [] if witch.spot(lane).spells else _bare_beside(witch, lane)
    if len(beside) > 1:
        cards = CardsInPlay(table)
        beside = [
            n for n in beside if not any(cards.why_no_stitch(spell.name, witch.spot(n).names))
        ]
    return beside[0] if len(beside) == 1 else lane


@actions.action(key="w", asks=True, hand_of=dealt_hand)
def ward(table: Table, play: Play[Witch], name: WardName = "") -> None:
    """Play a ward, once a round. It is lost for the game when the round ends."""
    name = name and ward_played(table, play, name)
    with one_action(table, play, name) as witch:
        play.rule(witch.ward is None, f"{witch.name}'s ward spot is taken.")
        play.rule(not witch.has_warded, f"{witch.name} has already played a ward this round.")
        if name:
            play.rule(
                not witch.has_lost(name), f"{witch.name} has lost {name} for the rest of the game."
            )
        _obey_bans(table, play, 0, "ward")
        play.say(f"{witch.name} plays {f'the ward {name}' if name else 'a ward'}.")
        _pay_for(table, play, name)
        piles.discard(play, witch, witch.ward.name if witch.ward else "")
        witch.ward, witch.has_warded, place = Ward(name), True, Place(witch.id, 0)
        happen(play, "played", witch, place=place, cards=(name,), card_kinds=("ward",))
        _note_played(table, witch, Played("ward", name, place))


@actions.action(key="p")
def pass_(table: Table, play: Play[Witch], *, stay: Annotated[bool, _STAYS] = False) -> None:
    """Draw, discard and end the turn.

    Passing after a pass while winning two lanes ends the round, unless you stay.
    """
    witch = claim_turn(table, play)
    play.need(not (stay and table.final_turn), "The round ends with the final turn: no staying.")
    play.say(f"{witch.name} passes{' and plays on' if stay else ''}.")
    table.turn = witch.id
    pass_turn(table, play, stay)


actions.shortcut("P", Move(pass_, stay=True), "Pass, play on")


@actions.action(key="k", label="Keep open", who=_active_witch)
def keep(table: Table, play: Play[Witch]) -> None:
    """Keep this turn open after its action, to record an effect.

    A card with a reminder does this by itself.
    """
    table.need_unfinished(play)
    play.need(not table.kept_open, "This turn is already being kept open.")
    table.kept_open = True
    play.say(f"{table.active.name}'s turn stays open for effects.")


@actions.action(key="f", label="Its effect")
def reopen(table: Table, play: Play[Witch]) -> None:
    """Go back into the last turn to record an effect, even after a score."""
    play.need(not table.kept_open, "This turn is open already.")
    play.request = Request(
        "precede", lines=["keep"], verbs=("strike", "shield", "stitch", "ward", "choose")
    )


@actions.action(key="space", label="End turn", who=_active_witch)
def end(table: Table, play: Play[Witch]) -> None:
    """End a turn that was kept open."""
    need_no_question(table, play)
    witch, table.reminders = table.active, []
    if table.stage in HELD_STAGES:
        play.say("That is recorded.")
    else:
        play.rule(table.acted, f"{witch.name} must take an action or pass.")
        has_stamina = table.final_turn and witch.stamina
        play.rule(not has_stamina, "The final turn ends with a pass, or when Stamina runs out.")
        play.say(f"{witch.name} ends the turn.")
        end_turn(table, play)
    carry_on(table, play)


@actions.action(key="y", asks=True, hand_of=dealt_hand)
def recycle(table: Table, play: Play[Witch], name: WardName = "") -> None:
    """Discard a ward that recycles and draw, before your action."""
    if known := BOX.find(table, name):
        play.rule(
            known.kind == "ward", f"Only a ward recycles, and {known.name} is a {known.kind}."
        )
        _obey(table, play, [] if recycles(known) else [f"{known.name} does not recycle."])
    witch = claim_turn(table, play)
    play.say(f"{witch.name} recycles {name or 'a card'}.")
    piles.take_from_hand(play, witch, name)
    changes.draw(table, play, witch)
    piles.discard(play, witch, name)
    happen(play, "discarded a card", witch)
    happen(play, "recycled", witch, place=Place(witch.id, 0), cards=(name,), is_gone=True)
    carry_on(table, play)


@actions.action(key="S")
def score(table: Table, play: Play[Witch]) -> None:
    """End the round now, by agreement."""
    need_no_question(table, play)
    play.say("The witches agree to score.")
    table.reminders = []
    if table.acted or table.stage in ("passed", "ending"):
        close_turn(table, play)
    if table.stage not in ("scoring", "scored"):
        end_round(table, play)
    carry_on(table, play)


def _with(spell: Spell) -> str:
    return f" with {spell.name}" if spell.name else ""
