"""A game's help: how to play, then the keys, the rulings in force and the typed lines."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from saves.session import AnySession
from tui.screens.reading import Entry, ReadingScreen, Topic
from tui.widgets.keys import Key


class HelpScreen(ReadingScreen):
    def __init__(self, session: AnySession, keys: Sequence[Key]) -> None:
        super().__init__("Help", session.game.title, _topics(session, keys))


def _topics(session: AnySession, keys: Sequence[Key]) -> Iterator[Topic]:
    game, guide, table = session.game, session.game.guide, session.table
    yield _points("Odd about this table", game.oddities(table))
    yield from (_points(lesson.title, lesson.points) for lesson in guide.how_to_play)
    yield Topic("Using Tableside", [Entry("", guide.start)])
    tasks = [Entry(task.title, task.how) for task in guide.setup if task.applies(table.dealt)]
    yield Topic("Setting up", tasks)
    yield Topic("Keys", [Entry(*row) for row in key_rows(keys)], is_list=True)
    rules = [
        Entry(f"{rule.label}: {rule.in_words(table.rules)}", rule.help) for rule in game.house_rules
    ]
    yield Topic("House rules in force", rules, is_list=True)
    yield from (_points(each.title, each.points, "rulings") for each in guide.rulings)
    yield _points("Left to the players", guide.left_to_players)._replace(is_list=True)
    for action in game.actions.values():
        yield Topic(action.label, [Entry(action.usage, action.help)], "typed line")
    yield Topic("Credit", [Entry("", f"{guide.credit} Tableside is unofficial.")])


def key_rows(keys: Iterable[Key]) -> Iterator[tuple[str, str]]:
    """The help's rows for some keys. Adjacent keys with the same description share a row."""
    for text, group in groupby(keys, lambda key: key.about or f"{key.label}."):
        names = [key.name for key in group]
        is_run = len(names) > 3 and "".join(names) in "1234567890"
        yield f"{names[0]}–{names[-1]}" if is_run else " ".join(names), text


def _points(title: str, points: Iterable[str], note: str = "") -> Topic:
    return Topic(title, [Entry("•", point) for point in points], note)
