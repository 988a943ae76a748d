"""Playing a game's worked examples, and saying where one comes out otherwise."""

from collections.abc import Iterator

from moves.engine.schema.examples import Example
from moves.engine.schema.game import Game
from moves.gamefiles.trial import Trial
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
        trial.make(key, example.answers, example.dice)
        for follow_up in example.then:
            trial.make(follow_up.move, follow_up.answers, follow_up.dice)
        return list(_differences(trial, example))
    except Refusal as refusal:
        expected = example.refused is not None and example.refused in str(refusal)
        return [] if expected else [f"it is refused: {refusal}"]


def _differences(trial: Trial, example: Example) -> Iterator[str]:
    card = trial.card
    tier = card.roll.tier(card.result.tier) if card.roll and card.result and card.result.tier else None
    if example.refused is not None:
        yield "expected it to be refused, and it was not"
    if example.tier is not None and not (tier and example.tier in (tier.key, tier.name)):
        yield f"expected the tier {example.tier}, and it was {tier.name if tier else 'none'}"
    if example.score is not None and example.score != (score := card.result.total if card.result else None):
        yield f"expected a score of {example.score}, and it was {score}"
    for name, value in example.after.items():
        if (found := trial.table.value(name)) != value:
            yield f"expected {name} to be {int(value)}, and it was {found}"
    said = [*(line.text for line in trial.lines), *(prompt.label for prompt in trial.play.waiting())]
    if example.says and not any(example.says in line for line in said):
        yield f"expected its card to say “{example.says}”, and it said: {' / '.join(said) or 'nothing'}"
