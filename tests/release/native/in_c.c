/* An extension that makes every call as it is imported. */
#include "total10_api.h"

#include "calls.h"

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "in_c", .m_size = -1};

PyMODINIT_FUNC PyInit_in_c(void) {
    if (t10_import() < 0) return NULL;
    Py_BEGIN_ALLOW_THREADS
    print_calls();
    Py_END_ALLOW_THREADS
    return PyModule_Create(&definition);
}
