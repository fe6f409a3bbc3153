"""A sheet that goes home, is edited, and comes back."""

import pytest

from rulesets.core.errors import Forbidden, Refusal
from rulesets.core.table.seats import Seat
from rulesets.perfect_draw.game import GAME
from rulesets.perfect_draw.sheet.text.reading import read_sheets
from saves.demo import make_demo
from saves.session import Session
from tests.support.games import saved
from tui.exports import export

BACKSTORY = "Born at sea.\n\nBaggage: none, she says.\n- **Teo**: her cousin\nLooks\nName: Nobody"
SCRIPT = """
    playbook prodigy passion; baggage Debt; card Prince ace; section looks Tall, in a red coat
    section "Old scores" Rex owes her; homebrew keyword Flow text="When this attacks, gain 1 life."
    forge Eel warrior weak does="sniper 1" text="{Flow}"; forge Zap invocation does="damage 1"
    forge Deal invocation text="Draw 2 cards." powerful=1; homebrew staple Sip does="draw 1"
"""


@pytest.fixture
def campaign():
    campaign = saved("perfect-draw", SCRIPT, "Mara,Teo")
    campaign.do(f'section Backstory "{BACKSTORY}"')
    return campaign


@pytest.fixture
def sent_home(library, tmp_path):
    def write(campaign, suffix, *edits, who="Mara"):
        path = tmp_path / f"sheet{suffix}"
        export(library, campaign, path, who)
        text = path.read_text("utf-8")
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        path.write_text(text, "utf-8")
        return path

    return write


@pytest.mark.parametrize("suffix", [".txt", ".toml"])
def test_titled_sections_survive_a_move_to_another_campaign(campaign, sent_home, suffix):
    other = saved("perfect-draw", players="", name="Other")
    Session(other).bring_in(sent_home(campaign, suffix))
    assert [(each.name, each.text) for each in other.table.players[0].sections] == [
        ("Looks", "Tall, in a red coat"),
        ("Old scores", "Rex owes her"),
        ("Backstory", BACKSTORY),
    ]


@pytest.mark.parametrize("suffix", [".txt", ".toml"])
def test_a_sheet_that_comes_back_unedited_changes_nothing(library, campaign, sent_home, suffix):
    demo = make_demo(library, GAME)
    for each, who in [(campaign, "Mara"), *((demo, one.name) for one in demo.table.players)]:
        version = each.version
        said = Session(each).bring_in(sent_home(each, suffix, who=who), update=True)
        assert (said.partition("\n")[0], each.version) == (
            f"{who}'s sheet is the same already.",
            version,
        )


def test_an_update_lists_what_changed_and_is_one_undo(campaign, sent_home):
    before = campaign.tree
    edits = [
        ("[ ] Debt", "[!] Debt\n[ ] Stage fright"),
        ("SKI:[+2]", "SKI:[+3]"),
        ("red coat", "blue coat"),
        ("Deal 1 damage", "Deal 5 damage"),
    ]
    said = Session(campaign).bring_in(sent_home(campaign, ".txt", *edits), update=True)
    assert said.splitlines() == [
        "Mara's sheet is updated.",
        "Skill: +2 → +3.",
        "Baggage added: “Stage fright”.",
        "Baggage “Debt”: now serious.",
        "Card “Zap”: its text changed and its rating changed.",
        "Section “Looks”: its text changed.",
        "Zap is now 3 EP over: 3 Invocation − 5 Powerful − 1 Consistent.",
        "Sip is not a staple in the book, so it is homebrew.",
    ]
    mara, _ = campaign.table.players
    assert (mara.id, mara.cards[2].powerful, mara.cards[2].unbalanced) == ("p1", 5, True)
    assert campaign.do("undo").tree == before


def test_an_update_tells_of_a_card_that_goes_over_budget_only_once(campaign, sent_home):
    def update(*edit):
        return Session(campaign).bring_in(sent_home(campaign, ".toml", edit), update=True)

    assert "Eel is now 2 EP over" in update(
        'strength = "weak"', 'strength = "strong"\nversatile = 0'
    )
    assert "EP over" not in update("red coat", "blue coat")


def test_without_update_a_name_in_use_gets_a_number(campaign, sent_home):
    assert "--update" in Session(campaign).bring_in(sent_home(campaign, ".txt"))
    assert [each.name for each in campaign.table.players] == ["Mara", "Teo", "Mara (2)"]
    assert "Mara carries" in campaign.do("@Mara carry Rope").text


def test_an_update_needs_one_namesake_and_a_seat_that_acts_for_them(campaign, sent_home):
    with pytest.raises(Refusal, match="no character called “Maria”"):
        Session(campaign).bring_in(sent_home(campaign, ".txt", ("[Mara]", "[Maria]")), True)
    path = sent_home(campaign, ".txt", ("Debt", "Grief"))
    with pytest.raises(Forbidden):
        Session(campaign, Seat("p2")).bring_in(path, True)
    own = Session(campaign, Seat("p1"))
    own.bring_in(path, True)
    own.do("undo")
    campaign.do("join mara")
    with pytest.raises(Refusal, match="More than one"):
        Session(campaign).bring_in(path, True)


@pytest.mark.parametrize(
    "sheet",
    [
        "{head}\nLooks: Tall\nBACKSTORY\nOne.\n\nTwo.\nSTATS: PAS:1 SKI:2 FRI:0\nBaggage: Debt",
        "{head}\nBaggage: Debt\n\n**Looks:** Tall\n\n## Backstory\nOne.\n\nTwo.",
        "> {head}\n> Baggage: Debt\n> Looks: Tall\n> Backstory:\n> One.\n>\n> Two.",
        "{head}\nBaggage: Debt\nINVENTORY & MORE\n• Looks: Tall\n• Inventory: Rope"
        "\n\nBackstory: One.\n\nTwo.",
    ],
)
def test_sections_are_found_as_people_write_them(sheet):
    (draft,) = read_sheets(sheet.format(head="Name: Kit | Playbook: Rogue"))
    found = [(each.name, each.text) for each in draft.character.sections]
    assert found == [("Looks", "Tall"), ("Backstory", "One.\n\nTwo.")]
    assert ([each.text for each in draft.character.baggage], draft.character.notes) == (
        ["Debt"],
        [],
    )
