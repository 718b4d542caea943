"""A server that runs its tables through the pipe."""

import pytest

from tests.serve.client import Refusal
from total10 import chinese_ten, game


@pytest.mark.parametrize(("name", "package"), [("total10", game), ("chinese-ten", chinese_ten)])
def test_a_match_is_hosted_as_in_python(call, name, package):
    options = {"players": 2, "seed": 4, "rounds": 1} | (
        {"auto_call": False} if package is game else {}
    )
    match, status = package.Match(**options), call("match.start", game=name, **options)
    number, bots = status["round"], [package.bots.make("coach", 5) for _ in range(2)]
    while (seat := status["actor"]) is not None:
        assert call("match.state", number, seat) == match.state(seat).to_dict()
        status = call("round.play_for", number, seat, "coach", 5)
        assert status["move"] == match.round.play_for(seat, bots[seat]).to_dict()
    assert status["winners"] == list(match.round.winners) != []
    for event in match.round.history[-6:]:
        said, own = call("event.say", event.to_dict(), ["Ann"], name), event.say(["Ann"])
        assert said == {"text": own, "facts": {"code": own.code, "params": own.params}}
    for method, place in ("match.rewind", 9), ("round.rewind", 0):
        match.rewind(place)
        assert call(method, number, place)["events"] == [e.to_dict() for e in match.round.history]
        assert call("round.state", number) == match.round.state(None).to_dict()
    with pytest.raises(Refusal, match="to act, not seat"):
        call("round.play_for", number, 1 - match.round.actor)
    call("match.close", number)
