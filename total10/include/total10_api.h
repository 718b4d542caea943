/* total10.h for Python extensions written in C or C++. There is nothing to link: the calls go to
 * the core inside the installed total10 package.
 *
 * Add total10.get_include() to the include path, and call t10_import() once while your module is
 * being imported. Any file of the extension may then make any call, with or without the GIL. */
#ifndef T10_TOTAL10_API_H
#define T10_TOTAL10_API_H

#include <Python.h>

#include "total10_functions.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One variable for the whole extension, however many of its files include this header. */
#if defined(_WIN32)
__declspec(selectany) const t10_functions *t10_imported_functions = NULL;
#else
__attribute__((weak, visibility("hidden"))) const t10_functions *t10_imported_functions = NULL;
#endif

/* Needs the GIL. Returns 0, or -1 with an exception set. */
static inline int t10_import(void) {
    const t10_functions *functions =
        (const t10_functions *)PyCapsule_Import("total10._core._C_API", 0);
    if (!functions) return -1;
    if (functions->size < sizeof *functions) {
        PyErr_Format(PyExc_ImportError,
                     "this extension was built for total10 " T10_VERSION " or later, but %s is "
                     "installed: pip install --upgrade total10",
                     functions->version());
        return -1;
    }
    t10_imported_functions = functions;
    return 0;
}

/* An extension that forgot t10_import() gets it here, too late for a failure to be raised. */
static inline const t10_functions *t10_get_functions(void) {
    if (!t10_imported_functions) {
        PyGILState_STATE gil = PyGILState_Ensure();
        if (t10_import() < 0) Py_FatalError("cannot load total10; call t10_import() first");
        PyGILState_Release(gil);
    }
    return t10_imported_functions;
}

#ifdef __cplusplus
}
#endif

#define t10_version (t10_get_functions()->version)
#define t10_status_message (t10_get_functions()->status_message)
#define t10_parse_cards (t10_get_functions()->parse_cards)
#define t10_card_name (t10_get_functions()->card_name)
#define t10_decks_for_players (t10_get_functions()->decks_for_players)
#define t10_explain (t10_get_functions()->explain)
#define t10_format_expression (t10_get_functions()->format_expression)
#define t10_puzzle_solve (t10_get_functions()->puzzle_solve)
#define t10_puzzle_solutions (t10_get_functions()->puzzle_solutions)
#define t10_is_win (t10_get_functions()->is_win)
#define t10_penalty (t10_get_functions()->penalty)
#define t10_partitions (t10_get_functions()->partitions)
#define t10_solve (t10_get_functions()->solve)
#define t10_distance (t10_get_functions()->distance)
#define t10_outs (t10_get_functions()->outs)
#define t10_suggest (t10_get_functions()->suggest)
#define t10_best_discard (t10_get_functions()->best_discard)
#define t10_suggest_snatch (t10_get_functions()->suggest_snatch)
#define t10_win_chance (t10_get_functions()->win_chance)
#define t10_batch_is_win (t10_get_functions()->batch_is_win)
#define t10_batch_penalty (t10_get_functions()->batch_penalty)
#define t10_batch_distance (t10_get_functions()->batch_distance)
#define t10_batch_deal (t10_get_functions()->batch_deal)
#define t10_batch_kernel (t10_get_functions()->batch_kernel)

#endif
