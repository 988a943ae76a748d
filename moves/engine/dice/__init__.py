"""Dice: where faces come from, how a pool is put together and read, and its odds."""

from moves.engine.dice.sources import Dice, RandomDice, RealDice

__all__ = ["Dice", "RandomDice", "RealDice"]
