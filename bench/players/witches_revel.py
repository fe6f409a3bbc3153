from bench.self_play import GreedyPlayer
from rulesets.core.cards.own_decks import hand_id
from rulesets.witches_revel.scoring import lane_results, round_result
from rulesets.witches_revel.state import OFFERINGS_TO_SURGE

_PLAYS = ("strike", "shield", "stitch", "ward")


class RevelPlayer(GreedyPlayer):
    """Wants lives, then lanes, and then whatever helps to win lanes later."""

    def score(self, table, player):
        other = table.opponent(player)
        if table.over:
            return 1000 if table.winner == player.id else -1000
        total = 100 * (player.lives - other.lives) + _reserves(player) - _reserves(other)
        seat = table.players.index(player)
        for lane in lane_results(table):
            lead = lane.nets[seat] - lane.nets[1 - seat]
            total += 6 * ((lead > 0) - (lead < 0)) + max(-4, min(4, lead))
        leader = round_result(table).winner
        return total + (0 if leader is None else 3 if leader is player else -3)

    def things(self, table, player):
        return [hand_id(player, name) for name in dict.fromkeys(player.hand)]

    def considers(self, table, listed):
        """Each play is on its card, whole. Recycling would let it see the next card."""
        verb, question = listed.move.action.verb, table.question
        if question and question.is_from_hand:  # the score cannot tell one discard from another
            weakest = min(table.player(question.to).hand, key=lambda name: _worth(table, name))
            return listed.move.arguments.get("answer") == weakest
        is_whole = listed.move.is_finished and not listed.thing
        return is_whole and verb in (*_PLAYS, "pass", "choose", "use")

    def played(self, outcome):
        return super().played(outcome) if outcome.action.verb in _PLAYS else []

    def figures(self, steps):
        verbs = [each.action.verb for each in steps]
        return {
            "Rounds": steps[-1].table.round,
            "Turns": sum(verb in (*_PLAYS, "pass") for verb in verbs),
            "Passes": verbs.count("pass"),
            "Choices": verbs.count("choose"),
        }


def _worth(table, name):
    return next(card.value or 0 for card in table.cards if card.name == name)


def _reserves(witch):
    offerings = OFFERINGS_TO_SURGE if witch.surge_turns else witch.offerings
    resources = 0.3 * min(witch.passion, 12) + 0.5 * offerings + 0.7 * witch.grace
    resources += 3 * (witch.ward is not None)
    return resources + 0.5 * min(len(witch.hand), 5) + 0.5 * witch.stamina - bool(witch.fatigue)


PLAYER = RevelPlayer()
