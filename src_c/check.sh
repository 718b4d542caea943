#!/usr/bin/env bash
# Checks the C library, with warnings as errors. Usage: src_c/check.sh [stage...]
#
#   install   static and shared: test, install, and build the examples, the manual's C and the
#             last release's against the installed copy
#   sanitize  the tests under AddressSanitizer and UndefinedBehaviorSanitizer, then each fuzz
#             target for FUZZ_SECONDS (3)
#   threads   racing first calls under ThreadSanitizer
#   cross     only compile for Windows, macOS and ARM, with the command in ZIG (zig)
#   aarch64   cross-compile, and run the tests under qemu-aarch64
#   windows   cross-compile with MinGW, and run the tests under Wine if it is installed
#
# The first three are the default. docs/embedding.md lists the tools that each needs.
set -euo pipefail

source=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
jobs=$(getconf _NPROCESSORS_ONLN)

quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2; return 1; }
}

# build FOLDER [CMake option...]
build() {
    quietly cmake -S "$source" -B "$1" -DTOTAL10_TESTS=ON -DTOTAL10_WERROR=ON "${@:2}"
    quietly cmake --build "$1" --parallel "$jobs"
}

# run_tests FOLDER [ctest option...]
run_tests() {
    (cd "$1" && quietly ctest --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}")
    echo "$1: $(grep -c ' Passed ' log) passed, $(grep -c '\*Skipped ' log) skipped"
}

# The library defines t10_ names alone, and the shared one exports just those of the header.
check_names() {
    nm --defined-only --extern-only static-prefix/lib/libtotal10.a |
        awk 'NF == 3 { print $3 }' >defined
    if grep -v '^t10_' defined; then echo "these names lack the prefix t10_" >&2; return 1; fi
    diff <(nm -D --defined-only shared-prefix/lib/libtotal10.so | awk '{ print $3 }' | sort) \
        <(sed -n 's/^T10_API [^(]*\(t10_[a-z0-9_]*\)(.*/\1/p' "$source/include/total10.h" | sort)
}

# build_examples KIND [pkg-config option]
build_examples() {
    local prefix=$work/$1-prefix flags
    cp -R "$source/../examples/c" "$1-examples"
    quietly cmake -S "$1-examples" -B "$1-examples/build" -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_{C,CXX}_FLAGS="-Wall -Wextra -Wpedantic -Werror"
    quietly cmake --build "$1-examples/build" --parallel "$jobs"
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    read -ra flags < <(pkg-config --cflags --libs "${@:2}" total10)
    cc -std=c11 "$1-examples/coach.c" "${flags[@]}" -o "$1-examples/coach"
    "$1-examples/build/coach" | diff "$1-examples/coach.expected" -
    "$1-examples/build/rounds" | diff "$1-examples/rounds.expected" -
    "$1-examples/build/odds" | diff "$1-examples/odds.expected" -
    LD_LIBRARY_PATH=$prefix/lib "$1-examples/coach" | diff "$1-examples/coach.expected" -
}

# run_snippets FILE [compiler option...]: the manual's C, which leaves a `status` and a `penalty`.
run_snippets() {
    printf '#include <%s.h>\n' stdio string total10 >snippets.c
    echo "int main(void) { $(cat "$1")
        return status != T10_OK || penalty != 2; }" >>snippets.c
    cc -std=c11 -Wall -Werror snippets.c "${@:2}" -o snippets
    ./snippets
}

check_manuals() {
    local released=$source/../tests/release/fixtures/manual flags
    read -ra flags < <(PKG_CONFIG_PATH=$work/static-prefix/lib/pkgconfig \
        pkg-config --cflags --libs --static total10)
    run_snippets <(sed -n '/^```c$/,/^```$/{/^```/!p}' "$source/../docs/embedding.md") "${flags[@]}"
    run_snippets "$released/embedding.c" "${flags[@]}"
    cc -std=c11 -Wall -Werror "$released/coach.c" "${flags[@]}" -o released-coach
    c++ -std=c++11 -Wall -Werror "$released/odds.cpp" "${flags[@]}" -o released-odds
    ./released-coach | diff "$released/coach.expected" -
    ./released-odds | diff "$released/odds.expected" -
}

# Programs of total10 0.2 ask for libtotal10.so.0, and must not be given this library.
check_soname() {
    local abi
    abi=$(sed -n 's/^#define T10_ABI //p' "$source/include/total10.h")
    [ "$abi" -gt 0 ]
    objdump -p shared-prefix/lib/libtotal10.so | grep -E "SONAME +libtotal10\.so\.$abi$" >/dev/null
}

stage_install() {
    build static -DCMAKE_INSTALL_LIBDIR=lib
    build shared -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=ON
    for kind in static shared; do
        run_tests $kind
        quietly cmake --install $kind --prefix "$work/$kind-prefix"
    done
    check_names
    check_soname
    check_manuals
    build_examples static --static
    build_examples shared
    echo "examples: built with find_package and with pkg-config, and run"
}

stage_sanitize() {
    build sanitize -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DTOTAL10_FUZZ=ON \
        -DTOTAL10_FUZZ_SECONDS="${FUZZ_SECONDS:-3}" \
        -DCMAKE_C_FLAGS="-O1 -DT10_NO_UNROLLING -fsanitize=address,undefined -fno-sanitize-recover=all"
    run_tests sanitize
}

stage_threads() {
    build threads -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_C_FLAGS="-O1 -fsanitize=thread"
    run_tests threads --tests-regex threads
}

stage_cross() {
    local target flags zig layers=("$source"/{base,sums,solver,batch,net,advice,games,bots,exercises}/*.c)
    read -ra zig <<<"${ZIG:-zig}"
    mapfile -t flags < <(grep '^-' "$source/flags.txt")
    quietly cmake -S "$source" -B cross # For weights.inc.
    for target in x86_64-windows-gnu aarch64-macos aarch64-linux-musl; do
        printf '%s\0' "${layers[@]}" | quietly xargs -0 -n 1 "${zig[@]}" cc -target $target -c \
            -std=c11 -O0 -g0 -fno-sanitize=all "${flags[@]}" -Werror \
            -Wno-unused-command-line-argument -I"$source" -I"$source/include" -Icross
        echo "$target: compiled, not linked or run"
    done
}

stage_aarch64() {
    build aarch64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_EXE_LINKER_FLAGS=-static \
        -DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64
    run_tests aarch64
}

stage_windows() {
    build windows -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc \
        -DBUILD_SHARED_LIBS=ON -DCMAKE_EXE_LINKER_FLAGS=-static -DCMAKE_CROSSCOMPILING_EMULATOR=wine
    if ! command -v wine >/dev/null; then echo "windows: compiled, not run"; return; fi
    export WINEPREFIX=$work/wine WINEDEBUG=-all
    quietly wineboot --init
    run_tests windows
    wineserver --wait
}

[ $# -gt 0 ] || set -- install sanitize threads
for stage; do
    declare -F "stage_$stage" >/dev/null ||
        { sed -n '2,13s/^# \?//p' "$source/check.sh" >&2; exit 2; }
done
for stage; do "stage_$stage"; done
