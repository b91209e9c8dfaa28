"""The order of the route, the levels, and similar problems."""

from dataclasses import replace

import pytest

from solutions.problems import all_problems, load, slugs
from solutions.problems.model.spec import Source, Text
from solutions.site.pages.levels import published_rating, rating_range
from solutions.site.pages.practice import Entry
from solutions.site.pages.route import chapters, lay_out, route
from solutions.site.parts.similar import most_like


def problem(slug, level, *techniques):
    model = load("stones")
    return replace(model, slug=slug, spec=replace(model.spec, level=level, techniques=techniques, source=None))


def test_the_route_has_everything_once_and_no_problem_before_its_main_chapter():
    keys = [step.key for step in route()]
    assert sorted(keys) == sorted([*slugs(), *(f"learn:{name}" for name in chapters())])
    for each in all_problems():
        assert keys.index(f"learn:{each.spec.techniques[0]}") < keys.index(each.slug)


def test_problems_wait_for_all_their_chapters_and_hard_ones_for_a_later_stage():
    problems = [problem("hard", 5, "a"), problem("both", 1, "a", "e"), problem("two", 2, "a"), problem("one", 1, "d")]
    keys = [step.key.removeprefix("learn:") for step in lay_out(tuple("abcdefghi"), problems)]
    assert keys == [*"abcd", "one", "two", *"efgh", "both", "i", "hard"]


@pytest.mark.parametrize(("rating", "colour"), [(14, "grey"), (799, "brown"), (800, "green"), (3887, "red")])
def test_an_atcoder_rating_has_its_colour(rating, colour):
    assert f"{rating} ({colour})" in published_rating(Source("AtCoder", "x", "x", rating=rating))


def test_the_ranges_of_the_levels():
    assert rating_range("AtCoder", 2) == "green, cyan (800–1599)"
    assert rating_range("AtCoder", 5) == "red (2800 and up)"
    assert rating_range("Codeforces", 1) == "800–1100"


def test_similar_problems_share_a_technique_and_are_near_in_level():
    own = problem("own", 2, "nim")
    site = [own, problem("far", 5, "nim"), problem("near", 3, "nim"), problem("side", 2, "trees", "nim")]
    far, near = (Entry("CSES", "1", "Title", "https://cses.fi/", level, Text("a", "b")) for level in (5, 2))

    def chosen(problems, practice):
        here, elsewhere = most_like(own, problems, practice)
        return [each.slug for each in here] + elsewhere

    assert chosen(site, [("nim", far), ("nim", near)]) == ["near", "far", near]
    assert chosen(site, [("trees", near)]) == ["near", "far", "side"]
    assert chosen([own, problem("other", 2, "trees")], [("nim", far), ("nim", near)]) == [near, far]
