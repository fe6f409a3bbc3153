"""Playing from the list of moves alone, by filling in forms as a phone would."""

from rulesets.core.errors import Refusal

TRIES = 300
NAMES = ["Oak", "Zoë", "two words", "[/]"]


def fill_in(session, move, rng, names=NAMES, longest=6):
    """The move with random answers from its form. Optional fields are often left alone."""
    answers, eagerness = {}, rng.choice([0, 0.3, 0.6, 1])
    while True:
        form = session.form(move.answered(answers))
        field = next((each for each in form.fields if each.name not in answers), None)
        if field is None:
            return form.move
        is_asked = (field.is_required and not field.answer) or rng.random() < eagerness
        answers[field.name] = _answer(field, rng, names, longest) if is_asked else field.answer


def _answer(field, rng, names, longest):
    offered = [each.answer for each in field.choices]
    match field.type:
        case "switch":
            return rng.choice(["yes", "no"])
        case "number":
            most = rng.choice([field.most, min(field.most, max(field.least, 0) + 4)])
            return str(rng.randint(max(field.least, min(most, -3)), most))
        case "choices" if offered:
            most = min(len(offered), rng.choice([1, 2, 3, longest]))
            return ",".join(rng.sample(offered, rng.randint(1, most)))
        case "choice" | "choices":
            return rng.choice(offered or [""])
    return rng.choice(offered if offered and rng.random() < 0.7 else names)


def completed(session, listed, rng):
    """The listed move as it would be accepted. A finished one must be accepted as it stands."""
    refusal = None
    for tries in range(1 if listed.move.is_finished and not listed.move.limits else 8 * TRIES):
        names = (
            NAMES if tries < 40 else [*NAMES, f"Name {rng.randrange(10**6)}"]
        )  # all may be taken
        longest = 6 if tries < TRIES else 20  # a blow may flip 19 cards, and no other number
        move = listed.move
        move = move if move.is_finished else fill_in(session, move, rng, names, longest)
        try:
            session.dry_run(move)
        except Refusal as found:
            refusal = found
            if found.__dict__.get("ask") and listed.move.is_finished:  # a board would ask for it
                return completed(session, listed.move.asking().listed(), rng)
        else:
            return move
    lines = [step.line for step in session.campaign.story()][::-1]
    raise AssertionError(f"{listed.label}, {listed.move}, is refused: {refusal}\nafter {lines}")
