import pytest

from tests.kit.sitting import Sitting


@pytest.fixture
def table():
    """Four people, about to make their first search."""
    return Sitting().play_until("investigation")
