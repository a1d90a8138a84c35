import pytest

from tests.kit.clue import ClueSitting


@pytest.fixture
def table():
    return ClueSitting()
