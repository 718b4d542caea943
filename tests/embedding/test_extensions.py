"""Extensions built away from the checkout, against total10.get_include() alone."""

import os
import re
import shutil
from pathlib import Path

import pytest

import total10
from total10 import Hand, Rules, batch

from .outside import ROOT, copy_example, run_python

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

# What t10_import() did in total10 0.2, whose table had 85 calls.
BUILT_FOR_0_2 = """
#include <Python.h>
typedef struct { size_t size; const char *(*version)(void); void (*others[84])(void); } table;
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "probe"};
PyMODINIT_FUNC PyInit_probe(void) {
    const table *functions = PyCapsule_Import("total10._core._C_API", 0);
    if (!functions) return NULL;
    if (functions->size >= sizeof *functions) return PyModule_Create(&definition);
    return PyErr_Format(PyExc_ImportError, "but %s is installed", functions->version());
}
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


@pytest.mark.parametrize("source", ["examples/c_extension", "tests/release/fixtures/manual"])
def test_the_c_example_of_this_release_and_the_last_scores_hands(tmp_path, source):
    folder = copy_example("c_extension", tmp_path)
    shutil.copy(ROOT / source / "scorer.c", folder)
    build(folder)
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


def refusal(folder):
    return run_python("-c", "try: import probe\nexcept ImportError as e: print(e)", cwd=folder)


@pytest.mark.parametrize("number", ["T10_ABI", "T10_FUNCTION_COUNT"])
def test_an_extension_built_for_another_interface_is_refused(tmp_path, monkeypatch, number):
    monkeypatch.setenv("CCACHE_DISABLE", "1")  # It would overlook a header put before the real one.
    for name in "total10.h", "total10_functions.h", "total10_api.h":
        other = read(name).replace(f"#define {number} ", f"#define {number} 1 + ")
        (tmp_path / name).write_text(other, encoding="utf-8")
    build_probe(tmp_path, "if (t10_import() < 0) return NULL;")
    assert "another release is installed; compile it again" in refusal(tmp_path)


def test_an_extension_built_for_total10_0_2_is_refused(tmp_path):
    (tmp_path / "probe.c").write_text(BUILT_FOR_0_2)
    (tmp_path / "setup.py").write_text(SETUP.format(name="probe", sources=["probe.c"]))
    assert f"must be compiled again, now that {total10.__version__} is" in refusal(build(tmp_path))


def test_the_cython_of_the_manual_runs(tmp_path):
    manual = (ROOT / "docs" / "embedding.md").read_text(encoding="utf-8")
    [source] = re.findall(r"^```cython\n(.*?)^```$", manual, re.MULTILINE | re.DOTALL)
    folder = copy_example("cython", tmp_path)
    (folder / "near_wins.pyx").write_text(f"{source}\ndef ask(bytes hand): return wins(hand)\n")
    hands = [bytes(Hand(f"Ah 2h 3h 4h 9s {card} 7d 3d 6c 4c").codes) for card in ("As", "2s")]
    script = f"import near_wins; print(*map(near_wins.ask, {hands}))"
    assert run_python("-c", script, cwd=build(folder)).split() == ["True", "False"]


def test_cython_refuses_rules_whose_other_members_it_would_leave_undefined(tmp_path):
    folder = copy_example("cython", tmp_path)
    source = "from total10 cimport t10_rules\ncdef t10_rules rules = t10_rules(0, 2, False)\n"
    (folder / "near_wins.pyx").write_text(source)
    with pytest.raises(AssertionError, match=r"near_wins\.pyx:2:"):
        build(folder)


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
