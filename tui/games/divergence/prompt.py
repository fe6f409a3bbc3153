"""The quick prompt, knowing what comes next in a Draw, a redraw and a run of swaps."""

from rulesets.core.actions.parsing import Arguments, split
from rulesets.core.errors import Refusal
from rulesets.divergence.actions import as_if_drawn
from rulesets.divergence.plays import is_obvious, ranked_plays
from rulesets.divergence.state import Character
from tui.screens.game.prompt import Prompt


class CardPrompt(Prompt):
    def press(self, key: str) -> None:
        board, text = self.board, self.editor.text
        verb, version = text.partition(" ")[0], board.session.version
        is_complete = self.highlighted is None and (self.is_valid or not self.completion.fragment)
        if key == "down" and is_complete and self.drawing:
            self.submit()
        elif key == "enter" and self.plays_at_once:
            self.submit("best")
        elif key == "enter" and verb == "redraw" and is_complete and self._lacks_new_cards():
            self.paste("for ")
        else:
            super().press(key)
        actor = board.actor
        has_swapped = verb == "swap" and board.session.version != version and not self.is_open
        if has_swapped and isinstance(actor, Character) and actor.swaps_left:
            board.begin("swap ")

    def type_card(self, card: str) -> None:
        """As a click on a card does."""
        if not self.editor.text.endswith(" "):
            self.press("space")
        for key in card:
            if self.is_open:
                self.press(key)

    def _lacks_new_cards(self) -> bool:
        words = self.editor.text.casefold().split()
        return not self.board.table.dealt and len(words) > 1 and "for" not in words

    def line_changed(self) -> None:
        self.drawing = self._read_drawing()
        if self.is_valid and not self.completion.fragment:
            self.choices.sort(key=lambda choice: not choice.is_extra)  # or 42 cards hide them

    def _read_drawing(self) -> Character | None:
        """The character with the cards typed so far in hand, so that plays show as they come."""
        board = self.board
        if not self.editor.text.startswith("draw ") or board.table.dealt:
            return None
        scope = board.scope()
        try:
            Arguments(board.game.actions["draw"], scope).read(split(self.editor.text)[1:])
        except Refusal:
            if not self.completion.fragment:
                return None
        return as_if_drawn(scope)

    @property
    def plays_at_once(self) -> bool:
        character = self.drawing
        if character is None or self.highlighted is not None or not self.is_valid:
            return False
        return is_obvious(character, ranked_plays(character, self.board.table.rules.combos))
