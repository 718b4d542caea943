"""What works with the standard library alone. `python -S` sees no installed package."""

import json

import pytest

from tests.embedding.outside import run_python

from .support import NEAR

# The folder that holds an installed total10 holds its extras too, so it is dropped at once.
ALONE = "import os, sys, total10; sys.path.remove(os.environ['PYTHONPATH'])\n"


@pytest.fixture
def run_alone(tmp_path):
    return lambda program: run_python("-S", "-c", ALONE + program, cwd=tmp_path)


def test_the_solver_and_both_games_need_only_the_standard_library(run_alone):
    printed = run_alone(f"""
from total10 import arithmetic, chinese_ten, game
from total10.testing import reference
assert total10.solve({NEAR!r}).reason and total10.suggest({NEAR!r}, turns=2).best.reason
assert arithmetic.solve([3, 3, 8, 8], target=24) and reference.penalty({NEAR!r}) == 2
for package in game, chinese_ten:
    played, bot = package.Round(seed=1), package.bots.make("greedy", seed=1)
    while not played.is_over:
        played.apply(bot(played.view(played.actor), played.legal_moves()))
print({{name.split(".")[0] for name in sys.modules}} - sys.stdlib_module_names - {{"__main__"}})
""")
    assert {name for name in eval(printed) if "cython" not in name} == {"total10"}


def test_the_commands_that_only_print_need_no_extra(run_alone):
    program = f"from total10.cli import main; sys.exit(main(['solve', {NEAR!r}, '--json']))"
    assert json.loads(run_alone(program))["penalty"] == 2


@pytest.mark.parametrize(
    ("statement", "extra"),
    [
        ("import total10.batch", "numpy"),
        ("from total10 import batch", "numpy"),
        ("from total10.envs import total10_v1", "rl"),
        ("from total10.testing import hands", "testing"),
    ],
)
def test_a_missing_extra_names_the_line_that_installs_it(run_alone, statement, extra):
    printed = run_alone(f"try: {statement}\nexcept ImportError as error: print(error)")
    assert f'pip install "total10[{extra}]"' in printed


@pytest.mark.parametrize(
    ("arguments", "extra"),
    [
        (["play"], "play"),
        (["simulate", "greedy", "greedy", "--scheduler", "tcp://127.0.0.1:1"], "dask"),
    ],
)
def test_a_command_without_its_extra_says_so_in_one_line(run_alone, arguments, extra):
    program = f"from total10.cli import main; sys.stderr = sys.stdout; print(main({arguments}))"
    message, status = run_alone(program).splitlines()
    assert f'pip install "total10[{extra}]"' in message
    assert status == "2"


def test_reasons_are_read_without_the_private_part_of_json(tmp_path):
    hidden = "import sys; sys.modules['_json'] = None; import total10\n"
    printed = run_python(
        "-c", f"{hidden}print(ascii(total10.solve({NEAR!r}).reason))", cwd=tmp_path
    )
    assert printed.strip() == ascii("♠ 9 + 2 is 11, not 10")
