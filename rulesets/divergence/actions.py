"""A Draw, from turning up its cards to the play."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated

from msgspec.structs import replace

from rulesets.core.actions.action import NOT_ASKED, Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Many, Pick, Taken, Text, Words
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import JOKER, all_shown, is_face, read_card, shown
from rulesets.core.errors import Mismatch
from rulesets.core.table.state import LONGEST_TEXT
from rulesets.core.text import counted, named, nearest, quoted, unaccented
from rulesets.divergence import piles, trumps, wording
from rulesets.divergence.arguments import (
    DRAWN,
    LEVEL,
    MAGICS,
    OFF_THE_DECK,
    AnyFoe,
    AnyStat,
    TurnedUp,
    arcana,
    card_among,
    real_cards,
    size_of,
    skills,
    weapons,
)
from rulesets.divergence.plays import is_obvious, ranked_plays, result_of, shape_of, terms_of
from rulesets.divergence.state import (
    MOST_DRAWN,
    MOST_HELD,
    Arcanum,
    Character,
    DivergenceScope,
    Draw,
    EndedDraw,
    Magic,
    Result,
    Skill,
    Stat,
    Table,
    Weapon,
    without,
)

actions = Actions(page="play")


class _Size(Pick):
    """A skill or, where the app deals, a number. Real cards may come in its place."""

    def take(self, words: Words, scope: DivergenceScope) -> Taken:
        if not read_card(words[0]):
            with suppress(Mismatch):
                return super().take(words, scope)
        whose = f"{scope.actor.name}'s" if scope.actor else "the"
        other = f"a number of cards up to {MOST_DRAWN}" if scope.table.dealt else "a card"
        way_out = nearest(words[0], (each.label for each in skills(scope)))
        way_out = way_out or ("" if scope.table.dealt else " Type cards as 7h, 10s, qd or jk.")
        raise Mismatch(f"{quoted(words[0])} is not one of {whose} skills, or {other}.{way_out}")

    def is_whole(self, typed: str, scope: DivergenceScope) -> bool:
        is_value = DRAWN.is_whole(typed, scope) if scope.table.dealt else read_card(typed)
        return bool(is_value) and not begins_a_skill(typed, scope)


def _sizes(scope: DivergenceScope) -> Iterator[Option]:
    yield from skills(scope)
    yield from DRAWN.options(scope) if scope.table.dealt else ()


def begins_a_skill(typed: str, scope: DivergenceScope) -> bool:
    """The Ace of Clubs may be on its way to Acrobatics."""
    return any(unaccented(each.label).startswith(unaccented(typed)) for each in skills(scope))


def _last_attacks_stat(scope: DivergenceScope) -> Stat | None:
    last = scope.actor.last if scope.actor else None
    return last.draw.stat if last and last.draw.is_attack else None


def _last_attacks_skill(scope: DivergenceScope) -> Skill | None:
    """For another attack with the same stat."""
    character, given = scope.actor, scope.given
    if not (character and character.last and given.keys() & {"at", "with_"}):
        return None
    is_same = given.get("stat") == _last_attacks_stat(scope)
    return named(character.skills, character.last.draw.skill) if is_same else None


def _usual_weapon(scope: DivergenceScope) -> Weapon | None:
    """For a Draw at a foe: that of the last attack, or else the first on the sheet."""
    character = scope.actor
    if not (character and character.weapons and "at" in scope.given):
        return None
    last = character.last and character.last.draw.weapon
    return (named(character.weapons, last.name) if last else None) or character.weapons[0]


def _cards_due(scope: DivergenceScope) -> str:
    skill = scope.given.get("skill")
    return f"{counted(size_of(skill), 'card')} drawn" if skill else "Cards drawn"


def _powers(scope: DivergenceScope) -> Iterator[Option]:
    yield from arcana(scope)
    yield from MAGICS


def _joining_word(scope: DivergenceScope) -> list[Option]:
    return [Option("for", "for", key="f", offered=not scope.table.dealt)]


class _Replacements(Many):
    """The cards after the word `for`, which a form does not ask for."""

    def options(self, scope: DivergenceScope) -> Sequence[Option]:
        return super().options(scope) if "for_" in scope.given else ()

    def write(self, value: list[str], scope: DivergenceScope) -> str:
        return self.write_answer(" ".join(value), scope)

    def write_answer(self, text: str, scope: DivergenceScope) -> str:
        return text.strip() if "for_" in scope.given else f"for {text.strip()}"


Power = Annotated[
    Arcanum | Magic, Pick("magic", _powers), Asked("Arcana", "Only if the Draw is for one.")
]
Playable = Annotated[str, card_among(lambda each: each.hand + each.saved)]
InHand = Annotated[str, card_among(lambda each: each.hand)]
Redrawn = Annotated[list[str], _Replacements(OFF_THE_DECK), real_cards("Cards drawn")]


def _draw_of(scope: DivergenceScope) -> Draw:
    """As far as the arguments go."""
    given = scope.given
    skill, foe, power = given.get("skill"), given.get("at"), given.get("arcana")
    made = Draw(given["stat"], weapon=given.get("with_"), foe=foe.name if foe else "")
    made.combat = given.get("combat", False) or scope.table.combat or made.is_attack
    made.skill = skill.name if isinstance(skill, Skill) else ""
    if power:
        known = power if isinstance(power, Arcanum) else Arcanum("", power, 1)
        level = LEVEL.after(given.get("level"), known.level, scope)
        made.arcanum = Arcanum(known.name, known.magic, level)
    return made


def as_if_drawn(scope: DivergenceScope) -> Character | None:
    """Whoever acts, holding the cards that a `draw` line has named so far."""
    character, given = scope.actor, scope.given
    if character is None or character.draw or "cards" not in given:
        return None
    hand = character.hand + given["cards"]
    if len(hand) + len(character.saved) > MOST_HELD:
        return None
    drawing: Character = replace(character, hand=hand, draw=_draw_of(scope))
    return drawing


@actions.action()
def draw(
    table: Table,
    play: Play[Character],
    stat: Annotated[AnyStat, Asked("Stat", default=_last_attacks_stat)],
    skill: Annotated[
        Skill | int | None,
        _Size("skill", _sizes),
        Asked(
            lambda scope: "Skill, or how many" if scope.table.dealt else "Skill",
            default=_last_attacks_skill,
        ),
    ] = None,
    cards: Annotated[list[TurnedUp] | None, real_cards(_cards_due)] = None,
    *,
    with_: Annotated[
        Weapon | None, Pick("weapon", weapons), Asked("Weapon", default=_usual_weapon)
    ] = None,
    at: Annotated[AnyFoe | None, Asked("Foe attacked")] = None,
    combat: Annotated[bool, Asked("In combat", when=lambda scope: not scope.table.combat)] = False,
    arcana: Power | None = None,
    level: Annotated[
        int | str | None,
        LEVEL,
        Asked("Level", "Before a suit match.", when=lambda scope: "arcana" in scope.given),
    ] = None,
    best: Annotated[bool, Asked("Best play at once")] = False,
    quick: Annotated[bool, NOT_ASKED] = False,
) -> None:
    """Make a Draw against a stat.

    with= and at= make it an attack, and arcana= names a magic or an Arcanum. best makes the best
    play; quick does so only if there is no choice.
    """
    character = play.actor
    due = min(size_of(skill or 0), piles.drawable(character))
    play.need(cards or piles.drawable(character), f"{character.name} has no cards left to draw.")
    if table.dealt:
        play.need(cards or skill, "Name a skill, or how many cards.", "skill")
    else:
        wanted = counted(due, "card") if skill else "cards"
        play.need(cards, f"Name the {wanted} that you drew.", "cards")
    play.need(arcana or not level, "Only Arcana have a level. Name the magic.", "arcana")
    piles.check_no_draw(play)
    if character.draw:
        _discard_hand(play)
    piles.begin_turning_up(table, play)
    drawn = piles.turn_up(table, play, cards or [], size_of(skill or 0))
    if cards and isinstance(skill, Skill):
        size = f"{skill.name} draws {counted(due, 'card')}, not {len(cards)}."
        play.rule(len(cards) == due, size)
    if at:
        play.rule(at.health, f"{at.name} is down already.")
    piles.put(table, play, drawn, "hand")
    character.draw, character.owes_consequence = _draw_of(play.scope), False
    purpose = wording.purpose(character, character.draw)
    play.say(f"{character.name} draws {all_shown(drawn)} for {purpose}.")
    if best or (quick and is_obvious(character, ranked_plays(character, table.rules.combos))):
        play_(table, play)


@actions.action()
def play_(
    table: Table,
    play: Play[Character],
    cards: Annotated[
        list[Playable] | None, Asked("Cards played", "If this is empty, the best play.")
    ] = None,
) -> None:
    """Play one card, a straight or a group, and end the Draw. With no cards, make the best play."""
    character, combos = play.actor, table.rules.combos
    _open_draw(play)
    if not cards:
        ranked = ranked_plays(character, combos)
        play.need(ranked, f"{character.name} has no card to play. End the Draw with: fold")
        cards = play.chance.best_of([" ".join(each.cards) for each in ranked]).split()
    piles.take(play, cards, "hand", "saved")
    play.rule(shape_of(cards, combos), wording.why_no_combination(cards, combos))
    _end_draw(table, play, cards)


@actions.action(key="z")
def fold(table: Table, play: Play[Character]) -> None:
    """End the Draw as a failure, playing nothing."""
    _end_draw(table, play, [])


def _end_draw(table: Table, play: Play[Character], cards: list[str]) -> None:
    character, combos = play.actor, table.rules.combos
    made = _open_draw(play)
    terms = terms_of(character, made)
    table.last = result = result_of(cards, terms, combos)
    character.points += result.points
    tell = play.announce if JOKER in cards else play.say
    tell(f"{character.name} {wording.played(result, terms.stat, combos)}")
    if made.is_attack:
        _strike(table, play, made, result)
    character.last, character.owes_consequence = EndedDraw(made, result), JOKER in cards
    character.acted = table.combat
    character.offers = [card for card in cards if is_face(card)]
    for face in character.offers:
        play.say(f"{shown(face)}: {trumps.text_of(character, face)}")
    character.unplayed = list(character.hand) if character.offers else []
    character.discard += cards
    _discard_hand(play)
    piles.settle(table, play)


def _strike(table: Table, play: Play[Character], attack: Draw, result: Result) -> None:
    foe, weapon = named(table.foes, attack.foe), attack.weapon
    if not result.success:
        play.say(f"{attack.foe} is not hit." if attack.foe else "The attack misses.")
        return
    result.damage = (weapon.trauma if weapon else 0) + result.extra
    base = f"{weapon.name} {weapon.trauma}" if weapon else "No weapon"
    sums = f"{base} + {result.extra} extra = {result.damage} Trauma"
    if foe is None:
        play.say(f"{sums}.")
        return
    foe.health = max(0, foe.health - result.damage)
    if foe.health:
        play.say(f"{sums}: {foe.name} has {foe.health} of {foe.full_health} health left.")
    else:
        foe.target = ""
        play.announce(f"{sums}: {foe.name} is down.")


def _discard_hand(play: Play[Character]) -> None:
    character = play.actor
    character.discard += character.hand
    character.hand, character.draw = [], None


def _open_draw(play: Play[Character]) -> Draw:
    way_out = "Make one with: draw STAT …"
    return play.need(play.actor.draw, f"{play.actor.name} has no Draw in hand. {way_out}")


@actions.action(key="x")
def redraw(
    table: Table,
    play: Play[Character],
    cards: Annotated[list[InHand], Asked("Cards to discard")],
    for_: Annotated[str, Pick("word", _joining_word), NOT_ASKED] = "",
    new: Redrawn | None = None,
) -> None:
    """Spend a Divergence Point to discard cards and draw as many: redraw 9c for as."""
    character = play.actor
    _open_draw(play)
    cost = table.rules.redraw_cost(len(cards))
    play.rule(
        character.points >= cost,
        f"That redraw costs {counted(cost, 'Point')}, and {character.name} has {character.points}.",
    )
    play.need(new or table.dealt, "Type for, and then the cards that you drew.", "for")
    if new:
        play.rule(len(new) == len(cards), f"Draw as many cards as you discard: {len(cards)}.")
    else:
        play.need(len(cards) <= piles.drawable(character), "Too few cards are left to draw.")
    # The old cards are set aside, so that a deck that runs out cannot bring them straight back.
    given_up = piles.take(play, cards, "hand")
    character.hand += given_up
    drawn = piles.turn_up(table, play, new or [], len(cards))
    play.need(not without(given_up, character.hand), "A card cannot replace itself.")
    character.discard += piles.take(play, given_up, "hand")
    piles.put(table, play, drawn, "hand")
    character.points = max(0, character.points - cost)
    play.say(
        f"{character.name} redraws {all_shown(cards)} for {all_shown(drawn)}, "
        f"leaving {counted(character.points, 'Point')}."
    )


@actions.action(key="y", label="Shuffled")
def shuffled(table: Table, play: Play[Character]) -> None:
    """Confirm that you shuffled your real cards after a Joker. Your next Draw confirms it too."""
    play.need(play.actor.must_shuffle, f"{play.actor.name} has no shuffle to make.")
    play.actor.must_shuffle = False
    play.say(f"{play.actor.name} has shuffled, and has {len(play.actor.deck)} cards in the deck.")


@actions.action(key="J", asks=True)
def consequence(
    table: Table,
    play: Play[Character],
    text: Annotated[
        str, Text(LONGEST_TEXT), Asked("What goes wrong", "The GM says. It may be left empty.")
    ] = "",
) -> None:
    """Write a Joker's consequence in the journal, or give no text to skip it."""
    character = play.actor
    play.need(text or character.owes_consequence, f"{character.name} owes no consequence.")
    character.owes_consequence = False
    if text:
        play.announce(f"The consequence of {character.name}'s Joker: {text}")
    else:
        play.say(f"The consequence of {character.name}'s Joker is settled aloud.")
