"""The quick prompt, with shortcuts for typing a Draw, a redraw and a foe's blow."""

from collections.abc import Callable
from contextlib import suppress

from rulesets.core.actions.moves import Move
from rulesets.core.actions.parsing import Arguments, split
from rulesets.core.cards.pack import read_card
from rulesets.core.errors import Refusal
from rulesets.divergence.actions import as_if_drawn, begins_a_skill, draw, redraw
from rulesets.divergence.building import swap
from rulesets.divergence.damage import blow_given, damage, flips_due, suffer
from rulesets.divergence.plays import is_obvious, ranked_plays
from rulesets.divergence.sheet import trump
from rulesets.divergence.state import Character, DivergenceScope
from tui.screens.game.prompt import Prompt
from tui.screens.game.screen import AnyBoard


class CardPrompt(Prompt):
    board: AnyBoard
    to_follow: tuple[str, ...] = ()
    """Words to write after the next choice. One that ends in = waits for a choice of its own."""
    _chosen = ""
    """The line as the last choice left it."""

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
        elif self._awaits_a_swap() and (
            key == "s" or (key == "enter" and self.highlighted is None)
        ):
            pass  # the prompt is still open from the last swap, so ignore these
        else:
            if len(key) == 1 and self._ends_a_card(key):
                super().press("space")
            super().press(key)

    def _awaits_a_swap(self) -> bool:
        return self.is_for(swap) and self.editor.text.split()[-1] == "swap"

    def _ends_a_card(self, key: str) -> bool:
        """Whether this key ends a card that could also have been the start of a skill's name."""
        typed = self.completion.fragment
        is_card = self.is_for(draw) and read_card(typed)
        return bool(is_card) and not begins_a_skill(typed + key, self.board.scope())

    def _advance(self, line: str) -> None:
        while self.to_follow and not line.endswith("="):
            word, self.to_follow = self.to_follow[0], self.to_follow[1:]
            line += word if word.endswith("=") else f"{word} "
        self._chosen = line
        super()._advance(line)
        if self.is_open and self.is_for(suffer) and self._has_every_flip():
            self.submit()

    def _has_every_flip(self) -> bool:
        scope = self._read()
        if not (scope.actor and self.blow):
            return False
        flipped = len(scope.given.get("cards", ()))
        return scope.table.dealt or flipped == flips_due(scope.actor, self.blow[1])

    def ask_for_arcana(self) -> None:
        self.paste("arcana=")

    def type_card(self, card: str) -> None:
        """Type a card into the line, for a click on it."""
        if not self.editor.text.endswith(" "):
            self.press("space")
        for key in card:
            if self.is_open:
                self.press(key)

    def _lacks_new_cards(self) -> bool:
        is_next = self.completion.given.keys() == {"cards"}
        return self.is_for(redraw) and is_next and not self.board.session.table.dealt

    def _lacks_only_a_trumps_text(self) -> bool:
        is_next = self.completion.given.keys() == {"face"} and not self.completion.fragment
        return self.is_for(trump) and is_next

    def is_for(self, *functions: Callable[..., None]) -> bool:
        action = self.completion.action
        return action is not None and action.function in functions

    def line_changed(self) -> None:
        self.drawing = self._read_drawing()
        self.blow = blow_given(self._read()) if self.is_for(damage, suffer) else None
        if self.editor.text == self._chosen and self.completion.fragment.endswith(" "):
            self.choices, self.highlighted = [], None  # Ghoul was chosen, and not Ghoul 2
        if self.is_for(draw) and not self.board.session.table.dealt:
            skills = {each.name for each in getattr(self.board.actor, "skills", ())}
            for choice in (each for each in self.choices if each.label in skills):
                choice.is_extra = True  # so that they take one row, and do not cover the deck
        if self.is_valid and not self.completion.fragment:
            self.choices.sort(
                key=lambda choice: not choice.is_extra
            )  # or the 42 cards would hide the extras

    def _read(self) -> DivergenceScope:
        """A scope with the arguments typed so far, including the last if it is already whole."""
        completion, scope = self.completion, self.board.scope()
        if completion.action and completion.fragment:
            with suppress(Refusal):
                Arguments(completion.action, scope).read(split(self.editor.text)[1:])
        else:
            scope.given = completion.given
        return scope

    def _read_drawing(self) -> Character | None:
        """The character with the cards typed so far in hand, so that plays show as they come."""
        if not self.is_for(draw) or self.board.session.table.dealt:
            return None
        try:
            return as_if_drawn(self._read())
        except Refusal:
            return None

    @property
    def plays_at_once(self) -> bool:
        character = self.drawing
        if character is None or self.highlighted is not None or not self.is_valid:
            return False
        return is_obvious(character, ranked_plays(character, self.board.session.table.rules.combos))
