import pytest

from solutions.games.language import LANGUAGES
from tests.progress.reader import Reader


@pytest.fixture(params=LANGUAGES)
def reader(request, tab):
    return Reader(tab, request.param)


@pytest.fixture
def any_reader(tab):
    """For what does not depend on the language."""
    return Reader(tab, "ja").visit("problems/")
