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
    if (functions->size || functions->abi != T10_ABI || functions->count != T10_FUNCTION_COUNT) {
        PyErr_SetString(PyExc_ImportError,
                        "this extension was built for total10 " T10_VERSION ", and another release "
                        "is installed; compile it again");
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

#endif
