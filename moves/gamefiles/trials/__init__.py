"""Playing a game's moves with no database, for `trygame` and for the examples in its file."""
