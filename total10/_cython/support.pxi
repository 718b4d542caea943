# What every binding needs: argument checks, statuses as exceptions, and Ctrl-C.

VERSION = t10_version().decode()

# Given to a constructor in place of its arguments, when the caller fills in the fields itself.
cdef object UNCHECKED = object()


cdef object whole_number(object value, str name):
    """`value` as an int. NumPy's integers pass; True and 7.0 do not."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not hasattr(type(value), "__index__"):
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
    return value.__index__()


cdef str shown(object value):
    """`value` for a message: short, and with no control characters."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if isinstance(value, str) and len(value) > 40:
        value = value[:40] + "..."
    return repr(value)


cdef t10_bool interrupted(void *raised) noexcept with gil:
    """Runs Python's signal handlers, and keeps what they raise in the list `raised`."""
    try:
        PyErr_CheckSignals()
    except BaseException as error:
        (<list>raised).append(error)
        return True
    return False


cdef inline t10_cancel on_signal(list raised) noexcept:
    return t10_cancel(interrupted, <void *>raised)


cdef int require(t10_status status, list raised=None) except -1:
    """Raises for a status that the checks made before the call could not foresee."""
    if status >= T10_OK:
        return 0
    if status == T10_ERR_CANCELLED:
        raise raised[0]
    if status == T10_ERR_MEMORY:
        raise MemoryError
    raise ValueError(t10_status_message(status).decode())


cdef inline object sentence(const t10_message *facts):
    return from_core(facts.code, facts.params)


cdef inline void fill(tuple new, Py_ssize_t index, object item) noexcept:
    """Sets an item of a tuple from PyTuple_New, which saves building a list first."""
    Py_INCREF(item)
    PyTuple_SET_ITEM(new, index, item)


cdef void publish(type cls, const char *name) noexcept:
    """Gives a type its public path. Pickles store that, and so outlast this module's name."""
    (<PyTypeObject *>cls).tp_name = name


cdef object drawing():
    """Imported late, as few programs run in a notebook."""
    from total10._words import html

    return html
