"""Whatever Tableside writes, it reads back."""

from contextlib import suppress
from itertools import count

from hypothesis import example, given
from hypothesis import strategies as st

from rulesets.core.errors import Invalid
from saves.campaign import Campaign
from saves.packing import campaign_toml, import_campaign
from tests.support.games import saved

PIECES = ["ha.", "a . ", '"a".', ",", "{", "[", "\\", '"', "'", "\n", "\n# end 0a1b2c3d\n", "\t"]
PIECES += ["[[step]]", "[table]", "[end]", "\u0301", "\u2028", "\x1b[", "\u200b", "e", "=", " "]
runs = st.builds(str.__mul__, st.sampled_from(PIECES), st.sampled_from([1, 1, 2, 40, 300]))
any_text = st.lists(st.text(max_size=8) | runs, max_size=6).map("".join)
numbers = count()


@given(text=any_text)
@example(text="so, " + "ha." * 260)
@example(text="{" + '"a".' * 260 + "a = 1}")
@example(text="\u0301e\u200b\u0301")
def test_any_text_is_read_back_from_the_history_the_state_file_and_an_export(
    library, tmp_path, text
):
    campaign = saved(name=f"campaign {next(numbers)}")
    for verb in ("note", "rename", "bookmark", "counter", "card ward Ring text="):
        with suppress(Invalid):
            campaign.do(f"{verb} {text}")
    campaign.do("pass")
    (tmp_path / "out.toml").write_text("".join(campaign_toml(campaign)), "utf-8")
    copies = [Campaign(campaign.folder), import_campaign(library, tmp_path / "out.toml")]
    (campaign.folder / "state.toml").unlink()
    for copy in (*copies, Campaign(campaign.folder)):
        assert copy.tree == campaign.tree
        told = [[(step.line, step.said) for step in each.story()] for each in (copy, campaign)]
        assert told[0] == told[1]
    assert library.named(campaign.name).heading
