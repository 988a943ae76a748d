"""All that `resolve` can be asked to do, apart from making a move, which is in `moves.engine.making`."""
