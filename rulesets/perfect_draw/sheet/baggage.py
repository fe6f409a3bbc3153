"""Baggage, overcoming it, and the Turncoat's terrible things."""

import re
from collections.abc import Iterator
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Pick, Taken, Text, Words
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.common.actions import NewName, Sentence
from rulesets.core.table.state import LONGEST_TEXT, Player
from rulesets.core.text import counted, listed, sentence
from rulesets.perfect_draw.sheet.advancement import gain_advances, gain_xp
from rulesets.perfect_draw.sheet.arguments import OwnBaggage, character_in
from rulesets.perfect_draw.sheet.content import growth, rules_of
from rulesets.perfect_draw.state.character import Baggage, Character, Role, TerribleThing, brief
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table, sheet_of

actions = Actions(page="sheet")

ALL_CONDITIONS = 3
NEWFOUND_STRENGTH = 1


def _benefits(scope: PerfectDrawScope) -> Iterator[Option]:
    is_serious = getattr(scope.given.get("baggage"), "serious", False)
    for n, each in enumerate(growth().benefit, 1):
        hint = each.serious if is_serious else each.ordinary
        yield Option(n, each.name, str(n), hint=hint, key=str(n))


def _terrible_things(scope: PerfectDrawScope) -> Iterator[Option]:
    for n, each in enumerate(character_in(scope).past, 1):
        yield Option(each, brief(each.text), f"t{n}", hint=f"{each.person}, {each.role}")


BENEFIT = Pick("benefit", _benefits)
BaggageList = Annotated[list[OwnBaggage] | None, Asked("Baggage that bears on it")]


def add_baggage(play: Play[Player], character: Character, text: str, serious: bool = False) -> None:
    # An ability lost on a miss comes back when the next baggage taken is resolved.
    held = {each.locks for each in character.baggage}
    waiting = (a.id for a in character.abilities if a.spent and rules_of(a).returns == "baggage")
    locks = next((each for each in waiting if each not in held), "")
    character.baggage.append(Baggage(text, serious, locks))
    play.announce(
        f"{character.name} gains {'serious ' if serious else ''}baggage: {sentence(brief(text))}"
    )


def remove_baggage(play: Play[Player], character: Character, baggage: Baggage) -> None:
    character.baggage = [each for each in character.baggage if each is not baggage]
    if ability := character.ability(baggage.locks):
        ability.spent = False
        play.say(f"{ability.name} can be used again.")


def remind(table: Table, play: Play[Player], character: Character, ability: str, what: str) -> None:
    """Remind the other characters whose ability can answer what this one did."""
    if names := [
        each.name for each in table.present if each is not character and each.has(ability)
    ]:
        play.say(f"{listed(names)} may {what}.")


class _BaggageText(Text):
    """Baggage text. A last word "serious" is the flag, unless it completes the sentence."""

    _SENTENCE = re.compile(
        r"(?i)(.*(?:\b(?:am|is|are|was|were|be|been|being|becomes?|became|becoming|gets?|got"
        r"|getting|grows?|grew|looks?|seems?|sounds?|turns?|turned|very|too|so|not|never|always"
        r"|quite|more|most|less|really|dead|deadly|(?:some|any|no|every)thing|and|but|or)"
        r"|n't|'re|'m|\b(?:it|that|he|she)'s) serious)((?: serious)?)"
    )

    def known_length(self, words: Words, scope: PerfectDrawScope) -> int:
        is_whole = words[-1].casefold() == "serious" and self._SENTENCE.fullmatch(" ".join(words))
        return len(words) if is_whole else 0

    def take(self, words: Words, scope: PerfectDrawScope) -> Taken:
        whole = self.known_length(words, scope) and self._SENTENCE.fullmatch(" ".join(words))
        end = len(words) - bool(whole and whole[2])
        return super().take(words[:end], scope)[0], words[end:]


@actions.action(key="b")
def baggage(
    table: Table,
    play: Play[Player],
    text: Annotated[str, _BaggageText(LONGEST_TEXT), Asked("Baggage")],
    *,
    serious: bool = False,
) -> None:
    """Take on baggage: a problem, a flaw or an enemy."""
    character = sheet_of(table, play)
    add_baggage(play, character, text, serious)
    table.close_miss(character)
    remind(table, play, character, "share-the-pain", "Share the Pain")


@actions.action(label="Make serious or ordinary")
def serious(table: Table, play: Play[Player], baggage: OwnBaggage) -> None:
    """Make baggage serious, or ordinary again."""
    baggage.serious = not baggage.serious
    play.say(
        f"{brief(baggage.text)} is now {'serious' if baggage.serious else 'ordinary'} baggage."
    )


def _conditions_label(scope: PerfectDrawScope) -> str:
    is_serious = scope.given["baggage"].serious
    return f"Conditions that hold ({'all three must' if is_serious else 'at least one must'})"


def _benefit_label(scope: PerfectDrawScope) -> str:
    return f"Take {'two benefits' if most_benefits(character_in(scope)) > 1 else 'one benefit'}"


def _names_a_threat(scope: PerfectDrawScope) -> bool:
    return scope.given["baggage"].serious and NEWFOUND_STRENGTH in scope.given["benefit"]


_CONDITIONS = Asked(_conditions_label, about=f"{'. '.join(growth().conditions)}.", is_required=True)


@actions.action(label="Overcome Your Weakness")
def overcome(
    table: Table,
    play: Play[Player],
    baggage: OwnBaggage,
    *,
    conditions: Annotated[
        int | None, Number(0, ALL_CONDITIONS, "The conditions met"), _CONDITIONS
    ] = None,
    benefit: Annotated[
        list[Annotated[int, BENEFIT]] | None, Asked(_benefit_label, is_required=True)
    ] = None,
    threat: Annotated[Sentence, Asked("The threat", when=_names_a_threat)] = "",
) -> None:
    """Overcome Your Weakness: resolve baggage, for a benefit and XP.

    Serious baggage needs all three conditions; its first benefit lasts until you drop the threat.
    """
    character, benefits = sheet_of(table, play), sorted(set(benefit or ()))
    met = f"How many of these hold? {_CONDITIONS.about}"
    play.need(conditions is not None, met, "conditions")
    wanted = ALL_CONDITIONS if baggage.serious else 1
    sort = "Serious" if baggage.serious else "Ordinary"
    play.rule((conditions or 0) >= wanted, f"{sort} baggage needs {counted(wanted, 'condition')}.")
    play.need(benefits, "Which benefit do you take?", "benefit")
    play.need(len(benefits) == len(benefit or ()), "A benefit can be taken only once.")
    most = most_benefits(character)
    play.rule(len(benefits) <= most, f"{character.name} takes only {counted(most, 'benefit')}.")
    play.announce(f"{character.name} overcomes {sentence(brief(baggage.text))}")
    remove_baggage(play, character, baggage)
    for each in benefits:
        take_benefit(play, character, each, (threat or baggage.text) if baggage.serious else "")
    if baggage.serious:
        gain_advances(play, character, 1)
    else:
        gain_xp(play, character, 1)
    remind(table, play, character, "helping-hand", "activate Helping Hand, having helped")


def most_benefits(character: Character) -> int:
    return 1 + character.has("unholy-strength")


def take_benefit(play: Play[Player], character: Character, number: int, threat: str = "") -> None:
    """Take a benefit. With a `threat`, it is the version for serious baggage."""
    benefit = growth().benefit[number - 1]
    if number == NEWFOUND_STRENGTH and threat:
        character.threats.append(threat)
        play.say(f"+1 to every roll while {character.name} confronts {sentence(brief(threat))}")
        return
    if number == NEWFOUND_STRENGTH:
        character.forward += 1
    play.say(benefit.serious if threat else benefit.ordinary)


def _may_embrace(scope: PerfectDrawScope) -> bool:
    return character_in(scope).has("embracing-your-darkness")


@actions.action(label="List a terrible thing")
def terrible(
    table: Table,
    play: Play[Player],
    role: Annotated[Role, Asked("Someone else's part in it")],
    person: Annotated[NewName, Asked("Who", is_required=True)] = "",
    *,
    thing: Annotated[Sentence, Asked("What you did", is_required=True)] = "",
    embrace: Annotated[bool, Asked("Done just now", when=_may_embrace)] = False,
) -> None:
    """List a terrible thing from My Dark Past, with its victim or accomplice.

    embrace does it now, as serious baggage, for Embracing Your Darkness.
    """
    character = sheet_of(table, play)
    play.rule(character.has("my-dark-past"), f"{character.name} does not have My Dark Past.")
    play.need(person, f"Who was the {role}?", "person")
    play.need(thing, "What was the terrible thing?", "thing")
    table.close_miss(character)
    character.past.append(TerribleThing(thing, person, role))
    play.announce(
        f"{character.name} owns up, with {person} as the {role}: {sentence(brief(thing))}"
    )
    if embrace:
        why = f"{character.name} does not have Embracing Your Darkness."
        play.rule(_may_embrace(play.scope), why)
        add_baggage(play, character, thing, serious=True)


@actions.action()
def atone(
    table: Table,
    play: Play[Player],
    thing: Annotated[TerribleThing, Pick("terrible thing", _terrible_things)],
) -> None:
    """Cross off a terrible thing that has been put right, for 1 XP."""
    character = sheet_of(table, play)
    play.announce(f"{character.name} makes up for: {sentence(brief(thing.text))}")
    cross_off(play, character, thing)
    gain_xp(play, character, 1)


def cross_off(play: Play[Player], character: Character, thing: TerribleThing) -> None:
    character.past.remove(thing)
    if character.has("self-improvement"):
        play.say("Self Improvement: take a Recuperate option, while your enemies wait.")
