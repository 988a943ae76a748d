"""The moves half of a game file."""
