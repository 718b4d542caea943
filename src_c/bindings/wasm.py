"""Compiles the core to WebAssembly, and describes it for TypeScript. web/'s build runs it.

Every name comes from total10.h, and every size, offset and constant from the compiler.
Usage: python wasm.py MODULE.wasm DESCRIPTION.ts, with the package `ziglang` installed.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from generate import HEADER, calls, declarations, weights

CORE = HEADER.parent.parent
LAYERS = "base", "sums", "solver", "batch", "net", "advice", "games", "bots", "exercises"
COMPILER = [sys.executable, "-m", "ziglang", "cc", "-target", "wasm32-wasi", "-std=c11"]
STACK_BYTES = 2**20

SCALARS = {
    "bool": "bool",
    "double": "float64",
    "int": "int32",
    "size_t": "uint32",
    "t10_card": "uint8",
    "unsigned": "uint32",
    **{f"{u}int{bits}_t": f"{u}int{bits}" for u in ("", "u") for bits in (8, 16, 32, 64)},
}
VALUES = {"bool": "boolean", "int64": "bigint", "uint64": "bigint"}


class Variable(NamedTuple):
    """A member or a parameter."""

    type: str
    name: str
    is_pointer: bool
    is_array: bool


def variable(declaration: str) -> Variable:
    found = re.match(r"\s*(?:const )?(\w+) \(?(\*?)(\w*)(\[?)", declaration)
    assert found, declaration
    return Variable(found[1], found[3], bool(found[2]), bool(found[4]))


def structs() -> dict[str, list[Variable]]:
    found = re.findall(r"typedef struct (\w+) \{(.*?)\}", declarations(), re.DOTALL)
    return {name: [variable(member) for member in body.split(";")[:-1]] for name, body in found}


def constants() -> list[str]:
    names = re.findall(r'^#define (T10_\w+) [^"]', declarations(), re.MULTILINE)
    for body in re.findall(r"typedef enum \w+ \{(.*?)\}", declarations(), re.DOTALL):
        names += re.findall(r"T10_\w+", body)
    return names


STRUCTS = structs()


def evaluate(expressions: list[str]) -> list[int]:
    """What constant expressions of C come to in WebAssembly, read from the compiler's output."""
    with tempfile.TemporaryDirectory() as folder:
        source, listing = Path(folder, "values.c"), Path(folder, "values.s")
        lines = (f"const int value_{n} = (int)({text});\n" for n, text in enumerate(expressions))
        source.write_text('#include "total10.h"\n' + "".join(lines))
        subprocess.run([*COMPILER, f"-I{HEADER.parent}", "-S", source, "-o", listing], check=True)
        found = dict(re.findall(r"^value_(\d+):\s+\.int32\s+(\d+)", listing.read_text(), re.M))
    return [(int(found[str(n)]) + 2**31) % 2**32 - 2**31 for n in range(len(expressions))]


def kind(c_type: str) -> str:
    """The name of its layout in TypeScript. What is neither a struct nor a scalar is an enum."""
    return c_type if c_type in STRUCTS else "layout." + SCALARS.get(c_type, "int32")


def value(c_type: str) -> str:
    return c_type if c_type in STRUCTS else VALUES.get(SCALARS.get(c_type, ""), "number")


def member_layout(struct: str, member: Variable) -> str:
    """Between « and » stands C, for `evaluate`."""
    layout = "layout.pointer" if member.is_pointer else kind(member.type)
    if member.is_array:
        length = f"«sizeof((({struct} *)0)->{member.name}) / sizeof({member.type})»"
        whole = {"char": "text", "t10_card": "bytes", "uint8_t": "bytes"}.get(member.type)
        layout = f"layout.{whole}({length})" if whole else f"layout.array({layout}, {length})"
    return f"  {member.name}: [«offsetof({struct}, {member.name})», {layout}],\n"


def parameter(declared: Variable) -> str:
    """A struct that is passed by value arrives as a pointer too."""
    by_address = declared.is_pointer or declared.is_array or declared.type in STRUCTS
    if by_address and declared.type in ("char", "t10_card", "uint8_t"):
        return f"{declared.name}: Uint8Array | null"
    if by_address:
        return f"{declared.name}: layout.Cell<{value(declared.type)}> | null"
    return f"{declared.name}: {value(declared.type)}"


def description() -> str:
    text = "// Generated from total10.h, which documents each name.\n"
    text += 'import * as layout from "../core/layout.js";\n\n'
    text += "".join(f"export const {name} = «{name}»;\n" for name in constants())
    for name, members in STRUCTS.items():
        fields = "".join(member_layout(name, member) for member in members)
        text += f"\nexport const {name} = layout.struct(«sizeof({name})», {{\n{fields}}});\n"
        text += f"export type {name} = layout.Value<typeof {name}>;\n"
    text += "\nexport interface Calls {\n"
    for call in calls():
        given = [] if call.parameters == "void" else map(variable, call.parameters.split(","))
        result = "bigint" if "int64" in call.result else "number"
        text += f"  {call.name}({', '.join(map(parameter, given))}): {result};\n"
    numbers = iter(evaluate(re.findall("«(.*?)»", text)))
    return re.sub("«.*?»", lambda _: str(next(numbers)), text) + "}\n"


def compile_module(module: Path) -> None:
    flags = [line for line in (CORE / "flags.txt").read_text().splitlines() if line[:1] == "-"]
    flags += ["-O2", "-s", "-msimd128", f"-I{CORE}", f"-I{HEADER.parent}"]
    flags += ["-mexec-model=reactor", f"-Wl,-z,stack-size={STACK_BYTES}"]
    exports = ["malloc", "free", *(f"t10_{call.name}" for call in calls())]
    flags += [f"-Wl,--export={name}" for name in exports]
    sources = [path for layer in LAYERS for path in sorted((CORE / layer).glob("*.c"))]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "weights.inc").write_text(weights())
        subprocess.run([*COMPILER, *flags, f"-I{folder}", *sources, "-o", module], check=True)


if __name__ == "__main__":
    compile_module(Path(sys.argv[1]))
    Path(sys.argv[2]).write_text(description(), encoding="utf-8")
