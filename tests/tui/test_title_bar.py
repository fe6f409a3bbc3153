import pytest

from tests.support.games import saved
from tests.support.screens import window

LONG_NAMES = "Annabella Featherstonehaugh,Bartholomew Cholmondeley"


@pytest.mark.parametrize("viewer", ["", "p1"])
def test_long_names_leave_room_to_say_whether_the_game_is_saved(viewer):
    campaign = saved(script="concede", players=LONG_NAMES)
    with window(campaign, viewer=viewer) as screen:
        assert screen.text.splitlines()[0].endswith("… · saved")
        screen.call(screen.board.disk.finish_saving)
        (campaign.folder / "state.toml").write_text("not [toml")
        assert screen.press("tab").wait_for("NOT SAVING").text.splitlines()[0].endswith("SAVING")
