"""Today's speed beside that of an earlier release, each in a process of its own, taking turns.

python benchmarks/release.py PYTHON      (an interpreter that has the earlier release and numpy)
"""

import argparse
import subprocess
import sys
import tempfile
import time
from functools import partial

from timing import best_of, deals, duration, loop, print_table, random_hands

import total10

FIRST_CALLS = [
    "is_win(h)",
    "solve(h, 'all').reason",
    "partitions(h, 'all')",
    "distance(h, 'all')",
    "explain('8d 4d 5d', 'all')",
    "check('8/4*5', '8d 4d 5d', 'all')",
    "check('seven plus three', '7d 3d')",
    "suggest(h).best.reason",
    "win_chance(h, turns=2)",
]


def processor_time(call, count=1):
    def measure():
        start = time.thread_time()
        call()
        return (time.thread_time() - start) / count

    return measure


def play(table, moves):
    for move in range(moves):
        if not table.is_over:
            legal = table.legal_moves()
            table.apply(legal[move % len(legal)])
    return table


def first_answer(statement):
    """In processor time, less that of an interpreter that does nothing."""
    program = (
        "import time; t = time.process_time(); import total10; {}; print(time.process_time() - t)"
    )
    command = [sys.executable, "-c", program.format(statement)]
    return lambda: float(subprocess.check_output(command))


def measures():
    from total10 import arithmetic, batch, chinese_ten, game

    hands = random_hands(2000)
    rows = batch.deal(200_000, seed=1)
    names = {"total10": total10, "batch": batch, "arithmetic": arithmetic}
    found = {
        f"`{call}`": loop("call(hand)", hands, call=getattr(total10, call))
        for call in ("is_win", "penalty", "distance", "solve", "partitions", "outs")
    }
    found["`total10.is_win`, looked up each time"] = loop("total10.is_win(hand)", hands, **names)
    found["`Hand(text)`"] = loop("total10.Hand(hand)", [hand.ascii for hand in hands], **names)
    found["`solve(hand).reason`"] = loop("total10.solve(hand).reason", hands[:200], **names)
    found["`suggest(hand).best`"] = loop("total10.suggest(hand).best", hands[:50], **names)
    found["`win_chance`, two turns"] = loop(
        "total10.win_chance(hand, turns=2)", hands[:50], **names
    )
    found["`check`"] = loop("total10.check(hand, '8d 4d 5d', 'all')", ["8/4*5"] * 50, **names)
    fours = [[code // 4 + 1 for code in codes] for codes in deals(100, 4)]
    found["`arithmetic.solve`, the 24 game"] = loop("arithmetic.solve(hand)", fours, **names)
    for call in "is_win", "penalty", "distance":
        work = partial(getattr(batch, call), rows, "all", threads=1)
        found[f"`batch.{call}`, a row"] = processor_time(work, len(rows))
    found["a batch of one hand"] = loop("batch.is_win(hand)", [rows[:1]] * 200, **names)
    for name, package in ("Total 10", game), ("Chinese Ten", chinese_ten):
        found[f"{name}, a deal"] = loop("deal(seed=hand)", range(200), deal=package.Round)
        found[f"{name}, a view"] = loop("hand.view(0)", [play(package.Round(seed=1), 9)] * 200)
    for package, bot in (game, "outs"), (chinese_ten, "coach"):
        work = partial(package.simulate, [bot] * 4, deals=25, seed=1)
        found[f"a round among four `{bot}`, in a tournament"] = processor_time(work, 100)
    table = play(game.Round(2, max_turns=None, auto_call=False, seed=1), 6000)
    found["`list(replay())` of 6,000 moves"] = processor_time(lambda: list(table.replay()))
    for call in FIRST_CALLS:
        found[f"import and `{call}`"] = first_answer(f"h = '{hands[0].ascii}'; total10.{call}")
    return found


def serve():
    known = measures()
    print("\t".join(known), flush=True)
    for name in sys.stdin:
        print(known[name.strip()](), flush=True)


def ask(worker, name):
    print(name, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("python")
    parser.add_argument("--repeats", type=int, default=7)
    parser.add_argument("--only", default="", help="the rows that hold this text")
    args = parser.parse_args()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        tempfile.TemporaryDirectory() as away,
        subprocess.Popen([args.python, __file__, "--serve"], cwd=away, **pipes) as earlier,
        subprocess.Popen([sys.executable, __file__, "--serve"], cwd=away, **pipes) as today,
    ):
        names, _ = (worker.stdout.readline().strip().split("\t") for worker in (earlier, today))
        rows = []
        for name in filter(lambda name: args.only in name, names):
            both = {worker: partial(ask, worker, name) for worker in (earlier, today)}
            was, now = best_of(both, args.repeats).values()
            rows.append([name, duration(was), duration(now), f"{was / now:.2f}×"])
    print_table(["work", "earlier", "today", "speed"], rows)


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
