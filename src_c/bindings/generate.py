"""Writes every other list of the C interface from total10.h. The build runs it.

It reads only as much C as that header uses: one-line macros, enums, structs and prototypes.
"""

import re
from pathlib import Path
from typing import NamedTuple

HEADER = Path(__file__).parent.parent / "include" / "total10.h"

# Cython leaves undefined the members that `t10_rules(a, b, c)` does not name, where C zeroes them.
# It refuses that call for a union, whose members it reads and writes just as a struct's.
_NOT_BUILT_BY_A_CALL = "t10_rules", "t10_table"


class Call(NamedTuple):
    result: str
    name: str
    """Without the prefix t10_."""
    parameters: str


def declarations() -> str:
    """The header without its comments and without the preamble before its first constant."""
    text = re.sub(r"/\*.*?\*/", "", HEADER.read_text(encoding="utf-8"), flags=re.DOTALL)
    return text[text.index("#define T10_VERSION") :]


def calls() -> list[Call]:
    found = re.findall(r"^T10_API ([^(]*)\bt10_(\w+)\(([^;]*)\);", declarations(), re.MULTILINE)
    return [Call(result, name, " ".join(rest.split())) for result, name, rest in found]


def functions_header() -> str:
    members = "".join(f"    {call.result}(*{call.name})({call.parameters});\n" for call in calls())
    entries = "".join(f" \\\n    t10_{call.name}," for call in calls())
    macros = "".join(
        f"#define t10_{call.name} (t10_get_functions()->{call.name})\n" for call in calls()
    )
    return f"""\
/* Generated from total10.h: its calls as a table, which the Python package hands to other
 * extensions. Include total10_api.h rather than this. */
#ifndef T10_TOTAL10_FUNCTIONS_H
#define T10_TOTAL10_FUNCTIONS_H

#include "total10.h"

typedef struct t10_functions {{
    /* Extensions for total10 0.2 read these two alone, and refuse a size of 0 with ImportError. */
    size_t size;
    const char *(*notice)(void);
    int abi;
    size_t count; /* Of the calls, in the release that filled it in. */
{members}}} t10_functions;

#define T10_FUNCTION_COUNT {len(calls())}
#define T10_EVERY_FUNCTION{entries}

#endif

#ifdef T10_TOTAL10_API_H
{macros}#endif
"""


def _in_cython(declaration: str) -> str:
    declaration = re.sub(r"\bbool\b", "t10_bool", " ".join(declaration.split()))
    declaration = declaration.replace("(void)", "()")
    return declaration + " noexcept nogil" * ("(*" in declaration)


def _block(head: str, lines: list[str]) -> str:
    return f"{head}:" + "".join(f"\n        {line}" for line in lines)


def cython_declarations(header: str) -> str:
    """All of total10.h as a .pxd, reached through `header`."""
    text = declarations()
    macros = re.findall(r"^#define (T10_\w+)(\([^)]*\))? (.)", text, re.MULTILINE)
    numbers = [name for name, arguments, start in macros if not arguments and start != '"']
    parts = [
        "# C's one-byte bool. A pointer to a bint will not do where the core writes one.",
        'ctypedef bint t10_bool "bool"',
        *(f"const char *{name}" for name, _, start in macros if start == '"'),
        _block("enum", numbers),
    ]
    for name, arguments, _ in macros:
        if arguments:
            parts.append(f"int {name}(int {arguments[1:].replace(', ', ', int ')}")
    for kind, body, name in re.findall(r"typedef (\w+) (?:\w+ \{(.*?)\} )?(\w+);", text, re.DOTALL):
        if kind == "enum":
            members = [member.split()[0] for member in body.split(",")]
            parts.append(_block(f"ctypedef enum {name}", members))
        elif kind == "struct":
            members = [_in_cython(member) for member in body.split(";")[:-1]]
            kind = "union" if name in _NOT_BUILT_BY_A_CALL else kind
            parts.append(_block(f"ctypedef {kind} {name}", members))
        else:
            parts.append(f"ctypedef {kind} {name}")
    parts += [_in_cython(f"{call.result}t10_{call.name}({call.parameters})") for call in calls()]
    integers = ", ".join(sorted(set(re.findall(r"\bu?int\d+_t\b", text))))
    return f'from libc.stdint cimport {integers}\n\ncdef extern from "{header}" nogil:\n' + "".join(
        f"    {part}\n" for part in parts
    )


_FOR_EXTENSIONS = """\
# Generated from total10.h, which documents each name. Put total10.get_include() on both the
# Cython and the C include path, and call t10_import() once at the top of your module.

cdef extern from "total10_api.h":
    int t10_import() except -1

"""


def weights() -> str:
    """The bytes of the networks, for net/weights.c. CMakeLists.txt spells them out likewise."""
    data = (HEADER.parents[1] / "net" / "weights.bin").read_bytes()
    return "".join(f"{byte}," for byte in data) + "\n"


def write(shipped: Path, private: Path) -> None:
    """`shipped` is the folder of get_include(). The core itself reads `private`."""
    files = {
        shipped / "total10.h": HEADER.read_text(encoding="utf-8"),
        shipped / "total10_functions.h": functions_header(),
        shipped / "total10.pxd": _FOR_EXTENSIONS + cython_declarations("total10_api.h"),
        private / "total10_h.pxd": cython_declarations("total10.h"),
        private / "weights.inc": weights(),
    }
    for path, text in files.items():
        # A file that is left alone causes no rebuild.
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
