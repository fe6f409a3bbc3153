import pytest
from hypothesis import given
from hypothesis import strategies as st

from saves.patches import Change, Conflict, apply, diff, reverse

keys = st.sampled_from(["a", "b", "c", "0"])
values = st.recursive(
    st.integers(2, 4) | st.sampled_from("xy"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys | st.just("a.b"), inner),
    max_leaves=12,
)
trees = st.dictionaries(keys, values)


@given(trees, trees)
def test_a_difference_leads_there_and_back_and_changes_neither_tree(before, after):
    copies = repr((before, after))
    changes = diff(before, after)
    assert apply(before, changes) == after
    assert apply(after, reverse(changes)) == before
    assert repr((before, after)) == copies


def test_drawing_from_a_pile_records_only_the_card():
    assert diff({"deck": [*"abcd"]}, {"deck": [*"abd"]}) == [Change("deck", ["c"], [], 2)]


@pytest.mark.parametrize(
    "change", [Change("a", 1, 3), Change("b.0", 1, 2), Change("c", ["x"], [], 0), Change("a.b", 1)]
)
def test_a_change_never_overwrites_what_it_did_not_expect(change):
    with pytest.raises(Conflict):
        apply({"a": 2, "c": ["y"]}, [change])
