"""The record of a match: the totals, the streak and each game."""

from rulesets.core.common.match import Match
from tui.screens.reading import Entry, ReadingScreen, Topic


class RecordScreen(ReadingScreen):
    def __init__(self, table: Match, campaign_name: str) -> None:
        totals = [Entry("", line) for line in table.totals()]
        games = [Entry(game.day, table.described(game)) for game in table.games[::-1]]
        topics = [Topic("Totals", totals), Topic("Games", games, "latest first", is_list=True)]
        super().__init__("Record", campaign_name, topics)
