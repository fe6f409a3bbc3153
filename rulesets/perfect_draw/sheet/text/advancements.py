"""A text sheet gives a level but no advancements, so they are worked out from what it holds."""

from collections.abc import Iterator

from rulesets.core.text import counted, listed
from rulesets.perfect_draw.sheet import content, deck
from rulesets.perfect_draw.sheet.abilities import abilities_due
from rulesets.perfect_draw.sheet.advancement import ADVANCES_BEFORE_MAJOR, open_picks
from rulesets.perfect_draw.sheet.staples import staples_due
from rulesets.perfect_draw.sheet.text.draft import Draft
from rulesets.perfect_draw.state.character import STATS, Character


def work_out_advancements(draft: Draft) -> None:
    character = draft.character
    stated = len(character.taken)
    for sorts in list(_gains(character)):
        if len(character.taken) < character.advanced:
            character.taken += list(_picks_among(character, sorts))[:1]
    if found := character.taken[stated:]:
        draft.remarks.append(f"Advancements worked out from the sheet: {listed(found)}.")
    if (unknown := character.advanced - len(character.taken)) > 0:
        draft.remarks.append(
            f"The sheet does not show which advancements account for {counted(unknown, 'level')},"
            " so those picks stay open."
        )


def _gains(character: Character) -> Iterator[tuple[str, ...]]:
    """For each thing that a starting sheet lacks, the advancements that could have given it."""
    books = [each.playbook for each in character.abilities]
    foreign = sum(each not in (None, character.playbook) for each in books)
    extra = max(0, -abilities_due(character))
    foreign = max(0, min(extra, foreign - character.times_taken("other-ability")))
    homebrew = min(extra - foreign, books.count(None))
    yield from [("ace",)] * (deck.aces(character.cards) - character.most_aces)
    yield from [("other-ability",)] * foreign
    yield from [("ability",)] * (extra - foreign - homebrew)
    yield from [("ability", "other-ability")] * homebrew
    yield from [("staple",)] * -staples_due(character)
    if character.playbook:
        book = content.playbook(character.playbook)
        raised = sum(character.stat(each) - getattr(book, each) for each in STATS)
        yield from [("stat",)] * (raised - 1 - character.times_taken("stat"))  # 1 is from creation


def _picks_among(character: Character, sorts: tuple[str, ...]) -> Iterator[str]:
    majors = sum(each.startswith("major ") for each in character.taken)
    may_be_major = majors < character.advanced - ADVANCES_BEFORE_MAJOR
    for each, is_major in open_picks(character, may_be_major):
        if each.id in sorts:
            yield each.taken_as(is_major)
