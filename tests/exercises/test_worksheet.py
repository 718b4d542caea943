"""The printable sheet."""

import re
from html import unescape

import pytest

from total10 import Rules, RulesError
from total10.exercises import make, worksheet


def items(page):
    return re.findall(r"<li>(.*?)</li>", page)


def text(html):
    return unescape(re.sub(r"<.*?>|[\ufe0e\u2066\u2069]", "", html))


@pytest.mark.parametrize("language", ["en", "he", "no"])
@pytest.mark.parametrize(("level", "rules"), [(1, "plus"), (3, "all"), (2, Rules.boxed())])
def test_each_question_has_a_line_and_all_its_answers(level, rules, language):
    page = worksheet(level, rules, seed=9, language=language)
    assert f'<html lang="{language}" dir="{"rtl" if language == "he" else "ltr"}">' in page
    parts = ("groups", 3), ("sum", 6), ("swap", 3)
    made = [each for kind, n in parts for each in make(kind, level, rules, count=n, seed=9)]
    for exercise, asked, told in zip(made, items(page)[:12], items(page)[12:], strict=True):
        shown = [card.ascii for card in (*exercise.cards, *exercise.face_up)]
        assert re.findall(r'data-card="(\w+)"', asked) == shown
        assert 'class="line"' in asked
        for sentence in exercise.question.in_language(language).split(". "):
            assert text(sentence) in text(page)
        answers = re.findall(r'<p class="answer">(.*?)</p>', told)
        assert len(answers) == len(exercise.answers)
        for answer in answers:
            groups = text(answer.replace("</span></span>", ";").replace("</span> </span>", ";"))
            said = groups.partition(".")[0] if exercise.kind == "swap" else groups
            assert exercise.check(said), said


def test_a_sheet_without_a_seed_has_a_number_that_repeats_it():
    page = worksheet(2)
    assert worksheet(2, seed=int(re.search(r"sheet (\d{4,5})<", page)[1])) == page


def test_a_sheet_number_keeps_its_cards():
    first = [re.findall(r'data-card="(\w+)"', each) for each in items(worksheet(2, seed=4711))]
    assert [" ".join(first[at]) for at in (0, 3, 11)] == [
        "4c 7c 2d 3d 5d 3h 4h As As 8s",
        "As 2s 4s 4s 5s",
        "3c 4c 6c 4d 6d Ah 2h 7h As 5s 2c 9c 9d 8h 4s",
    ]


def test_a_sheet_that_cannot_be_is_refused():
    with pytest.raises(ValueError, match="no language 'fr'"):
        worksheet(1, language="fr")
    with pytest.raises(RulesError, match="level must be 1 to 3"):
        worksheet(0)
    with pytest.raises(RulesError, match="give no 'groups' exercise"):
        worksheet(1, Rules("all", groups="any", hand_size=13))
