"""What is next, in a line."""

from rulesets.core.cards.pack import JOKER, all_shown
from rulesets.core.text import capitalised, counted, listed
from rulesets.divergence import trumps, wording
from rulesets.divergence.plays import ranked_plays
from rulesets.divergence.state import STAT_SUITS, Character, Table


def of_table(table: Table, active: Character | None) -> str:
    """For those who run it, and so must know what anyone has still to do."""
    if active is None:
        return "Nobody is in the party. Add a character with: join NAME"
    others = (duties(table, each) for each in table.present if each is not active)
    return " ".join(filter(None, [of_character(table, active), *others]))


def of_referee(table: Table) -> str:
    if not table.present:
        return "Nobody is in the party."
    owed = [duties(table, each) for each in table.present]
    owed += [f"{each.name} is choosing a play." for each in table.present if each.draw]
    if table.combat:
        return " ".join(filter(None, [of_round(table), *owed]))
    building = [each.name for each in table.present if table.is_building(each)]
    idle = f"Still building a deck: {listed(building)}." if building else "The party is ready."
    return " ".join(filter(None, owed)) or idle


def of_player(table: Table, character: Character) -> str:
    """To the character's own player, whose screen lists the plays and the Trumps' moves."""
    if character.away:
        return "You are sitting out."
    if owed := _owed(table, character):
        return f"{capitalised(owed)}."
    if character.draw:
        return f"Choose a play for {wording.purpose(character, character.draw)}."
    if character.may_save_joker and JOKER in character.discard:
        return "Save your unplayed Joker, or skip the Trump and reshuffle."
    if character.offers:
        return f"Use {all_shown(character.offers)}, or Draw."
    if table.is_building(character):
        return missing(character)
    if table.combat:
        return (
            f"You {'have acted' if character.acted else 'have yet to act'} in round {table.round}."
        )
    return "You are ready to Draw."


def of_round(table: Table) -> str:
    waiting = [each.name for each in table.present if not each.acted]
    waiting += [each.name for each in table.standing_foes if not each.acted]
    who = f"Yet to act: {listed(waiting)}." if waiting else "Everyone has acted."
    is_won = table.foes and not table.standing_foes
    return f"Round {table.round}. {'Every foe is down.' if is_won else who}"


def of_character(table: Table, character: Character) -> str:
    name, owed = character.name, duties(table, character)
    if character.away:
        return f"{name} is sitting out."
    ready = f"{name} is ready to Draw{' in combat' if table.combat else ''}."
    if character.acted:
        ready = f"{name} has acted in round {table.round}."
    return " ".join(filter(None, [owed, _choice(table, character)])) or ready


def duties(table: Table, character: Character) -> str:
    """Empty if the character has nothing that must be done."""
    owed = _owed(table, character)
    return f"{character.name}: {owed}." if owed else ""


def _owed(table: Table, character: Character) -> str:
    owed = ["shuffle your discards in now"] if character.must_shuffle else []
    if character.owes_consequence:
        owed.append("record the Joker's consequence")
    if attackers := table.attackers_of(character):
        blows = listed(f"{each.name}'s" for each in attackers) + " blow"
        owed.append(f"take {blows}" + (" or tap Protection" if character.untapped else ""))
    return ", then ".join(owed)


def _choice(table: Table, character: Character) -> str:
    name, combos = character.name, table.rules.combos
    if character.draw:
        verbs = listed(["play", *(["redraw"] if character.points else []), "fold"], "or")
        drew = f"{name} drew for {wording.purpose(character, character.draw)}: {verbs}."
        return drew + "".join(
            f" Best is {all_shown(each.cards)}: {wording.verdict(character, each, combos)}."
            for each in ranked_plays(character, combos)[:1]
        )
    if character.may_save_joker and JOKER in character.discard:
        return f"{name} has a Joker unplayed: save it, or be done and reshuffle."
    if character.offers:
        verbs = listed(trumps.verbs_for(character.offers), "or")
        return f"{name} may {verbs} cards for {all_shown(character.offers)}, or Draw."
    return ""


def missing(character: Character) -> str:
    """What is still to do before the character is complete."""
    unset = [stat.title() for stat in STAT_SUITS if not character.score(stat)]
    left = character.swaps_left
    gaps = [f"set {'the stats' if len(unset) == 4 else listed(unset)}"] if unset else []
    if left > 0:
        gaps.append(f"make {counted(left, 'more swap' if character.swaps else 'swap')}")
    return f"Still to do: {' and '.join(gaps)}." if gaps else ""
