"""A Draw, from turning up its cards to the play."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Depends, Either, Kind, Many, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import JOKER, PlayingCard, all_shown, is_face, shown
from rulesets.core.text import counted
from rulesets.divergence import piles, trumps, wording
from rulesets.divergence.arguments import (
    DRAWN,
    LEVEL,
    MAGICS,
    AnyStat,
    CharacterScope,
    TurnedUp,
    arcana,
    card_among,
    real_cards,
    skills,
    to_turn_up,
)
from rulesets.divergence.plays import ranked_plays, result_of, shape_of, terms_of
from rulesets.divergence.state import (
    MOST_HELD,
    Arcanum,
    Character,
    Draw,
    Magic,
    Skill,
    Stat,
    Table,
    without,
)

actions = Actions(page="play")


def _size(scope: CharacterScope) -> Kind:
    is_asked = scope.table.dealt and "cards" not in scope.given
    return Either(DRAWN, Pick("skill", skills)) if is_asked else Pick("card", ())


def _powers(scope: CharacterScope) -> Iterator[Option]:
    yield from arcana(scope)
    yield from MAGICS


def _joining_word(scope: CharacterScope) -> list[Option]:
    return [Option("for", "for", key="f", offered=not scope.table.dealt)]


class _Replacements(Many):
    """The cards after the word `for`, which a form does not ask for."""

    def options(self, scope: CharacterScope) -> Sequence[Option]:
        return super().options(scope) if "for_" in scope.given else ()

    def write(self, value: list[str], scope: CharacterScope) -> str:
        return self.write_answer(" ".join(value), scope)

    def write_answer(self, text: str, scope: CharacterScope) -> str:
        return text.strip() if "for_" in scope.given else f"for {text.strip()}"


def _combat_switched(scope: CharacterScope) -> str:
    return "off" if scope.table.combat else "on"


_COMBAT = [Option("on", "on", title="Start it"), Option("off", "off", title="End it")]
Power = Annotated[
    Arcanum | Magic, Pick("magic", _powers), Asked("Arcana", "Only if the Draw is for one.")
]
Playable = Annotated[str, card_among(lambda each: each.hand + each.saved)]
InHand = Annotated[str, card_among(lambda each: each.hand)]
Redrawn = Annotated[list[str], _Replacements(PlayingCard(to_turn_up)), real_cards("Cards drawn")]


def _draw_for(
    scope: CharacterScope,
    stat: Stat,
    combat: bool,
    power: Arcanum | Magic | None,
    level: int | str | None,
) -> Draw:
    combat = combat or scope.table.combat
    if power is None:
        return Draw(stat, combat)
    known = power if isinstance(power, Arcanum) else Arcanum("", power, 1)
    arcanum = Arcanum(known.name, known.magic, LEVEL.after(level, known.level, scope))
    return Draw(stat, combat, arcanum)


def as_if_drawn(scope: CharacterScope) -> Character | None:
    """Whoever acts, holding the cards that a `draw` line has named so far."""
    character, given = scope.actor, scope.given
    if character is None or character.draw or "cards" not in given:
        return None
    hand = character.hand + given["cards"]
    if len(hand) + len(character.saved) > MOST_HELD:
        return None
    options = given.get("combat", False), given.get("arcana"), given.get("level")
    made = _draw_for(scope, given["stat"], *options)
    drawing: Character = replace(character, hand=hand, draw=made)
    return drawing


@actions.action()
def draw(
    table: Table,
    play: Play[Character],
    stat: AnyStat,
    cards: Annotated[list[TurnedUp] | None, real_cards("Cards drawn")] = None,
    skill: Annotated[
        Skill | int | None,
        Depends(_size),
        Asked(
            "Skill, or how many",
            "One of your skills, or a number of cards.",
            when=lambda scope: scope.table.dealt,
            is_required=True,
        ),
    ] = None,
    *,
    combat: Annotated[bool, Asked("In combat", when=lambda scope: not scope.table.combat)] = False,
    arcana: Power | None = None,
    level: Annotated[
        int | str | None,
        LEVEL,
        Asked("Level", "Before a suit match.", when=lambda scope: "arcana" in scope.given),
    ] = None,
    best: Annotated[bool, Asked("Best play at once")] = False,
) -> None:
    """Make a Draw against a stat. Name the cards or, in a dealt campaign, a skill or how many.

    arcana= names the magic or one of your Arcana. With best, the best play is made at once.
    """
    character = play.actor
    wanted = "a skill, or how many cards" if table.dealt else "the cards that you drew"
    play.need(cards or skill, f"Name {wanted}.", "cards")
    play.need(arcana or not level, "Only Arcana have a level. Name the magic.", "arcana")
    piles.hold_to_present(play)
    play.rule(not character.draw, f"{character.name} has a Draw to finish first: play or fold.")
    if character.draw:
        _discard_hand(play)
    piles.let_trumps_lapse(table, play)
    count = skill.cards if isinstance(skill, Skill) else skill or 0
    play.need(cards or piles.drawable(character), f"{character.name} has no cards left to draw.")
    drawn = piles.turn_up(table, play, cards or [], count)
    piles.put(table, play, drawn, "hand")
    character.draw = _draw_for(play.scope, stat, combat, arcana, level)
    purpose = wording.purpose(character, character.draw)
    play.say(f"{character.name} draws {all_shown(drawn)} for {purpose}.")
    if best:
        play_(table, play)


@actions.action()
def play_(
    table: Table,
    play: Play[Character],
    cards: Annotated[
        list[Playable] | None, Asked("Cards played", "If this is empty, the best play.")
    ] = None,
) -> None:
    """Play one card, a straight or a group, and end the Draw. With no cards, the best play."""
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
    terms = terms_of(character, _open_draw(play))
    table.last = result = result_of(cards, terms, combos)
    character.points += result.points
    tell = play.announce if JOKER in cards else play.say
    tell(f"{character.name} {wording.played(result, terms.stat, combos)}")
    character.offers = [card for card in cards if is_face(card)]
    for face in character.offers:
        play.say(f"{shown(face)}: {trumps.text_of(character, face)}")
    character.unplayed = list(character.hand) if character.offers else []
    character.discard += cards
    _discard_hand(play)
    piles.settle(table, play)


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
    for_: Annotated[str, Pick("word", _joining_word), Asked(when=lambda _: False)] = "",
    new: Redrawn | None = None,
) -> None:
    """Spend a Divergence Point to discard cards and draw as many. Type: redraw 9c for as."""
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


@actions.action(key="c", who="referee")
def combat(
    table: Table,
    play: Play[Character],
    state: Annotated[
        str | None, Pick("state", _COMBAT), Asked("Combat", default=_combat_switched)
    ] = None,
) -> None:
    """Start or end a fight. While it lasts, every Draw is a combat Draw."""
    table.combat = state == "on" if state else not table.combat
    for character in table.players:
        if character.draw:
            character.draw.combat = table.combat
    play.say("Combat begins: extra cards deal extra Trauma." if table.combat else "Combat ends.")
