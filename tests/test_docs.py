"""The examples of the README and the manual run as printed. `...` stands for any text."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.support import COMMAND, environment

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}


def blocks(page, language):
    """The text of each fenced block, with the number of its fence's line."""
    text = PAGES[page]
    for found in re.finditer(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL):
        yield text.count("\n", 0, found.start()) + 1, found[1]


def pages_with(language):
    return [page for page in PAGES if any(blocks(page, language))]


def trimmed(text):
    return "\n".join(line.rstrip() for line in text.strip("\n").splitlines()) + "\n"


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_the_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    examples = []
    for line, text in blocks(page, "pycon"):
        found = doctest.DocTestParser().get_examples(text)
        assert found, f"{page}:{line} has no >>> line"
        for example in found:
            example.lineno += line
        examples += found
    report = []
    test = doctest.DocTest(examples, {"__name__": "__main__"}, page, page, 0, None)
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    if runner.run(test, out=report.append).failed:
        pytest.fail("".join(report), pytrace=False)


@pytest.mark.parametrize("page", pages_with("console"))
def test_the_commands(page, tmp_path):
    for line, text in blocks(page, "console"):
        before, *runs = re.split(r"^\$ ", text, flags=re.MULTILINE)
        assert not before, f"{page}:{line} must start with a command"
        for run in runs:
            command, _, expected = run.partition("\n")
            program, *arguments = shlex.split(command, comments=True)
            assert program == "total10", f"{page}:{line}: use a ```sh block for {program}"
            printed = subprocess.run(
                [*COMMAND, *arguments],
                cwd=tmp_path,
                env=environment(),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                timeout=300,
            ).stdout
            same = doctest.OutputChecker().check_output
            if not same(trimmed(expected), trimmed(printed), doctest.ELLIPSIS):
                pytest.fail(f"{page}:{line}: {command} printed\n{printed}", pytrace=False)


@pytest.mark.parametrize("page", PAGES)
def test_no_example_hides_in_a_block_that_is_not_run(page):
    assert [line for line, text in blocks(page, "(?:python|py|text)") if ">>> " in text] == []


def test_the_readme_lists_every_page_and_its_links_lead_somewhere():
    links = set(re.findall(r"\]\((?!https?:|#)([^)#]+)", PAGES["README.md"]))
    assert {link for link in links if not (ROOT / link).exists()} == set()
    assert set(PAGES) - links == {"README.md"}


def test_the_guides_stay_under_18500_words():
    guides = PAGES.keys() - {"README.md", "docs/api.md"}
    assert sum(len(PAGES[page].split()) for page in guides) < 18_500


@pytest.mark.parametrize("page", PAGES)
def test_no_page_sends_pip_to_pypi_for_a_name_that_is_not_ours(page):
    by_name = r"""(?:install(?: +-\S+)* +|requires *= *\[[^]]*)["'`]?total10\b(?! @)|total10\[\w"""
    commands = re.findall(r"```.*?```|`[^`]+`", PAGES[page], re.DOTALL)
    assert [command for command in commands if re.search(by_name, command)] == []
