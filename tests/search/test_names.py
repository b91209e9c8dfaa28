"""Searching for a problem by its names and addresses on a judge."""

import pytest

from solutions.problems import all_problems
from solutions.problems.model.spec import Source
from solutions.site.publish.problem_names import identity, names_of
from tests.search.box import Box

FOUND = {
    "stones": ["EDPC K", "edpck", "dp_k", "DPまとめ K", "atcoder.jp/contests/dp/tasks/dp_k/editorial"],
    "vs_atcoder": ["典型90 031", "典型90問 31", "典型 031", "典型90031", "競プロ典型 90 問 031 - VS AtCoder"],
    "dividing_game": [
        "ABC368 F問題",
        "ＡＢＣ３６８　Ｆ",
        "ABC368のF",
        "problem F of ABC368",
        "AtCoder Beginner Contest 368 F",
        "https://atcoder.jp/contests/abc368",
    ],
    "alice_and_brown": [
        "ARC072 D",
        "arc72d",
        "ABC059 D",
        "https://atcoder.jp/contests/arc072/tasks/arc072_b?lang=ja",
        "http://abc059.contest.atcoder.jp/tasks/arc072_b",
        "https://www.luogu.com.cn/problem/AT_arc072_b",
    ],
    "game_on_graph": ["ABC261 Ex", "ABC261 H"],
    "circle_game": [
        "CF1451D",
        "Codefroces 1451D",
        "Codeforces Round #685 (Div. 2) D",
        "https://codeforces.com/problemset/problem/1451/D?locale=en",
        "https://m1.codeforces.com/contest/1451/problem/d",
        "https://vjudge.net/problem/CodeForces-1451D",
    ],
    "john": ["PKU 3480", "poj3480", "poj.org/problem?id=3480&lang=zh-CN"],
    "maze_game": ["洛谷 P4055", "Luogu 4055"],
    "stair_game": ["CSES 1099", "https://cses.fi/problemset/submit/1099/"],
}
# Each is near the name of a problem that is here. None is a game, so none will be added.
ELSEWHERE = [
    *("ABC209 D", "ABC209D", "abc209_d", "ABC209 D game", "https://atcoder.jp/contests/abc209/tasks/abc209_d"),
    *("ABC20 E", "ABC020 A", "ABC261 E", "arc072_d", "CADDi 2018 B", "EDPC A", "TDPC K", "典型90 090", "CSES 109"),
    *("CF1451C", "1451 C", "145 D", "Codeforces 685D", "Codeforces Round 685 Div. 1 D"),
    *("https://codeforces.com/contest/1451/problem/C", "http://poj.org/problem?id=348", "https://example.com/nim"),
]


@pytest.mark.smoke
def test_a_name_finds_its_problem_and_its_neighbour_finds_a_way_on(tab, site_url):
    box = Box(tab, "ja").visit().open()
    assert box.pages("ABC209 E問題") == ["problems/shiritori"]
    assert box.pages("ABC209 D問題") == []
    for key in ("Enter", "ArrowDown", "Enter"):
        tab.keyboard.press(key)
    tab.wait_for_url(site_url + "ja/learn/method/")


def test_each_form_of_a_name_finds_that_problem_alone(box):
    box.open()
    for slug, queries in FOUND.items():
        for query in queries:
            assert box.pages(query) == [f"problems/{slug}"], query
    for problem in all_problems():
        if source := problem.spec.source:
            for query in (source.url, f"{source.judge} {source.id}", *source.names):
                assert box.pages(query) == [f"problems/{problem.slug}"], query
    assert {"problems/stones", "problems/deque"} <= set(box.pages("https://atcoder.jp/contests/dp"))


def test_another_problem_is_never_passed_off_as_a_match(box, site):
    box.open()
    for query in ELSEWHERE:
        assert box.pages(query) == [], query
        ways_on = box.dialog.locator(".onward a").evaluate_all("links => links.map(link => link.pathname)")
        assert ways_on
        assert all((site / path.removeprefix("/sente/") / "index.html").exists() for path in ways_on)


@pytest.mark.parametrize(
    ("judge", "task", "contest", "expected"),
    [
        ("AtCoder", "arc057_b", "arc057", ("ARC057", "B")),
        ("AtCoder", "arc091_d", "arc091", ("ARC091", "F")),
        ("AtCoder", "arc105_d", "arc105", ("ARC105", "D")),
        ("AtCoder", "arc078_b", "abc067", ("ABC067", "D")),
        ("AtCoder", "arc013_3", "arc013", ("ARC013", "C")),
        ("AtCoder", "abc278_h", "abc278", ("ABC278", "Ex")),
        ("AtCoder", "kupc2018_f", "kupc2018", ("kupc2018", "F")),
        ("Codeforces", "1527B2", "", ("1527", "B2")),
        ("yukicoder", "2", "", ("", "2")),
    ],
)
def test_a_name_is_worked_out_from_the_id_and_the_address(judge, task, contest, expected):
    assert expected in names_of(Source(judge, task, f"https://atcoder.jp/contests/{contest}/tasks/{task}"))


def test_problems_of_judges_and_contests_that_the_site_lacks_would_be_found_too(tab):
    sources = {
        "yukicoderNo.2": Source("yukicoder", "2", "https://yukicoder.me/problems/no/2"),
        "yukicoder.me/problems/no/153/editorial": Source("yukicoder", "153", "https://yukicoder.me/problems/no/153"),
        "CF1527B1": Source("Codeforces", "1527B1", "https://codeforces.com/problemset/problem/1527/B1"),
        "1527 b2": Source("Codeforces", "1527B2", "https://codeforces.com/problemset/problem/1527/B2"),
        "HDU3537": Source("HDU", "3537", "http://acm.hdu.edu.cn/showproblem.php?pid=3537"),
        "KUPC 2018 F": Source("AtCoder", "kupc2018_f", "https://atcoder.jp/contests/kupc2018/tasks/kupc2018_f"),
        "https://atcoder.jp/contests/tdpc/tasks/tdpc_game?lang=en": Source("AtCoder", "tdpc_game", "https://a.jp/"),
        "鉄則A32": Source("AtCoder", "tessoku_book_af", "https://a.jp/b", names=("競技プログラミングの鉄則 A32",)),
        "http://judge.example/p/7/": Source("Example", "7", "https://www.judge.example/p/7"),
    }
    tab.goto("")
    find = """async ([entries, queries]) => {
        const [{ Names }, { fold }] = await Promise.all(["names", "text"].map(name => import(`./assets/js/search/${name}.js`)));
        return queries.map(query => new Names(entries).find(fold(query)).entries.map(entry => entry.problem.id));
    }"""
    entries = [{"problem": identity(source)} for source in sources.values()]
    assert tab.evaluate(find, [entries, list(sources)]) == [[source.id] for source in sources.values()]
