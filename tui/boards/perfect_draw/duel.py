"""The duel's page: two sides facing each other, and between them whatever is waiting."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args

from rulesets.core.errors import Refusal
from rulesets.core.kinds import as_word
from rulesets.core.text import fold, listed, percent, signed
from rulesets.perfect_draw.duel import openings, view
from rulesets.perfect_draw.duel.arguments import counterer, duelist_of, player_of, summary
from rulesets.perfect_draw.duel.battle import force_of
from rulesets.perfect_draw.duel.choices import next_offer
from rulesets.perfect_draw.duel.field import Placed
from rulesets.perfect_draw.duel.scene import LIFE, Scene, Still, running
from rulesets.perfect_draw.duel.state import Duelist, TensionMove
from rulesets.perfect_draw.duel.tension import modifiers_for, outlook
from rulesets.perfect_draw.sheet.rolls import TIERS, chances
from tui.board.prompt import Prompt
from tui.boards.perfect_draw.duel_cards import draw_field
from tui.boards.perfect_draw.page import BoardPage
from tui.widgets.canvas import Canvas, Part, fit, width_of
from tui.widgets.keys import Key
from tui.widgets.shapes import heading, numerals, pips

_INKS = {1: "blue", 2: "violet"}
_MIDDLE = 3
_ROOMY = 30
_TALLEST_CARD = 13
_MAY_ASK = ("play", "use", "summon", "choose", "effect", "second-ace")
_TENSION_MOVES: tuple[TensionMove, ...] = get_args(TensionMove)

Row = tuple[list[Part], str]
"""A line between the fields, and what a click on it types."""


def _is_large(height: int, duelists: list[Duelist]) -> bool:
    """Whether a side of this height has room for large numerals and a line of notes."""
    most = max(sum(each.side == side for each in duelists) for side in _INKS)
    return most * 3 + 9 <= height


def _team_line(scene: Scene, team: list[Placed]) -> tuple[str, str]:
    first, *others = (each.id for each in team)
    label = f"Attack with {force_of(scene, team).shown}"
    return label, f"attack {first} with={','.join(others)} "


def _openings(scene: Scene) -> Iterator[Row]:
    for text, line in openings.prompts(scene):
        yield [(text, "accent")], line


def _hints(**keys: object) -> list[str]:
    return [key for key, is_of_use in keys.items() if is_of_use]


def _hints_for_the_turn(scene: Scene, viewer: str) -> tuple[list[str], list[str]]:
    """The routine moves that are left, and the rarer ones."""
    active = scene.active
    own, is_judges = scene.field(active), not scene.sheet(active)
    ready = [each for each in own if scene.is_ready(each)]
    routine = _hints(
        s=is_judges,
        d=view.can_draw(active),
        p=is_judges or active.card_plays or active.staple_plays,
        a=ready,
        W=len(ready) > 1 and any("teamwork" in each.traits for each in ready),
        o=any(map(scene.is_usable, own)),
    )
    has_draw = active.draws or active.draws_missed or active.just_drawn
    return routine, _hints(
        h=scene.table.dealt and not is_judges and viewer in ("", active.id),
        F=(active.can_pay and has_draw) or any(each.cards_owed for each in scene.standing),
        t=active.can_pay,
        S=openings.has_abilities(scene, active),
        x=active.card_plays and active.hand,
    )


class DuelPage(BoardPage):
    _scene: Still | None = None

    @property
    def scene(self) -> Scene:
        if self._scene is None or self._scene.table is not self.board.table:
            self._scene = Still(self.board.table)
        return self._scene

    def own_keys(self) -> Sequence[Key]:
        about = "Draw the Perfect Card, or make the card that you prepared."
        spend = "Spend 1 Advantage on the clash or the protect just rolled."
        return [
            Key("A", "Spend Advantage", self._spend_advantage, spend, "duel"),
            Key("S", "Ability", self._offer_abilities, "Use an ability in the duel.", "duel"),
            Key("F", "Perfect card", self._open_forge, about, "duel"),
            Key("W", "Teamwork", self._offer_teams, "Attack with several cards as one.", "duel"),
            Key("h", "Hand", self._show_hand, "See a dealt hand, and play from it.", "duel"),
        ]

    def _spend_advantage(self) -> None:
        duel = self.scene.duel
        if duel.clash and not duel.clash.is_split:
            self.board.tell("Roll the clash first. Advantage can raise it afterwards.")
        else:
            is_protect = duel.roll and duel.roll.move == "protect"
            self.board.do("protect advantage" if is_protect else "clash advantage")

    def _offer_abilities(self) -> None:
        duelist = player_of(self.scene, self.board.actor)
        name, lines = self.scene.name(duelist), openings.abilities(self.scene, duelist)
        self.board.offer(f"{name}'s abilities", lines)
        if not lines:
            self.board.tell(f"None of {name}'s abilities is a move in a duel.")

    def _offer_teams(self) -> None:
        lines = [_team_line(self.scene, team) for team in openings.teams(self.scene)]
        self.board.offer("Teamwork", lines)
        if not lines:
            self.board.tell("No cards can attack together just now.")

    def _show_hand(self) -> None:
        scene, board = self.scene, self.board
        duelist = duelist_of(scene, board.actor)
        lines = [
            (f"{card.name} · {summary(card)}", f"@{duelist.id} play {as_word(card.name)} ")
            for card in view.hand_asked_for(scene, duelist, board.viewer)
        ]
        board.offer(f"{scene.name(duelist)}'s hand", lines)
        if not lines:
            board.tell(f"{scene.name(duelist)} holds no cards.")

    def _open_forge(self) -> None:
        scene = self.scene
        owing = [each for each in scene.standing if each.cards_owed]
        maker = player_of(scene, self.board.actor)
        maker = owing[0] if owing and not (maker.cards_owed or maker.can_pay) else maker
        if not (maker.cards_owed or maker.can_pay):
            self.board.tell(f"The Perfect Card costs 1 Advantage; {scene.name(maker)} has none.")
            return
        self.board.chosen_seat = maker.id
        self.board.open_forge("prepared" if maker.cards_owed else "perfect")

    def names_in_play(self) -> list[str]:
        scene = self.scene
        return [*(each.name for each in scene.field()), *map(scene.name, scene.duel.duelists)]

    def next_line(self) -> str:
        return view.status(self.scene)

    def _speaks_for(self, duelist: Duelist) -> bool:
        """A duelist's own window speaks for nobody else."""
        viewer = self.board.viewer
        return viewer == duelist.id or not self.scene.duel.holds(viewer)

    def hinted(self) -> Sequence[str]:
        """Only keys that would do something, so that the bar tells what is possible."""
        scene, viewer = self.scene, self.board.viewer
        answers = _hints(
            c=scene.duel.offers,
            b=openings.blockers(scene),
            A=openings.can_raise_clash(scene) or openings.can_pay_to_protect(scene),
            y=openings.can_reroll(scene),
            P=any(map(self._speaks_for, openings.protectors(scene))),
            z=any(map(self._speaks_for, openings.counterers(scene))),
            j=openings.can_respond(scene) and not scene.duel.holds(viewer),
        )
        if scene.duel.over:
            return ["R", "D", *answers, "v", "l", "n", "q"]
        rest = ["T", "w", "f", "m", "g", "e", "v", "tab", "l"]
        if dying := scene.dying:
            return [*_hints(t=dying.can_pay), "i", "C", *answers, *rest]
        if scene.duel.clash:
            return ["k", *answers, "i", *rest]
        opening = _hints(B=openings.has_baggage_to_name(scene))
        if not self._speaks_for(scene.active):
            return [*opening, *answers, *_hints(h=scene.table.dealt), "i", *rest]
        moves, rarer = _hints_for_the_turn(scene, viewer)
        return [*opening, *moves, "space", *answers, *rarer, "i", *rest]

    def follow_up(self, line: str) -> None:
        """After a line typed here, ask at once for the choice that it left open."""
        scene = running(self.board.table)
        verb = next((fold(word) for word in line.split() if word[0] != "@"), "").rstrip("!")
        if scene and verb == "clash" and scene.duel.clash and scene.duel.clash.is_split:
            self.board.do("clash")  # which asks for the result, and takes one key for it
        elif scene and verb in _MAY_ASK:
            offer = next_offer(scene, (self.board.actor or scene.active).id)
            if offer and not offer.is_reaction and self._speaks_for(scene.duelist(offer.owner)):
                self.board.begin("choose ")

    def draw(self, area: Canvas) -> None:
        scene = self.scene
        field = scene.field()
        near = next((d.side for d in scene.duel.duelists if d.id == self.board.viewer), 1)
        gap = int(area.height >= _ROOMY)
        area = area.area(1, gap, area.width - 2)
        middle = _MIDDLE + 4 * gap
        half = (area.height - middle) // 2
        self._draw_side(area.area(0, 0, None, half), scene, field, 3 - near, is_far=True)
        self._draw_side(area.area(0, half + middle, None, half), scene, field, near, is_far=False)
        rows = [*self._rows(scene, field, not _is_large(half, scene.duel.duelists))]
        strip = area.area(0, half + gap, None, middle - 2 * gap)
        shown = rows[: strip.height]
        for y, (parts, line) in enumerate(shown, (strip.height - len(shown) + 1) // 2):
            strip.line(y, *parts, align="centre")
            if line:
                strip.area(0, y, None, 1).on_click(partial(self.board.run_line, line))

    def _draw_side(
        self, area: Canvas, scene: Scene, field: list[Placed], side: int, is_far: bool
    ) -> None:
        team = [each for each in scene.duel.duelists if each.side == side]
        each_takes = 3 if _is_large(area.height, scene.duel.duelists) else 1
        room = max(1, area.height - 4) // each_takes
        if len(team) > room:
            team = sorted(team, key=lambda each: (each is not scene.waited_for, each.out))[:room]
        rows = len(team) * each_takes
        height = min(_TALLEST_CARD, area.height - rows)
        top = area.height - rows - height if is_far else height
        for n, duelist in enumerate(team):
            line = area.area(0, top + n * each_takes, None, each_takes)
            if line.height:
                self._draw_duelist(line, scene, field, duelist)
        cards = [each for each in field if each.controller.side == side]
        place = area.area(0, area.height - height if is_far else 0, None, height)
        draw_field(place, scene, cards, _INKS[side], self._offer_moves)

    def _draw_duelist(
        self, area: Canvas, scene: Scene, field: list[Placed], duelist: Duelist
    ) -> None:
        board, ink, duel = self.board, _INKS[duelist.side], scene.duel
        x = 0
        if area.height > 1:
            x = numerals(area, 0, 0, f"{min(99, duelist.life):2}", f"bold {ink}") + 1
            area.area(0, 0, x).on_click(board.correct(f"{duelist.id}.life"))
            notes = " · ".join(self._notes(scene, field, duelist))
            area.line(2, (notes, "muted"), x=x + 2)
            area = area.area(x, 1, None, 1)
        alike = (d for d in duel.duelists if bool(scene.sheet(d)) == bool(scene.sheet(duelist)))
        most = area.width // (6 if scene.sheet(duelist) else 2)
        room = min(most, max(width_of(scene.name(each)) for each in alike))
        is_acting = board.actor is scene.person(duelist) and not duel.over
        marker = "▶ " if duelist is scene.active and not duel.over else "✗ " * duelist.out or "  "
        name = (fit(scene.name(duelist), room), f"bold {ink}" + " reverse" * is_acting)
        area.button(0, 0, partial(setattr, board, "chosen_seat", duelist.id), (marker, ink), name)
        x = room + 4
        for label, parts, line in self._counters(scene, field, duelist):
            press = partial(board.run_line, line)
            x = area.button(x, 0, press, (label, "muted"), *parts) + 2

    def _counters(
        self, scene: Scene, field: list[Placed], duelist: Duelist
    ) -> Iterator[tuple[str, list[Part], str]]:
        seat, is_team = duelist.id, len(scene.duel.duelists) > 2
        life = pips(duelist.life, LIFE[scene.duel.stakes], "red", "♥♡")
        yield "", [(f"{duelist.life} ", "bold"), *life], f"set {seat}.life "
        if scene.sheet(duelist):
            tension = sum(value for _, value in scene.tension_reasons(duelist, field))
            advantage = (str(duelist.advantage), "bold accent" if duelist.advantage else "bold")
            yield "Adv " if is_team else "Advantage ", [advantage], f"set {seat}.advantage "
            yield "Tension ", [(str(tension), "bold")], f"@{seat} tension "
            yield "Hand ", [(str(len(duelist.hand)), "bold")], f"set {seat}.hand "
            yield "Deck ", [(str(len(duelist.deck)), "bold")], f"@{seat} move "
        yield "Grave ", [(str(len(duelist.graveyard)), "bold")], f"@{seat} graveyard"
        if is_team and duelist.field:
            yield "", [(" ".join(piece.id for piece in duelist.field), "accent")], "read "

    def _notes(self, scene: Scene, field: list[Placed], duelist: Duelist) -> list[str]:
        reasons = scene.tension_reasons(duelist, field) if scene.sheet(duelist) else []
        tension = [f"Tension: {', '.join(why for why, _ in reasons)}"] * bool(reasons)
        return view.conditions(scene, duelist) + tension

    def _rows(self, scene: Scene, field: list[Placed], with_notes: bool) -> Iterator[Row]:
        """Most pressing first, since only a few fit."""
        duel, board = scene.duel, self.board
        if duel.over:
            yield [(view.status(scene), "bold good")], ""
            yield from _openings(scene)
            return
        yield from self._roll_being_typed(scene)
        if duel.clash:
            yield [("Clash: ", "bold accent"), (view.clash_line(scene), "bold")], "clash "
            if not duel.clash.is_split:
                yield [(view.clash_odds(scene), "accent")], "clash "
        yield from _openings(scene)
        if scene.table.dealt and duel.holds(board.viewer):
            held = listed(scene.card(n).name for n in scene.duelist(board.viewer).hand)
            yield [("Your hand: ", "muted"), (held or "empty", "bold")], "hand"
        for duelist in sorted(scene.standing, key=lambda each: -each.side):
            if with_notes and (notes := self._notes(scene, field, duelist)):
                name = (f"{fit(scene.name(duelist), 14)}  ", _INKS[duelist.side])
                yield [name, (" · ".join(notes), "muted")], ""

    def _roll_being_typed(self, scene: Scene) -> Iterator[Row]:
        """Its odds and its rule, before anything is staked on it."""
        prompt = self.board.overlay
        action = prompt.completion.action if isinstance(prompt, Prompt) else None
        for move in _TENSION_MOVES:
            if action and action.verb == move != "clash":
                try:
                    find = player_of if move == "risk" else counterer
                    roller = find(scene, self.board.actor)
                except Refusal:
                    return
                odds = f"{scene.name(roller)}: {outlook(modifiers_for(scene, roller, move))}"
                yield [(odds, "bold accent")], ""
                for line in view.RULES[move]:
                    yield [line], ""

    def _offer_moves(self, placed: Placed) -> None:
        scene, card = self.scene, placed.id
        lines = [("Attack with it", f"attack {card} ")] * scene.is_ready(placed)
        lines += [_team_line(scene, team) for team in openings.teams(scene) if placed in team]
        lines += [
            (f"Attack it with {each.name}", f"attack {each.id} {card}")
            for each in scene.field()
            if scene.is_ready(each) and each.controller.side != placed.controller.side
        ]
        lines += [("Use it", f"use {card} ")] * scene.is_usable(placed)
        lines += [("Block with it", f"block {card}")] * (placed in openings.blockers(scene))
        lines.append(("Read it", f"read {card}"))
        lines.append(("Change its strength or keywords", f"adjust {card} "))
        lines.append(("Send it to the graveyard", f"move {card} graveyard"))
        lines.append(("Move it elsewhere", f"move {card} "))
        self.board.offer(f"{card}: {placed.name}", lines)

    def draw_aside(self, area: Canvas) -> int:
        scene = self.scene
        area, y = area.area(0, 0, None, area.height * 2 // 3), 0
        players = [each for each in scene.standing if scene.sheet(each) and not scene.duel.over]
        for duelist in sorted(players, key=lambda each: each is not scene.waited_for)[:1]:
            y = self._draw_odds(area, scene, duelist)
        piles = [
            f"{scene.name(each)}: {listed(scene.card(n).name for n in each.graveyard)}"
            for each in scene.duel.duelists
            if each.graveyard
        ]
        keywords = view.keyword_rules(scene.field())
        for title, lines in (("Graveyards", piles), ("Keywords in play", keywords)):
            if lines and y + 2 < area.height:
                y = area.paragraph(heading(area, y, title), "\n".join(lines), "muted") + 1
        return y

    def _draw_odds(self, area: Canvas, scene: Scene, duelist: Duelist) -> int:
        top = heading(area, 0, f"{fit(scene.name(duelist), 20)}'s Tension rolls")
        area.line(top, (" " * 12 + "".join(f"{each:>7}" for each in TIERS.values()), "muted"))
        for y, move in enumerate(_TENSION_MOVES, top + 1):
            bonus = sum(each.value for each in modifiers_for(scene, duelist, move))
            odds = "".join(f"{percent(each):>7}" for each in chances(bonus).values())
            area.line(y, f"{move.capitalize():8}", (f"{signed(bonus):>4}", "bold"), odds)
        return top + len(_TENSION_MOVES) + 2
