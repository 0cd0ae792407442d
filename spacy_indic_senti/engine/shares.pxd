cimport cython
from libc cimport math
from .findings cimport rounded

cdef int WORD_CELLS, FINDING_CELLS

@cython.final
cdef class Shares:
    cdef readonly object packed
    cdef float[::1] cells
    cdef readonly Py_ssize_t word_count, finding_count
    cdef readonly bint is_averaged
    cdef public double base_score, base_feeling
    cdef readonly double score, feeling, word_factor, finding_factor
    cpdef Py_ssize_t word_row(self, Py_ssize_t word)
    cpdef Py_ssize_t finding_row(self, Py_ssize_t finding)
    cpdef set_weight(self, Py_ssize_t row, double weight, double size=*)
    @cython.locals(weight=double, greatest=double, word_score=double, word_feeling=double, count=double, score=double, feeling=double, size=double, unit=double)
    cpdef bint add_up(self, Py_ssize_t start, Py_ssize_t end, Py_ssize_t first, Py_ssize_t last, bint is_relative=*)
    cpdef weigh(self, Py_ssize_t start, Py_ssize_t end, Py_ssize_t first, Py_ssize_t last, double factor)
    @cython.locals(total=double, kept=double)
    cpdef shrink(self, Py_ssize_t start, Py_ssize_t end, double amount)

cpdef Shares empty_shares(Py_ssize_t word_count, Py_ssize_t finding_count, bint is_averaged)
cpdef (double, double, double) probabilities(double score, double feeling)
@cython.locals(negative=double, neutral=double, positive=double)
cpdef tuple verdict_from(double score, double feeling)
