"""Extensions built away from the checkout, against total10.get_include() alone."""

import os
import re
from pathlib import Path

import pytest

import total10
from total10 import Rules, batch

from .outside import copy_example, run_python

INCLUDE = Path(total10.get_include())

SETUP = """
import total10
from setuptools import Extension, setup
setup(ext_modules=[Extension({name!r}, {sources!r}, include_dirs=[".", total10.get_include()])])
"""

MODULE = """
#include "total10_api.h"
int in_another_file(void);
static PyObject *ask(PyObject *module, PyObject *unused) {{
    int decks;
    Py_BEGIN_ALLOW_THREADS
    decks = in_another_file();
    Py_END_ALLOW_THREADS
    return PyLong_FromLong(decks);
}}
static PyMethodDef methods[] = {{{{"ask", ask, METH_NOARGS, NULL}}, {{NULL}}}};
static PyModuleDef definition = {{PyModuleDef_HEAD_INIT, "probe", NULL, -1, methods}};
PyMODINIT_FUNC PyInit_probe(void) {{
    {start}
    return PyModule_Create(&definition);
}}
"""

ANOTHER_FILE = """
#include "total10_api.h"
#ifdef __cplusplus
extern "C"
#endif
int in_another_file(void) { return t10_decks_for_players(7); }
"""


def read(name):
    return (INCLUDE / name).read_text(encoding="utf-8")


def header_calls():
    calls = re.findall(r"^T10_API [^(]*\bt10_(\w+)\(", read("total10.h"), re.MULTILINE)
    assert "batch_kernel" in calls
    return calls


def build(folder):
    flags = {} if os.name == "nt" else {"CFLAGS": "-O0", "CXXFLAGS": "-O0"}
    run_python("setup.py", "build_ext", "--inplace", cwd=folder, **flags)
    return folder


def build_probe(folder, start, suffix="c"):
    (folder / "probe.c").write_text(MODULE.format(start=start))
    (folder / f"another.{suffix}").write_text(ANOTHER_FILE)
    sources = ["probe.c", f"another.{suffix}"]
    (folder / "setup.py").write_text(SETUP.format(name="probe", sources=sources))
    return build(folder)


def test_the_cython_example_agrees_with_the_batch(tmp_path):
    folder = build(copy_example("cython", tmp_path))
    output = run_python("-c", "import near_wins; print(near_wins.count(50000, 1, 7))", cwd=folder)
    rules = Rules("minus", decks=2)
    assert int(output) == (batch.distance(batch.deal(50_000, rules, seed=7), rules) <= 1).sum() > 0


def test_the_c_example_scores_hands(tmp_path):
    folder = build(copy_example("c_extension", tmp_path))
    hands = ["Ah 2h 3h 4h 9s As 7d 3d 6c 4c", "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"]
    output = run_python("-c", f"import scorer; print(*map(scorer.score, {hands}))", cwd=folder)
    assert output.split() == ["10", "-2"]


@pytest.mark.parametrize(
    ("start", "suffix"),
    [("if (t10_import() < 0) return NULL;", "cpp"), ("", "c")],
    ids=["imported in another file", "never imported"],
)
def test_any_file_of_an_extension_may_call_the_core(tmp_path, start, suffix):
    build_probe(tmp_path, start, suffix)
    assert run_python("-c", "import probe; print(probe.ask())", cwd=tmp_path).strip() == "3"


def test_an_extension_built_for_a_later_release_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("CCACHE_DISABLE", "1")  # It would overlook a header put before the real one.
    later = read("total10_functions.h").replace("} t10_functions;", "void *more;} t10_functions;")
    (tmp_path / "total10_functions.h").write_text(later)
    (tmp_path / "total10_api.h").write_text(read("total10_api.h"))
    build_probe(tmp_path, "if (t10_import() < 0) return NULL;")
    script = "try: import probe\nexcept ImportError as error: print(error)"
    assert "installed; upgrade total10" in run_python("-c", script, cwd=tmp_path)


def test_cython_reaches_every_call_constant_and_field(tmp_path):
    header = re.sub(r"/\*.*?\*/", "", read("total10.h"), flags=re.DOTALL)
    guards = {"T10_TOTAL10_H", "T10_API", "T10_BUILD_SHARED", "T10_VERSION"}
    constants = set(re.findall(r"\bT10_\w+\b", header)) - guards
    constants -= set(re.findall(r"#define (\w+)\(", header))
    checks = [f"<void *>t10.t10_{call} != NULL" for call in header_calls()]
    checks += [f"<int>t10.{name} > -100" for name in sorted(constants)]
    for struct, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", header, re.DOTALL):
        fields = re.findall(r"(\w+)(?:\[\w+\]|\)\(.*\))?;", body)
        checks += [f"sizeof((<t10.{struct} *>NULL).{field}) > 0" for field in fields]
    source = ["cimport total10 as t10", "t10.t10_import()", *(f"assert {c}" for c in checks)]
    source += [f"assert t10.T10_VERSION == b'{total10.__version__}'", "print('reached')"]
    folder = copy_example("cython", tmp_path)
    (folder / "near_wins.pyx").write_text("\n".join(source))
    assert run_python("-c", "import near_wins", cwd=build(folder)).strip() == "reached"


def test_the_table_of_calls_only_grows_at_its_end():
    released = """
        version status_message parse_cards card_name decks_for_players explain format_expression
        puzzle_solve puzzle_solutions is_win penalty partitions solve distance outs suggest
        best_discard suggest_snatch win_chance batch_is_win batch_penalty batch_distance batch_deal
        batch_kernel
    """
    table = re.findall(r"\(\*(\w+)\)", read("total10_functions.h"))
    assert " ".join(table).startswith(" ".join(released.split()))
    assert sorted(table) == sorted(header_calls())
    macros = re.findall(r"#define t10_(\w+) \(t10_get_\w+\(\)->\1\)", read("total10_functions.h"))
    assert macros == table
