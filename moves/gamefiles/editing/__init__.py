"""Changing a game file while keeping its comments, and comparing or merging two of them."""
