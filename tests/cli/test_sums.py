"""`check` and `make` read what people type, and never misread it."""

import pytest


@pytest.mark.parametrize(
    ("line", "right"),
    [
        (["7d+3d"], "7 + 3 = 10"),
        (["7+3", 7, 3], "7 + 3 = 10"),
        (["seven plus three equals ten", "7d 3d"], "7 + 3 = 10"),
        (["-3+9+4", "3 9 4", "--variant", "minus"], "9 − 3 + 4 = 10"),
        (["8/4=2, 2*5=10", 8, 4, 5, "--variant", "all"], "8 ÷ 4 × 5 = 10"),
        (["8/(3-8/3)", 3, 3, 8, 8, "--target", 24], "8 ÷ (3 − 8 ÷ 3) = 24"),
        (["2*Q", "A 2 Q", "--target", 24, "--use-some"], "2 × 12 = 24"),
        (["1/2", "1,2", "--target", "½"], "1 ÷ 2 = 1/2"),
    ],
)
def test_a_right_sum_is_right(total10, line, right):
    outcome = total10("check", *line)
    assert (outcome.status, outcome.out) == (0, f"Right: {right}\n")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        (["7d+3s"], "one suit"),
        (["2*5", 2, 5], "× is not allowed"),
        (["8/4=3, 3*5=10", "8d 4d 5d", "--variant", "all"], "step 1"),
        (["3*8", 3, 8, "--target", 24, "--variant", "minus"], "× is not allowed"),
        (["3*8", 3, 8, "--target", 24, "--operations", "+"], "× is not allowed"),
        (["8/(3-8/3)", "3 3 8 8", "--target", 24, "--whole-numbers"], "not a whole number"),
    ],
)
def test_a_wrong_sum_is_wrong(total10, line, fault):
    outcome = total10("check", *line)
    assert (outcome.status, outcome.out[:7]) == (1, "Wrong: ")
    assert fault in outcome.out
    assert total10("check", *line, "--json").json["unreadable"] is False


@pytest.mark.parametrize("cards", [[], ["7d 3d"], [7, 3], [7, 3, "--target", 10]])
def test_text_that_cannot_be_read_is_never_called_wrong(total10, cards):
    outcome = total10("check", "7 and a bit", *cards)
    assert (outcome.status, outcome.out[:19]) == (1, "I cannot read that:")
    answer = total10("check", "7 and a bit", *cards, "--json").json
    assert (answer["ok"], answer["unreadable"]) == (False, True)


def test_json_gives_the_cards_that_a_sum_names(total10):
    assert total10("check", "7d+4d", "--json").json["cards"] == ["4d", "7d"]
    assert total10("check", "7+3", "--json").json["numbers"] == [7, 3]


@pytest.mark.parametrize(
    ("line", "numbers"),
    [
        (["A", 2, "Q"], [1, 2, 12]),
        (["7h", "3h"], [7, 3]),
        (["10♥ k♠ 100"], [10, 13, 100]),
        (["♥ 7 3"], [7, 3]),
        (["ace of hearts, two of clubs"], [1, 2]),
        (["3,3,8,8"], [3, 3, 8, 8]),
        (["1,5"], [1, 5]),
        (["[3, 3, 8, 8]"], [3, 3, 8, 8]),
        (["０ ٣"], [0, 3]),
        (range(1, 8), [1, 2, 3, 4, 5, 6, 7]),
    ],
)
def test_make_reads_numbers_and_cards(total10, line, numbers):
    assert total10("make", *line, "--json").json["numbers"] == numbers


@pytest.mark.parametrize(
    ("line", "causes"),
    [
        (["make", "0019", "--target", 10], ["19", "0 0 1 9"]),
        (["make", "1,5", "2,5", 6], ["1.5", "1 5"]),
        (["make", "1,5;2,5;6"], ["1.5", "1 5"]),
        (["make", "1 000", 2], ["two ways"]),
        (["make", "3²", 8], ["3²"]),
        (["make", "3 3 8 8 (24)"], ["(24)"]),
        (["make", "1) 3 2) 8"], ["1)"]),
        (["make", "1-4"], ["1-4"]),
        (["make", 3, 8, "--target", "2½"], ["2½"]),
        (["make", *range(9)], ["1 to 8"]),
        (["make", *range(7), "--all"], ["1 to 6"]),
        (["check", "1+9", "0019", "--target", 10], ["19", "0 0 1 9"]),
        (["check", "1+9", 1001, "--target", 10], ["1001"]),
        (["check", "7+3", "7 3", "--use-some"], ["needs --target"]),
        (["check", "7+3", "7 3d"], ["lacks a suit"]),
    ],
)
def test_doubtful_numbers_are_refused(total10, line, causes):
    refusal = total10(*line).refusal
    assert all(cause in refusal for cause in causes)


def test_make_shows_the_nearest_value_if_the_target_cannot_be_made(total10):
    line = "make", "1 1 2 2 3 3", "--target", 100
    assert total10(*line).out.splitlines()[1].endswith(" = 81.")
    answer = total10(*line, "--json").json
    assert (answer["expression"], answer["nearest"]["value"]) == (None, 81)
    assert total10("make", 4, 6, "--json").json["nearest"] is None
    assert total10("make", 4, 6, "--target", 10**25).status == 0
