"""Guided creation: for each gap in a sheet, some advice and the moves that would fill it."""

from collections.abc import Iterator

from msgspec import Struct

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.actions.writing import line_of
from rulesets.core.plain_text import face_as_text
from rulesets.core.text import one_line, sentence, signed
from rulesets.core.view import Face
from rulesets.perfect_draw.cards import content as card_content
from rulesets.perfect_draw.cards.abilities import printed
from rulesets.perfect_draw.sheet import abilities, baggage, content, deck, staples
from rulesets.perfect_draw.sheet.abilities import OwnQuestion
from rulesets.perfect_draw.sheet.creation import Gap
from rulesets.perfect_draw.sheet.drafts import new_card, rework
from rulesets.perfect_draw.sheet.forge import forge
from rulesets.perfect_draw.sheet.reference import premade_face
from rulesets.perfect_draw.sheet.view import staple_face
from rulesets.perfect_draw.state.character import (
    PLAYBOOKS,
    STATS,
    Character,
    PlaybookId,
    playbook_name,
)
from rulesets.perfect_draw.state.table import PerfectDrawScope

STAGES = {
    "Playbook": ("playbook",),
    "Abilities": ("ability", "choice"),
    "Baggage": ("past", "baggage"),
    "Gimmick": ("gimmick",),
    "Staples": ("staple", "hidden"),
    "Cards": ("ace", "card", "sideboard", "persona", "costing"),
}
_ADVICE = {
    "playbook": "What kind of hero are you? A playbook sets your stats and abilities.",
    "ability": "Abilities change the rules in your favour. You start with three.",
    "past": "Tell one terrible thing you did, and ask another player which part they had in it.",
    "baggage": "Baggage is a problem, flaw or enemy. It hinders rolls, but earns Advantage and XP.",
    "gimmick": "How does your deck like to win? A card that relies on this costs 1 EP less.",
    "staple": "Staples are small effects that are always available. Two join your playbook's own.",
    "hidden": "Hidden Power gives you another playbook's staple in place of a generic one.",
    "ace": "Your Ace is your signature card. One that you forge gets 1 more EP.",
    "card": "A deck starts with four cards. Warriors fight, items stay, invocations happen once.",
    "sideboard": "Your Sideboard holds three cards that prep can bring into a duel.",
    "persona": "Your other self has two cards of its own.",
    "costing": "These cards still need a rating that fits their EP.",
}
_EXAMPLES = {
    "baggage": (
        "A rival who always wins",
        "Deep in debt",
        "Afraid of letting the team down",
        "Hunted by a secret society",
        "A friend who vanished",
        "Cannot refuse a challenge",
    ),
    "gimmick": (
        "A swarm of weak warriors",
        "One huge warrior, well protected",
        "Traps and counters",
        "Bringing cards back from the graveyard",
        "Paying life for power",
        "Damage from a distance",
    ),
}


class GuideChoice(Struct):
    """One way to fill a gap, and what the guide says about it."""

    label: str
    move: Move
    about: str = ""
    face: Face | None = None
    at_length: str = ""
    """A longer `about`, for where there is room."""
    then: list["GuideChoice"] = []
    """The answers to `asks`, each of which finishes the move."""
    asks: str = ""

    @property
    def is_forged(self) -> bool:
        return self.move.action.function is forge

    @property
    def is_typed(self) -> bool:
        return not (self.move.is_finished or self.then or self.is_forged)

    @property
    def description(self) -> str:
        return face_as_text(self.face) if self.face else self.about

    def listed(self) -> ListedMove:
        return self.move.listed(self.label, hint=self.description)


def advice(gap: Gap) -> str:
    if asked := gap.asked:
        count = f" Pick {asked.question.count}." if asked.question.count > 1 else ""
        return f"{asked.ability.name}: {asked.question.ask}{count}"
    return _ADVICE[gap.step]


def choices(character: Character, gap: Gap) -> list[GuideChoice]:
    if gap.asked:
        return list(_answers(gap.asked))
    match gap.step:
        case "playbook":
            return [_playbook(each) for each in PLAYBOOKS]
        case "ability":
            return [
                GuideChoice(each.name, Move(abilities.ability, name=each), each.text)
                for each in abilities.own_learnable(character)
            ]
        case "past":
            return [
                GuideChoice(f"They were my {role}", Move(baggage.terrible, role=role).asking())
                for role in ("victim", "accomplice")
            ]
        case "baggage" | "gimmick":
            move = Move(baggage.baggage if gap.step == "baggage" else deck.gimmick)
            held = [each.text for each in character.baggage]
            examples = [each for each in _EXAMPLES[gap.step] if each not in held]
            ready = (GuideChoice(each, move.given(text=each)) for each in examples)
            return [GuideChoice("Write your own…", move), *ready]
        case "staple" | "hidden":
            return list(_staples(character, gap.step == "hidden"))
        case "costing":
            waiting = (card for card in character.all_cards if card.unbalanced)
            return [GuideChoice(card.name, rework(card), printed(card)) for card in waiting]
    return list(_cards(character, gap.step))


def in_words(choice: GuideChoice, scope: PerfectDrawScope) -> str:
    """A choice as a sentence, with the line to type for it."""
    if choice.is_forged:
        verb = "rate" if "replaces" in choice.move.arguments else "forge"
        return f"{choice.label} See: help {verb}"
    about = choice.description if choice.face else f"{sentence(choice.label)} {choice.about}"
    lines = " or ".join(
        line_of(each.move, scope) + (" TEXT" if each.is_typed else "")
        for each in choice.then or [choice]
    )
    return f"{sentence(one_line(about))} Type: {lines}"


def _playbook(playbook_id: PlaybookId) -> GuideChoice:
    move = Move(abilities.playbook, name=playbook_id)
    book = content.playbook(playbook_id)
    stats = book.stats_in_words
    names = ", ".join(a.name + (" (always)" if a.name == book.fixed else "") for a in book.ability)
    staple = printed(card_content.playbook_staples()[playbook_id])
    boosts = [
        GuideChoice(
            f"+1 {stat.capitalize()}, making {signed(getattr(book, stat) + 1)}",
            move.given(stat=stat),
            "\n\n".join(f"{m.name}: {m.text}" for m in content.moves().values() if m.stat == stat),
        )
        for stat in STATS
    ]
    about = f"{book.pitch}\n\n{stats}.\n\nAbilities: {sentence(names)}\n\nStaple: {staple}"
    described = "\n".join(f"• {each.name}: {each.text}" for each in book.ability)
    at_length = f"{book.pitch}\n\n{stats}.\n\nStaple: {staple}\n\n{described}"
    return GuideChoice(
        playbook_name(playbook_id),
        move,
        about=about,
        at_length=at_length,
        then=boosts,
        asks="Which stat gets +1?",
    )


def _answers(asked: OwnQuestion) -> Iterator[GuideChoice]:
    move = Move(abilities.pick, question=asked.question.what)
    about = content.rules_of(asked.ability).text
    if asked.question.what == "self":
        yield GuideChoice("Forge it…", new_card("self"), about)
        yield from _premades(asked.character, Move(deck.card, for_="self"), invocations=False)
        return
    for option in asked.options:
        if option.offered:
            hint = f"{option.label}: {option.hint}\n\n" if option.hint else ""
            answer = [option.label] if asked.question.count > 1 else option.label
            yield GuideChoice(option.label, move.given(answer=answer), hint + about)
    if asked.takes_any:
        yield GuideChoice("Write your own…", move, about)


def _staples(character: Character, is_hidden_power: bool) -> Iterator[GuideChoice]:
    is_full = staples.staples_due(character) <= 0
    generic = [each for each in character.staples if is_full and each.base not in PLAYBOOKS]
    for new in staples.choosable(character):
        if (new.base in PLAYBOOKS) != is_hidden_power:
            continue
        swap = Move(deck.swap, new=new)
        trades = [
            GuideChoice(old.name, swap.given(old=old), face=staple_face(old)) for old in generic
        ]
        move = swap.among(old=generic) if trades else Move(deck.staple, name=new)
        yield GuideChoice(new.name, move, face=staple_face(new), then=trades, asks="In place of?")


def _cards(character: Character, step: str) -> Iterator[GuideChoice]:
    is_ace, is_set_aside = step == "ace", step in ("sideboard", "persona")
    about = "Make a card from nothing, or change a premade one, with its EP counted as you go."
    yield GuideChoice("Forge your own…", new_card(step if is_set_aside else "deck", is_ace), about)
    for card in character.cards:
        if is_ace and not card.ace:
            yield GuideChoice(f"Your {card.name}", Move(deck.ace, card=card), printed(card))
    move = Move(deck.card, ace=is_ace)
    yield from _premades(character, move.given(for_=step) if is_set_aside else move)


def _premades(character: Character, move: Move, invocations: bool = True) -> Iterator[GuideChoice]:
    held = {card.premade for card in character.all_cards}
    for key, each in card_content.premades().items():
        if key not in held and (invocations or each.card.type != "invocation"):
            yield GuideChoice(each.card.name, move.given(name=key), face=premade_face(each))
