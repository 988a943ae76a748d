"""Reads the sheet config that a module's JavaScript sets, from its syntax tree and without running it."""
