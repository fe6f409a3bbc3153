"""The searchable reference. It opens ready to be typed at."""

from collections.abc import Iterable, Sequence

from rulesets.core.text import unaccented
from rulesets.perfect_draw.sheet.reference import Article, articles
from rulesets.perfect_draw.state.table import Table
from tui.widgets.browser import Browser
from tui.widgets.canvas import Line, wrap
from tui.widgets.keys import Key


class ReferenceScreen(Browser[Article]):
    heading = "Reference"
    subheading = "type to search"
    selects = False

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._articles = list(articles(table))

    def source(self) -> Iterable[Article]:
        return sorted(
            self._articles, key=lambda each: unaccented(self.search) not in unaccented(each.name)
        )

    def words(self, item: Article) -> str:
        return item.words

    def lines(self, index: int, width: int) -> Sequence[Line]:
        article = self.items[index]
        body = wrap(article.text[:2000], min(width, 110) - 2)
        title = [(article.name, "bold accent"), (f"  {article.sort}", "muted")]
        return [title, *(["  ", line] for line in body)]

    def closing_keys(self) -> Sequence[Key]:
        return [Key("escape", "Clear" if self.search else "Back", self.back)]

    def press(self, key: str) -> None:
        if key == "backspace":
            self._filter(self.search[:-1])
        elif key == "space" or len(key) == 1:
            self._filter(self.search + (" " if key == "space" else key))
        else:
            super().press(key)
