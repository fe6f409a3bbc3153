"""What a witch does with her turn."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Pick
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play, Request
from rulesets.core.actions.scope import Scope
from rulesets.core.text import fold
from rulesets.witches_revel.cards import (
    BOX,
    ShieldName,
    SpellName,
    StrikeName,
    WardName,
    mention_difference,
    spell_played,
    value_word,
    ward_played,
)
from rulesets.witches_revel.scoring import totals
from rulesets.witches_revel.state import Spell, SpellKind, Spot, Table, Ward, Witch
from rulesets.witches_revel.turns import (
    claim_turn,
    close_turn,
    end_round,
    end_turn,
    one_action,
    pass_ends_round,
)

actions = Actions()

LANE = Number(1, 4, "The lane")
Lane = Annotated[int, LANE]
_IF_NEW = "A remembered card needs only its name."
Power = Annotated[int | None, Number(0, 999, "Power"), Asked("Power", _IF_NEW)]
Resistance = Annotated[int | None, Number(0, 999, "Resistance"), Asked("Resistance", _IF_NEW)]
SpellValue = Annotated[int | None, Number(0, 999, "The value"), Asked(value_word, _IF_NEW)]
StrikeOrShield = Annotated[
    SpellKind,
    Pick(
        "kind of spell", [Option("strike", "strike", key="s"), Option("shield", "shield", key="h")]
    ),
    Asked("The new spell is a"),
]


def _is_lane_empty(scope: Scope[Table, Witch]) -> bool:
    return not scope.actor.spot(scope.given["lane"]).spells


def _only_spell_beside(scope: Scope[Table, Witch]) -> int | None:
    beside = [n for n in scope.actor.bare_lanes if abs(n - scope.given["lane"]) == 1]
    return beside[0] if len(beside) == 1 else None


_MOVED_FROM = Asked(
    "Moves over from lane", when=_is_lane_empty, default=_only_spell_beside, is_required=True
)
_STAYS = Asked(
    "Play on",
    "Otherwise this pass ends the round.",
    lambda scope: pass_ends_round(scope.table) and not scope.table.final_turn,
)


def _active_witch(scope: Scope[Table, Witch]) -> list[Witch]:
    return [scope.table.active]


@actions.action(key="s")
def strike(
    table: Table, play: Play[Witch], lane: Lane, power: Power = None, name: StrikeName = ""
) -> None:
    """Play a strike into a free lane, or over your shield. A known name brings its Power."""
    spell = spell_played(table, play, "strike", power, name)
    with one_action(table, play, spell.name) as witch:
        spot = witch.spot(lane)
        play.rule(not spot.has("strike"), f"{witch.name} already has a strike in lane {lane}.")
        witch.put(lane, Spot([spell]))
        replaced = "strike" if spot.has("strike") else "shield"
        over = f", discarding the {replaced}" if spot.spells else ""
        play.say(f"{witch.name} strikes lane {lane} for {spell.value}{_with(spell)}{over}.")
        mention_difference(table, play, spell)


@actions.action(key="h")
def shield(
    table: Table,
    play: Play[Witch],
    lane: Lane,
    resistance: Resistance = None,
    name: ShieldName = "",
) -> None:
    """Play a shield into a free lane. A known name brings its Resistance."""
    spell = spell_played(table, play, "shield", resistance, name)
    with one_action(table, play, spell.name) as witch:
        play.rule(
            not witch.spot(lane).spells,
            f"A shield needs a free spot, and {witch.name} has a spell in lane {lane}.",
        )
        witch.put(lane, Spot([spell]))
        play.say(f"{witch.name} shields lane {lane} for {spell.value}{_with(spell)}.")
        mention_difference(table, play, spell)


@actions.action(key="t")
def stitch(
    table: Table,
    play: Play[Witch],
    lane: Lane,
    kind: StrikeOrShield,
    value: SpellValue = None,
    name: SpellName = "",
    *,
    from_: Annotated[int | None, LANE, _MOVED_FROM] = None,
) -> None:
    """Stitch a spell onto yours in a lane. With from=, that spell moves over to the empty lane."""
    spell, origin = spell_played(table, play, kind, value, name), from_ or lane
    spot = play.actor.spot(origin)
    with one_action(table, play, spell.name, *spot.names) as witch:
        if from_ is None and any(each.spells for each in witch.lanes):
            play.need(spot.spells, f"Lane {lane} is empty. Say which lane it is from=.", "from")
        play.need(spot.spells, f"{witch.name} has no spell in lane {origin} to stitch with.")
        play.rule(not spot.is_stitched, "A stitched spell cannot be stitched again.")
        if origin != lane:
            play.rule(abs(origin - lane) == 1, f"Lanes {origin} and {lane} are not adjacent.")
            play.rule(not witch.spot(lane).spells, f"{witch.name}'s lane {lane} is not empty.")
        if table.rules.mixed_stitch == "never":
            play.rule(spot.has(kind), "By house rule, a strike and a shield do not stitch.")
        spot.spells.append(spell)
        witch.put(origin, Spot())
        witch.put(lane, spot)
        moved = f" from lane {origin}" if origin != lane else ""
        play.say(f"{witch.name} stitches lane {lane}{moved}{_with(spell)}: {totals(table, spot)}.")
        mention_difference(table, play, spell)


@actions.action(key="w", asks=True)
def ward(table: Table, play: Play[Witch], name: WardName = "") -> None:
    """Play a ward, once a round. It is lost for the game when the round ends."""
    name = name and ward_played(table, play, name)
    with one_action(table, play, name) as witch:
        play.rule(witch.ward is None, f"{witch.name}'s ward spot is taken.")
        play.rule(not witch.has_warded, f"{witch.name} has already played a ward this round.")
        if name:
            is_lost = any(fold(lost.name) == fold(name) for lost in witch.lost_wards)
            play.rule(not is_lost, f"{witch.name} has lost {name} for the rest of the game.")
        witch.ward, witch.has_warded = Ward(name), True
        play.say(f"{witch.name} plays {f'the ward {name}' if name else 'a ward'}.")


@actions.action(key="p")
def pass_(table: Table, play: Play[Witch], *, stay: Annotated[bool, _STAYS] = False) -> None:
    """Draw, discard and end the turn. Answering a pass with two lanes ends the round, unless you
    stay."""
    witch = claim_turn(table, play)
    play.need(not (stay and table.final_turn), "The round ends with the final turn: no staying.")
    play.say(f"{witch.name} passes{' and plays on' if stay else ''}.")
    table.turn = witch.id
    end_turn(table, play, passed=True, stay=stay)


actions.shortcut("P", Move(pass_, stay=True), "Pass, play on")


@actions.action(key="k", label="Keep open", who=_active_witch)
def keep(table: Table, play: Play[Witch]) -> None:
    """Keep this turn open after its action, to record what the card does. A card whose text is
    remembered does so by itself."""
    table.need_unfinished(play)
    play.need(not table.kept_open, "This turn is already being kept open.")
    table.kept_open = True
    play.say(f"{table.active.name}'s turn stays open for effects.")


@actions.action(key="f", label="Its effect")
def reopen(table: Table, play: Play[Witch]) -> None:
    """Go back into the turn just taken to record what its card does, even after a score."""
    play.need(not table.kept_open, "This turn is open already.")
    play.request = Request("precede", lines=["keep"], verbs=("strike", "shield", "stitch", "ward"))


@actions.action(key="space", label="End turn", who=_active_witch)
def end(table: Table, play: Play[Witch]) -> None:
    """End a turn that was kept open."""
    table.need_unfinished(play)
    witch = table.active
    play.rule(table.acted, f"{witch.name} must take an action or pass.")
    if table.final_turn:
        play.rule(not witch.stamina, "The final turn ends with a pass, or when Stamina runs out.")
    play.say(f"{witch.name} ends the turn.")
    end_turn(table, play)


@actions.action()
def recycle(table: Table, play: Play[Witch], name: WardName = "") -> None:
    """Discard a ward that recycles and draw, before your action. The turn goes on."""
    if known := BOX.find(table, name):
        play.rule(
            known.kind == "ward", f"Only a ward recycles, and {known.name} is a {known.kind}."
        )
    play.say(f"{claim_turn(table, play).name} recycles {name or 'a card'}.")


@actions.action(key="S")
def score(table: Table, play: Play[Witch]) -> None:
    """End the round now, by agreement."""
    table.need_unfinished(play)
    play.say("The witches agree to score.")
    if table.acted:
        close_turn(table, play)
    end_round(table, play)


def _with(spell: Spell) -> str:
    return f" with {spell.name}" if spell.name else ""
