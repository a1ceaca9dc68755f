"""The manual stays true: its Python examples run, and its links lead somewhere."""

import re
import sys
from pathlib import Path
from types import ModuleType
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w*).*?\n(.*?)^```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\(([^)\s]+)|\b(?:src|href)=\"([^\"]+)|^\[[^]]+\]: +(\S+)", re.MULTILINE)


def read(page):
    return page.read_text(encoding="utf-8")


def examples(page):
    """Each is padded to its place on the page, so that a traceback names the right line."""
    text = read(page)
    blocks = [block for block in FENCE.finditer(text) if block[1] == "python"]
    return ["\n" * text.count("\n", 0, block.start(2)) + block[2] for block in blocks]


def anchors(page):
    headings = re.findall(r"^#+ +(.*)", FENCE.sub("", read(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", read(page)))
    for link in map("".join, LINK.findall(prose)):
        url = urlsplit(link)
        target = page.parent / unquote(url.path) if url.path else page
        if url.scheme:
            continue
        if not target.exists() or (
            url.fragment and target.suffix == ".md" and url.fragment not in anchors(target)
        ):
            yield link


@pytest.mark.parametrize("page", [p for p in PAGES if examples(p)], ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch):
    """A page's examples run in order, as one script in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ROBIN_HOME", str(tmp_path))
    script = ModuleType("example")
    monkeypatch.setitem(sys.modules, script.__name__, script)
    for example in examples(page):
        exec(compile(example, page, "exec"), vars(script))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    assert list(broken_links(page)) == []


def test_the_checks_find_examples_and_broken_links(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A `b`, c\n[ok](page.md#a-b-c) [web](https://example.org) `[code](no)`\n"
        '[x](gone.md) [y](#gone) <img src="gone.svg">\n```sh\n[z](no)\n```\n```python\n1\n```\n'
    )
    assert list(broken_links(page)) == ["gone.md", "#gone", "gone.svg"]
    assert examples(page) == ["\n" * 7 + "1\n"]
