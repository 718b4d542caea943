"""C programs and extensions work on: as the release's headers compiled them, and compiled anew."""

import shutil

import pytest

import total10

from .building import RELEASED, build_extensions, build_programs, import_extension, run
from .support import FIXTURES

HEADERS = {"released": RELEASED, "today": total10.get_include()}


def printed_by_the_release(name):
    return (FIXTURES / f"{name}.txt").read_text()


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    if not shutil.which("cmake"):
        pytest.skip("the C library is built with CMake")
    return build_programs(tmp_path_factory.mktemp("programs"))


@pytest.fixture(scope="module", params=HEADERS)
def extensions(request, tmp_path_factory):
    return build_extensions(tmp_path_factory.mktemp("extensions"), HEADERS[request.param])


@pytest.mark.parametrize("header", HEADERS)
def test_a_c_program_gets_the_same_answers_from_todays_library(programs, header):
    assert run(programs / f"program-{header}", cwd=programs) == printed_by_the_release("in_c")


def test_no_released_constant_struct_or_prototype_has_changed(programs):
    then, now = (run(programs / f"layout-{header}", cwd=programs) for header in HEADERS)
    for fact in "T10_MAX_SWAPS 133", "offsetof(t10_rules, decks) 4", "t10_batch_kernel 1":
        assert fact in then.splitlines()
    assert now == then


@pytest.mark.parametrize("name", ["in_c", "in_cython"])
def test_an_extension_gets_the_same_answers_from_todays_package(extensions, name):
    assert import_extension(extensions, name) == printed_by_the_release(name)
