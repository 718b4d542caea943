"""The Python examples of the last release's manual run, and print what they did."""

import doctest
import sys

import pytest

from .support import FIXTURES

PAGES = sorted((FIXTURES / "manual").glob("*.pycon"))
# Examples that run but rightly print something else. CHANGELOG.md tells of each.
CHANGED = {"game.snatch(0)"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_examples_of_a_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    text, names = page.read_text(encoding="utf-8"), {"__name__": "__main__"}
    test = doctest.DocTestParser().get_doctest(text, names, page.stem, str(page), 0)
    assert test.examples
    for example in test.examples:
        if example.source.strip() in CHANGED:
            example.want = "..."
            example.exc_msg = example.exc_msg and example.exc_msg.partition(":")[0] + ": ...\n"
    report = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    if runner.run(test, out=report.append).failed:
        pytest.fail("".join(report), pytrace=False)
