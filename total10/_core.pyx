# cython: binding=False, embedsignature=True, embedsignature.format=clinic, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, annotation_typing=False
"""The C core and the types that sit on its fast path.

It is one extension, so that a call on a ready hand crosses no module boundary.
"""

cimport cython
from cpython.dict cimport PyDict_GetItem
from cpython.exc cimport PyErr_CheckSignals
from cpython.object cimport PyObject, PyObject_RichCompare, PyTypeObject
from cpython.pycapsule cimport PyCapsule_New
from cpython.ref cimport Py_INCREF
from cpython.sequence cimport PySequence_Fast_ITEMS
from cpython.tuple cimport PyTuple_GET_ITEM, PyTuple_New, PyTuple_SET_ITEM
from cpython.unicode cimport PyUnicode_AsUTF8AndSize
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcmp, memcpy, memset

from total10._cython.c_core cimport *
from total10_h cimport *

from collections.abc import Sequence
from functools import lru_cache

from total10._base.enums import Suit, Variant
from total10._base.errors import CardError, ExpressionError, HandError, RulesError
from total10._base.messages import from_core, reasoned, say

include "_cython/support.pxi"
include "_cython/enums.pxi"
include "_cython/card.pxi"
include "_cython/hand.pxi"
include "_cython/deck.pxi"
include "_cython/rules.pxi"
include "_cython/checks.pxi"
include "_cython/expression.pxi"
include "_cython/sums.pxi"
include "_cython/subsets.pxi"
include "_cython/partition.pxi"
include "_cython/listing.pxi"
include "_cython/solver.pxi"
include "_cython/distance.pxi"
include "_cython/position.pxi"
include "_cython/odds.pxi"
include "_cython/random.pxi"
include "_cython/exercises.pxi"

# Other extensions reach the core through this table: see include/total10_api.h.
_C_API = PyCapsule_New(<void *>t10_capsule_table(), "total10._core._C_API", NULL)
