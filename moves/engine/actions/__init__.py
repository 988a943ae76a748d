"""All that `resolve` can be asked to do. Each action is a dataclass with a `carry_out` method."""
