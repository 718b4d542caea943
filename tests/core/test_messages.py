"""Messages, and the catalogues that word them."""

import copy
import json
import pickle
from pathlib import Path

import pytest

import total10
from total10 import IllegalMove, Message
from total10._base import messages
from total10._base.messages import facts, say

CATALOGUES = Path(total10.__file__).parent / "_base" / "catalogues"


@pytest.fixture
def pirate(monkeypatch):
    english = json.loads((CATALOGUES / "en.json").read_text(encoding="utf-8"))
    count = {"by": "cards", "0": "None!", "one": "Just {cards:cards}.", "other": "{cards:any_card}"}
    english["test"] = {"count": count, "all": "{parts:sentences}", "sum": "{sum:sum} {suit:suit}"}
    other = copy.deepcopy(english)
    other["test"]["count"]["two"] = "A brace: {cards:every_card}."
    monkeypatch.setattr(messages, "catalogue", {"en": english, "xx": other}.get)
    monkeypatch.setattr(messages, "languages", lambda: ["en", "xx"])


def test_a_sentence_takes_the_plural_form_of_its_language(pirate):
    said = [say("test.count", cards=["7d", "10s", "Ah"][:count]) for count in range(4)]
    assert said == ["None!", "Just 7♦.", "7♦ or 10♠", "7♦, 10♠ or A♥"]
    assert said[2].in_language("XX_yy") == "A brace: 7♦ and 10♠."


def test_a_message_may_hold_whole_sentences(pirate):
    parts = [say("test.count", cards=["7d"]), say("test.sum", sum="8 / 4 * 5 - 1", suit="h")]
    assert say("test.all", parts=list(map(facts, parts))) == "Just 7♦. 8 ÷ 4 × 5 − 1 ♥"


def test_a_stored_message_outlasts_its_sentence():
    stored = pickle.loads(pickle.dumps(Message("gone.now", {"seat": 1}, "as it was")))
    assert (stored, stored.code, stored.params) == ("as it was", "gone.now", {"seat": 1})
    assert stored.in_language("en") == "as it was"


def test_any_error_has_a_message_and_its_text_is_no_template():
    assert IllegalMove("a {brace}").message.in_language("en") == "a {brace}"


def test_an_unknown_language_is_named():
    with pytest.raises(ValueError, match="no language 'tlh'; use en"):
        say("form.text", text="").in_language("tlh")
