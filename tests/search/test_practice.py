"""The problems of the practice lists."""

import pytest

from solutions.site.pages.practice import practice_elsewhere


@pytest.mark.skipif(not practice_elsewhere(), reason="no chapter has a practice list")
@pytest.mark.parametrize("stride", [pytest.param(40, marks=pytest.mark.smoke), 1])
def test_a_practice_problem_is_found_by_title_and_address_without_its_hint(box, stride):
    box.open()
    for chapter, entry in practice_elsewhere()[::stride]:
        url = f"{box.prefix}learn/{chapter}/#{entry.anchor}"
        [found] = box.find(entry.url)
        assert found["url"] == url
        assert getattr(entry.hint, box.language)[:15] not in found["text"]
        for query in (entry.title, f"{entry.judge} {entry.id}"):
            assert url in [result["url"] for result in box.find(query)], query
