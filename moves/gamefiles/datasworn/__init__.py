"""Turning Datasworn JSON, the format of Ironsworn and its family, into a game file."""
