from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def showroom():
    return Path(__file__).parent / "showroom"
