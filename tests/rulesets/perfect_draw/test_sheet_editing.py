"""Long texts with line breaks, and the order of a sheet's lists."""

import textwrap

import pytest

from rulesets.core.errors import Invalid
from rulesets.core.plain_text import view_as_text
from rulesets.core.table.seats import Seat
from rulesets.perfect_draw.cards.abilities import effects_of
from rulesets.perfect_draw.sheet.text.reading import read_sheets
from rulesets.perfect_draw.sheet.text.writing import write_sheet
from saves.campaign import Campaign
from saves.session import Session
from saves.transfer import import_piece
from tests.support.games import Tabletop, saved
from tui.exports import export

STORY = (
    "Born at sea.\n\nDeck: lost overboard.\n- she swam\n" + "Waves and more waves. " * 200 + "End."
)
TYPED = STORY.replace("\n", "↵")
WRITTEN = [
    "playbook turncoat skill",
    f"jot {TYPED}",
    f"baggage Owes Rex.↵{TYPED}",
    f"baggage Grief.↵{TYPED} serious",
    f"overcome b2 conditions=3 benefit=1 threat={TYPED}",
    f"terrible victim Teo thing={TYPED}",
    f"carry {TYPED}",
    f"gimmick {TYPED}",
    *(f"homebrew {sort} Tide text={TYPED}" for sort in ("ability", "staple", "keyword")),
    f"forge Gull warrior weak text={TYPED} look=Grey.↵↵Loud.",
]


def texts_of(sheet):
    written = [sheet.past[0], sheet.abilities[-1], sheet.staples[-1], *sheet.keywords, *sheet.cards]
    plain = [*sheet.notes, *sheet.threats, *sheet.inventory, sheet.gimmick]
    return [*plain, *(each.text for each in written), sheet.baggage[0].text.partition("\n")[2]]


@pytest.fixture
def campaign():
    return saved("perfect-draw", "\n".join(WRITTEN), "Mara")


def test_every_text_is_saved_and_shown_with_its_line_breaks(campaign):
    resumed = Campaign(campaign.folder)
    assert texts_of(resumed.table.players[0]) == [STORY] * 10
    shown = view_as_text(Session(resumed).view())
    assert "\n".join(map(str.strip, shown.splitlines())).count(STORY) == 9  # a threat is only named


@pytest.mark.parametrize("suffix", [".txt", ".toml"])
def test_an_exported_character_comes_back_with_them(library, campaign, tmp_path, suffix):
    path, other = tmp_path / f"mara{suffix}", saved("perfect-draw", "", "", name="Other")
    export(library, campaign, path, "Mara")
    import_piece(other, path)
    assert texts_of(other.table.players[0]) == [STORY] * 10
    assert other.table.players[0].cards[0].appearance == "Grey.\n\nLoud."


def test_they_are_printed(library, campaign, tmp_path):
    export(library, campaign, tmp_path / "mara.html", "Mara")
    assert (tmp_path / "mara.html").read_text(encoding="utf-8").count(STORY) >= 9


@pytest.mark.parametrize(
    "mangle", [lambda text: text.replace("\n", "\r\n"), lambda text: textwrap.indent(text, "> ")]
)
def test_they_outlast_a_mail_program(campaign, mangle):
    (draft,) = read_sheets(mangle(write_sheet(campaign.table.players[0])))
    assert texts_of(draft.character) == [STORY] * 10


def test_long_baggage_is_rolled_with_and_named_in_a_duel_from_its_form(campaign):
    session = Session(campaign)
    session.do("roll danger 7 baggage=b1")
    assert campaign.table.last.modifiers[-1].value == -1
    session.do("duel finale Rival")
    (move,) = (each.move for each in session.moves() if each.move.action.verb == "relevant")
    (choice,) = session.form(move).fields[0].choices
    session.do(move.answered({"baggage": choice.answer}))
    session.do("reword b1 Owes nobody")
    with pytest.raises(Invalid, match="has been counted"):
        session.do("relevant Owes nobody")
    assert campaign.table.duel.duelists[0].advantage == 1


@pytest.mark.parametrize(
    ("line", "order"),
    [("i3 up", "ACB"), ("A down", "BAC"), ("C 1", "CAB"), ("A 2", "BAC"), ("A 9", "BCA")],
)
def test_a_list_is_reordered(line, order):
    game = Tabletop("perfect-draw", f"carry A; carry B; carry C; reorder {line}", "Mara")
    assert game.table.players[0].inventory == [*order]


@pytest.mark.parametrize("line", ["A up", "B down", "A 1"])
def test_nothing_moves_past_the_end_of_its_list(line):
    Tabletop("perfect-draw", "carry A; carry B", "Mara").invalid(f"reorder {line}", "cannot move")


def test_a_staples_effects_follow_its_words_only_if_they_came_from_them():
    script = """
        homebrew staple Sip text=Draw 1 card.; homebrew staple Gulp text=Drink. does=draw 3
        reword Sip Draw 2 cards.; reword Gulp Draw 2 cards.
    """
    staples = Tabletop("perfect-draw", script, "Mara").table.players[0].staples
    assert [[e.first.count for e in effects_of(each)] for each in staples] == [[2], [3, 2]]


def test_an_opponent_who_has_not_been_met_changes_the_meaning_of_no_name():
    campaign = saved("perfect-draw", "", "Zoë")
    campaign.do("opponent Zoe", seat=Seat("judge"))
    assert campaign.table.means("Zoe", "Zoë")


@pytest.mark.parametrize(("staples", "swaps"), [("", 0), ("staple Salve", 1)])
def test_a_rogue_is_offered_a_swap_only_with_a_staple_to_give_up(staples, swaps):
    script = f"playbook rogue skill; {staples}; card Angel ace; duel! finale Rival; set p1.prep 1"
    listed = Session(saved("perfect-draw", script, "Mara")).main_moves()
    assert [each.move.action.verb for each in listed].count("swap") == swaps
