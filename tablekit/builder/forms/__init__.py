"""A form for each part of a game file."""
