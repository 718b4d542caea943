"""JSON-RPC 2.0, one message a line. Whatever is wrong with one, the next is served."""

import json
import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, BinaryIO, TextIO

from total10 import Total10Error
from total10._base.arguments import brief
from total10._base.messages import facts
from total10.cli._output import harmless
from total10.cli._shapes import Json

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
METHOD_NOT_FOUND = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603
REFUSED = -32000
NO_SUCH_ROUND = -32001
TOO_MANY_ROUNDS = -32002

LONGEST_LINE = 2**20
DEEPEST_NESTING = 64

_TOO_DEEP = f"the request is nested over {DEEPEST_NESTING} deep"

Params = list[Any] | Json
Methods = Mapping[str, Callable[[Params], object]]


class RpcError(Exception):
    def __init__(self, code: int, message: str) -> None:
        super().__init__(message)
        self.code = code


def answer_all(requests: BinaryIO, replies: TextIO, methods: Methods) -> None:
    for line in _lines(requests):
        replies.writelines(_answer_line(line, methods))
        replies.flush()


def _lines(requests: BinaryIO) -> Iterator[bytes]:
    """The lines that are not blank. Of one that is too long, only enough is kept to tell."""
    while line := requests.readline(LONGEST_LINE + len(b"\r\n")):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = requests.readline(LONGEST_LINE)
        line = line.removesuffix(b"\n").removesuffix(b"\r")
        if len(line) > LONGEST_LINE or line.strip():
            yield line


def _answer_line(line: bytes, methods: Methods) -> Iterator[str]:
    """The reply in pieces, so that a batch needs no more memory than its largest answer."""
    try:
        message = _parse(line)
    except RpcError as error:
        yield _failure(None, error) + "\n"
        return
    if not isinstance(message, list):
        if reply := _answer(message, methods):
            yield reply + "\n"
        return
    before = "["
    for request in message:
        if reply := _answer(request, methods):
            yield before + reply
            before = ","
    if before == ",":
        yield "]\n"


def _number(text: str) -> int | float:
    """Some languages have floats alone, and write 3 as 3.0."""
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(text)
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


def _object(members: list[tuple[str, Any]]) -> Json:
    """Of two members with one name, a plain reading would drop the first."""
    if len(read := dict(members)) < len(members):
        ((name, _),) = Counter(name for name, _ in members).most_common(1)
        raise RpcError(INVALID_REQUEST, f"an object has {brief(name)} twice")
    return read


def _parse(line: bytes) -> object:
    if len(line) > LONGEST_LINE:
        raise RpcError(INVALID_REQUEST, f"the request is over 1 MB ({LONGEST_LINE} bytes)")
    try:
        message = json.loads(
            line.decode("utf-8-sig"),
            parse_float=_number,
            parse_constant=_number,
            object_pairs_hook=_object,
        )
    except UnicodeDecodeError:
        raise RpcError(PARSE_ERROR, "the line is not UTF-8") from None
    except json.JSONDecodeError as error:
        place = f"{error.msg}, column {error.colno}"
        raise RpcError(PARSE_ERROR, f"not JSON ({place}); send one message a line") from None
    except ValueError:
        raise RpcError(PARSE_ERROR, "a number is too large, or is no number") from None
    except RecursionError:
        raise RpcError(INVALID_REQUEST, _TOO_DEEP) from None
    if message == []:
        raise RpcError(INVALID_REQUEST, "the batch is empty")
    return message


def _is_too_deep(request: Json) -> bool:
    level: list[Any] = [request]
    for _ in range(DEEPEST_NESTING):
        inner = (item for each in level for item in (each.values() if type(each) is dict else each))
        if not (level := [item for item in inner if isinstance(item, (dict, list))]):
            return False
    return True


def _read_id(request: Any) -> object:
    if not isinstance(request, dict):
        raise RpcError(INVALID_REQUEST, 'a request is an object with "jsonrpc" and "method"')
    if isinstance(request.get("id"), (bool, list, dict)):
        raise RpcError(INVALID_REQUEST, '"id" must be text, a number or null')
    return request.get("id")


def _read_call(request: Json) -> tuple[str, Params]:
    if _is_too_deep(request):
        raise RpcError(INVALID_REQUEST, _TOO_DEEP)
    if request.get("jsonrpc") != "2.0":
        raise RpcError(INVALID_REQUEST, 'a request needs "jsonrpc": "2.0"')
    name, params = request.get("method"), request.get("params", {})
    if not isinstance(name, str):
        raise RpcError(INVALID_REQUEST, '"method" must be text, such as "solve"')
    if not isinstance(params, (dict, list)):
        raise RpcError(INVALID_REQUEST, '"params" must be an object or an array')
    return name, params


def _answer(request: Any, methods: Methods) -> str | None:
    """None for a notification, which gets no reply even if it fails."""
    request_id = None
    try:
        request_id = _read_id(request)
        name, params = _read_call(request)
    except RpcError as error:
        return _failure(request_id, error)
    try:
        if name not in methods:
            raise RpcError(METHOD_NOT_FOUND, f'there is no method {brief(name)}; call "methods"')
        reply = _reply(request_id, result=methods[name](params))
    except Exception as error:  # A fault of ours must not cost the client its open rounds.
        reply = _failure(request_id, error)
    return reply if "id" in request else None


def _failure(request_id: object, error: Exception) -> str:
    body: Json = {"code": INTERNAL_ERROR, "message": harmless(error)}
    if isinstance(error, RpcError):
        body["code"] = error.code
    elif isinstance(error, TypeError):
        body["code"] = INVALID_PARAMS
    else:
        body["data"] = {"type": type(error).__name__}
        if isinstance(error, Total10Error):
            body["code"] = REFUSED
            body["data"] |= facts(error.message)
    return _reply(request_id, error=body)


def _reply(request_id: object, **outcome: object) -> str:
    """In ASCII, so that it is one line in any encoding."""
    reply = {"jsonrpc": "2.0", "id": request_id, **outcome}
    return json.dumps(reply, separators=(",", ":"), allow_nan=False)
