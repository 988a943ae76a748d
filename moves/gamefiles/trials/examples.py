"""Playing a game's worked examples, and saying where one comes out otherwise."""

from collections.abc import Iterator

from moves.engine.schema.examples import Example
from moves.engine.schema.game import Game
from moves.engine.schema.rolls import Tier
from moves.engine.state import CardState
from moves.gamefiles.trials.play import Trial
from sheets.domain.refusal import Refusal


def example_problems(game: Game) -> list[str]:
    return [
        f"moves.{key}.examples[{n}]: {problem}"
        for key, move in game.moves.items()
        for n, example in enumerate(move.examples)
        for problem in _problems(game, key, example)
    ]


def _problems(game: Game, key: str, example: Example) -> list[str]:
    try:
        trial = Trial.of(game, key, example.given)
        problems = list(_odds(trial, key, example))
        if example.dice or not example.odds:
            problems += [*_play(trial, key, example), *_differences(trial, example)]
    except Refusal as refusal:
        expected = example.refused is not None and example.refused in str(refusal)
        return [] if expected else [f"it is refused: {refusal}"]
    return problems


def _odds(trial: Trial, key: str, example: Example) -> Iterator[str]:
    ways = [chance.ways for chance in trial.draft(key, example.answers).odds] if example.odds else []
    if ways != example.odds:
        yield f"expected the odds {example.odds}, and they were {ways or 'too many to count'}"


def _play(trial: Trial, key: str, example: Example) -> Iterator[str]:
    """Play an example and yield its wrong tiers. Help that comes before the dice goes first, wherever it is listed."""
    reactions = trial.table.game.reactions
    helping = [each for each in example.then if each.move in reactions and reactions[each.move].reacts == "before"]
    trial.make(key, example.answers, [] if helping else example.dice, gathers=bool(helping))
    for each in helping:
        trial.make(each.move, each.answers, each.dice)
    if helping:
        trial.throw(example.dice)
    for each in (each for each in example.then if each not in helping):
        yield from _tier(trial.make(each.move, each.answers, each.dice), each.tier)


def _tier_of(card: CardState) -> Tier | None:
    return card.roll.tier(card.result.tier) if card.roll and card.result and card.result.tier else None


def _tier(card: CardState, expected: str | None) -> Iterator[str]:
    tier = _tier_of(card)
    if expected is not None and not (tier and expected in (tier.key, tier.name)):
        yield f"expected {card.title} to reach {expected}, and it was {tier.name if tier else 'no roll'}"


def _differences(trial: Trial, example: Example) -> Iterator[str]:
    card = trial.card
    if example.refused is not None:
        yield "expected it to be refused, and it was not"
    yield from _tier(card, example.tier)
    if example.score is not None and example.score != (score := card.result.total if card.result else None):
        yield f"expected a score of {example.score}, and it was {score}"
    for name, value in example.after.items():
        if (found := trial.table.value(name)) != value:
            yield f"expected {name} to be {int(value)}, and it was {found}"
    rolled = [(each, tier) for each in trial.table.state.cards.values() if (tier := _tier_of(each))]
    said = [
        *(f"{trial.score_of(each)}, {tier.name}" for each, tier in rolled),
        *(line.text for line in trial.lines),
        *trial.waiting,
    ]
    if example.says and not any(example.says.replace("−", "-") in line.replace("−", "-") for line in said):
        yield f"expected its cards to say “{example.says}”, and they said: {' / '.join(said) or 'nothing'}"
