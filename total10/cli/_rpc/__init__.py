"""`total10 serve`. docs/embedding.md defines the methods, and programs rely on it."""

from typing import BinaryIO, TextIO

import total10
from total10.cli._rpc import protocol, rounds, solver
from total10.cli._rpc.params import Method
from total10.cli._rpc.tables import Tables


def serve(requests: BinaryIO, replies: TextIO, max_rounds: int) -> None:
    """Answers each request in turn, until there are no more."""
    tables = Tables(max_rounds)
    functions = {
        "version": lambda: total10.__version__,
        "methods": lambda: {name: method.names for name, method in methods.items()},
        **solver.FUNCTIONS,
        **rounds.functions(tables),
    }
    methods: dict[str, Method] = {name: Method(call, tables) for name, call in functions.items()}
    protocol.answer_all(requests, replies, methods)
