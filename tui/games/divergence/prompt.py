"""The quick prompt, knowing what comes next in a Draw and a redraw."""

from collections.abc import Callable
from contextlib import suppress

from rulesets.core.actions.moves import Move
from rulesets.core.actions.parsing import Arguments, split
from rulesets.core.errors import Refusal
from rulesets.divergence.actions import as_if_drawn, draw, redraw
from rulesets.divergence.plays import is_obvious, ranked_plays
from rulesets.divergence.sheet import trump
from rulesets.divergence.state import Character
from tui.screens.game.prompt import Prompt
from tui.screens.game.screen import AnyBoard


class CardPrompt(Prompt):
    board: AnyBoard

    def press(self, key: str) -> None:
        is_complete = self.highlighted is None and (self.is_valid or not self.completion.fragment)
        if key == "down" and is_complete and self.drawing:
            self.submit()
        elif key == "enter" and self.plays_at_once:
            self.submit("best")
        elif key == "enter" and is_complete and self._lacks_new_cards():
            self.paste("for ")
        elif key == "enter" and self._lacks_only_a_trumps_text():
            self.close()
            self.board.open_form(Move(trump, **self.completion.given))
        else:
            super().press(key)

    def ask_for_arcana(self) -> None:
        self.paste("arcana=")

    def type_card(self, card: str) -> None:
        """As a click on a card does."""
        if not self.editor.text.endswith(" "):
            self.press("space")
        for key in card:
            if self.is_open:
                self.press(key)

    def _lacks_new_cards(self) -> bool:
        is_next = self.completion.given.keys() == {"cards"}
        return self._is_for(redraw) and is_next and not self.board.session.table.dealt

    def _lacks_only_a_trumps_text(self) -> bool:
        is_next = self.completion.given.keys() == {"face"} and not self.completion.fragment
        return self._is_for(trump) and is_next

    def _is_for(self, function: Callable[..., None]) -> bool:
        action = self.completion.action
        return action is not None and action.function is function

    def line_changed(self) -> None:
        self.drawing = self._read_drawing()
        if self.is_valid and not self.completion.fragment:
            self.choices.sort(key=lambda choice: not choice.is_extra)  # or 42 cards hide them

    def _read_drawing(self) -> Character | None:
        """The character with the cards typed so far in hand, so that plays show as they come."""
        completion, scope = self.completion, self.board.scope()
        if not (completion.action and self._is_for(draw)) or scope.table.dealt:
            return None
        if completion.fragment:  # it may be a whole card or word already
            with suppress(Refusal):
                Arguments(completion.action, scope).read(split(self.editor.text)[1:])
        else:
            scope.given = completion.given
        try:
            return as_if_drawn(scope)
        except Refusal:
            return None

    @property
    def plays_at_once(self) -> bool:
        character = self.drawing
        if character is None or self.highlighted is not None or not self.is_valid:
            return False
        return is_obvious(character, ranked_plays(character, self.board.session.table.rules.combos))
