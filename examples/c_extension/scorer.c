/* scorer.score(text): what a hand scores when a round ends. */
#define PY_SSIZE_T_CLEAN
#include <total10_api.h>

static PyObject *score(PyObject *module, PyObject *arguments) {
    const t10_rules rules = {.variant = T10_PLUS};
    const char *text;
    Py_ssize_t length;
    t10_card hand[T10_HAND_SIZE];
    t10_partition best;
    t10_status status;
    size_t count;
    (void)module;
    if (!PyArg_ParseTuple(arguments, "s#", &text, &length)) return NULL;

    Py_BEGIN_ALLOW_THREADS
    status = t10_parse_cards(text, (size_t)length, hand, T10_HAND_SIZE, &count);
    if (status == T10_OK) status = t10_solve(hand, count, rules, &best);
    Py_END_ALLOW_THREADS

    if (status != T10_OK) return PyErr_Format(PyExc_ValueError, "%s", t10_status_message(status));
    return PyLong_FromLong(best.is_win ? 10 : -best.penalty);
}

static PyMethodDef methods[] = {{"score", score, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "scorer", .m_methods = methods};

PyMODINIT_FUNC PyInit_scorer(void) {
    if (t10_import() < 0) return NULL;
    return PyModule_Create(&definition);
}
