"""Some tests need what `.[test]` does not install."""

import os

import pytest

LEFT_OUT = "were left out"


def require(tests, needs):
    """Skips the test unless every need was found. In CI, where nothing may be missing, it fails instead."""
    if missing := [name for name, found in needs.items() if not found]:
        stop = pytest.fail if os.environ.get("CLUEREF_TEST_EVERYTHING") else pytest.skip
        stop(f"{tests} {LEFT_OUT}: they need {' and '.join(missing)}.")
