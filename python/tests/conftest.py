import os

import pytest


@pytest.fixture(scope="session")
def url():
    """A running arena. `npm test` starts one."""
    return os.environ["ARENA_URL"]
