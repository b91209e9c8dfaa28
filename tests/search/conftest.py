import pytest

from solutions.games.language import LANGUAGES
from tests.search.box import Box


@pytest.fixture(params=LANGUAGES)
def box(request, tab):
    return Box(tab, request.param).visit()
