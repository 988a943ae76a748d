"""Choosing which of a test's cases `make test` runs. `make test-slow` runs the others."""

import pytest


def slow_except(quick, cases):
    """Return the cases for `parametrize`, with all but those in `quick` marked as slow."""
    assert set(quick) <= set(cases)
    return [case if case in quick else pytest.param(case, marks=pytest.mark.slow) for case in cases]
