import re

import pytest

from solutions.site.pages.markup import TEMPLATES, markup, template_source
from solutions.site.pages.page import Page
from solutions.site.pages.snippets import Output
from tests.support import PAGES, page_id

VOID = {"br", "input"}


def test_a_value_stays_text():
    html = markup("shown", outputs=[Output('<b class="x">&')])
    assert html == '<pre class="printed"><samp>&lt;b class=&#34;x&#34;&gt;&amp;</samp></pre>'


def test_markdown_in_a_template_stays_markdown():
    page = Page("index.md", "en")
    opening, body, closing = page.render("screen_only", body="**a < b**").strip().split("\n\n")
    assert body == "**a < b**"
    assert page.restore(f"<p>{opening}</p><p>{closing}</p>") == '<div class="screen-only"></div>'


@pytest.mark.parametrize("template", sorted(path.stem for path in TEMPLATES.glob("*.html")))
def test_a_template_closes_every_tag_that_it_opens(template):
    still_open = []
    for slash, tag in re.findall(r"<(/?)([a-z]\w*)", template_source(template)):
        if slash:
            assert still_open.pop() == tag
        elif tag not in VOID:
            still_open.append(tag)
    assert not still_open


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_titles_and_menus_show_no_markup(site, page):
    html = (site / page.url / "index.html").read_text("utf-8")
    frame = html.partition("<article")[0] + html.rpartition("</article>")[2]
    assert not re.findall(r"\{#.{0,20}|&lt;\w.{0,20}|&amp;[#\w]+;", frame)
