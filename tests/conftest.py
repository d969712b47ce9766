import os

import pytest

from benchmarks.harness import SHARED_DATA
from tests.browser.lab import chromium


@pytest.fixture(scope="session")
def shared_data():
    """The public benchmark data, which lies beside the checkout and is not ours to ship."""
    if not SHARED_DATA.is_dir():
        reason = "the benchmark data is not at ../shared/data"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    return SHARED_DATA


@pytest.fixture(scope="session")
def browser():
    """One for all tests, since a thread can run Playwright only once at a time."""
    with chromium() as launched:
        yield launched
