"""`--language`, and the catalogues."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from total10 import Hand, Message, solve, suggest

ROOT = Path(__file__).parents[2]
CATALOGUES = ROOT / "total10/_base/catalogues"
HAND = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"
ISOLATED = re.compile("\u2066[^\u2066\u2069]*\u2069")
ENGLISH = re.compile(r"\b(?:the|and|with|your?|cards?|took|laid|win|turn)\b", re.IGNORECASE)


def catalogue(language):
    sections = json.loads((CATALOGUES / f"{language}.json").read_text(encoding="utf-8"))
    return {f"{section}.{name}": e for section in sections for name, e in sections[section].items()}


def sentences(entry):
    if isinstance(entry, str):
        return [entry]
    return [text for key, each in entry.items() if key != "by" for text in sentences(each)]


def parameters(entry):
    if isinstance(entry, str):
        return set(re.findall(r"{(\w+)", entry))
    return {entry["by"]}.union(*(parameters(each) for key, each in entry.items() if key != "by"))


def cases(entry):
    """The choices that have no "other", each with all its values."""
    if isinstance(entry, str):
        return set()
    own = set() if "other" in entry else {(entry["by"], frozenset(entry))}
    return own.union(*(cases(each) for key, each in entry.items() if key != "by"))


@pytest.mark.parametrize("language", ["he", "no"])
def test_a_translation_has_every_sentence_and_needs_no_other_facts(language):
    english, other = catalogue("en"), catalogue(language)
    assert list(other) == list(english)
    for code, entry in other.items():
        assert parameters(entry) <= parameters(english[code]), code
        assert cases(entry) <= cases(english[code]), code
        shown = [set(re.findall(r"{(\w+)", "".join(sentences(e)))) for e in (entry, english[code])]
        assert shown[0] >= shown[1], code


def test_hebrew_keeps_every_sum_and_card_left_to_right():
    for code, entry in catalogue("he").items():
        for text in sentences(entry):
            rest = ISOLATED.sub("", text)
            assert not re.search(r"[\u2066\u2069]|[\d}] ?[-+−×÷=] ?[\d{]|\w[♣♦♥♠]", rest), code


def test_the_code_and_the_catalogue_name_the_same_sentences():
    listed = {code for code in catalogue("en") if not code.startswith("form.")} - {"table.synonyms"}
    sections = "|".join({code.partition(".")[0] for code in listed})
    sources = "src_c/*/*.[ch]", "total10/**/*.py", "total10/**/*.p[yx][xi]", "web/page/**/*.ts*"
    paths = [path for pattern in (*sources, "web/src/**/*.ts") for path in ROOT.glob(pattern)]
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    used = set(re.findall(rf"[\"']((?:{sections})\.[a-z_]+)[\"']", source))
    files = "arithmetic", "batch", "chinese_ten", "envs", "game", "h", "pxd", "testing", "wasm"
    methods = {"event.say", "odds.rate"}  # Of the pipe.
    assert used - {f"total10.{name}" for name in files} - methods == listed


def test_no_sentence_stands_twice():
    entries = [catalogue(language) for language in ("en", "he", "no")]
    worded = Counter(json.dumps([each[code] for each in entries]) for code in entries[0])
    assert [text for text, count in worded.items() if count > 1] == []


def test_a_hint_in_each_language():
    reason = suggest(HAND, face_up="As").best.reason
    assert reason.in_language("nb-NO") == (
        "Ta A♠ og legg 2♠. Da blir 9 + 1 til 10 i spar, og du vinner!"
    )
    assert ISOLATED.findall(reason.in_language("he")) == [
        f"\u2066{part}\u2069" for part in ("A♠", "2♠", "9 + 1")
    ]


def test_solve_in_norwegian(total10):
    verdict = total10("solve", HAND, "--language", "no").out.splitlines()[-1]
    assert verdict == "Ingen seier, straff 2: ♠ 9 + 2 er 11, ikke 10"
    assert "No win" in total10("solve", HAND).out


def test_json_has_the_sentences_in_the_language_and_all_else_as_it_was(total10):
    english, hebrew = (total10("solve", HAND, "--json", "--language", x).json for x in ("en", "he"))
    reason = solve(Hand(HAND)).reason
    assert isinstance(reason, Message)
    assert hebrew == {**english, "reason": reason.in_language("he")}


def test_a_refusal_is_in_the_language(total10):
    assert total10("solve", "7d 3d", "--language", "no").refusal == (
        "total10: en hånd har 10 kort, men 2 ble oppgitt; --any-size godtar 0 til 11"
    )
    assert "use en, he, no" in total10("solve", HAND, "--language", "tlh").err


@pytest.mark.parametrize("language", ["he", "no"])
@pytest.mark.parametrize(
    "command",
    [
        ["partitions", HAND],
        ["suggest", HAND, "--face-up", "5c 8d"],
        ["suggest", HAND, "--offered", "8s"],
        ["suggest", "3h 9c Kd 5s", "--game", "chinese-ten", "--table", "7h 7s Ad Qc"],
        ["check", "7+4", "7d 3d"],
        ["check", "7+", "7d 3d"],
        ["make", "1 1 2"],
        ["odds"],
    ],
)
def test_no_english_is_left_in_an_answer(total10, command, language):
    out = total10(*command, "--language", language).out
    assert out != total10(*command).out
    assert not ENGLISH.search(out)
    assert "\\u" not in out


@pytest.mark.parametrize("language", ["he", "no"])
@pytest.mark.parametrize("game", ["total10", "chinese-ten"])
def test_no_english_is_left_at_the_table_or_in_a_replay(total10, game, language):
    options = "--game", game, "--seed", 3, "--rounds", 1, "--pace", 0, "--language", language
    asked = total10("play", *options, "--save", "a", stdin="help\n\nhint\nzz\nscore\n\nquit\n")
    watched = total10("play", *options, "--humans", 0, "--save", "b")
    replayed = total10("replay", "b", "--language", language)
    for outcome in asked, watched, replayed:
        assert outcome.status == 0
        assert not ENGLISH.search(re.sub(r"--[\w-]+", "", outcome.out))


def test_the_table_takes_words_of_the_language(total10):
    options = "--seed", 3, "--pace", 0, "--language", "no"
    out = total10("play", *options, stdin="skjult\ntilbake\nslutt\n").out
    assert "Du tok et skjult kort. Du la " in out
    assert "Lagret." in out
