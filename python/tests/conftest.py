import os
from pathlib import Path

import pytest

from carom import pool

os.environ["MPLBACKEND"] = "agg"


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def played():
    """A whole rack, which tests must leave as it is."""
    match = pool.Match("9-ball", seed=3, names=("Zoë", "100%s"))
    while match.winner is None:
        match.play(match.think("easy"))
    return match
