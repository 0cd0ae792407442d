cimport cython
from .shares cimport Shares
from .words cimport Reading, Word

@cython.final
cdef class WordSums:
    cdef object stamp
    cdef double score, feeling

@cython.final
cdef class WordType:
    cdef readonly unsigned int identity, pair_identity
    cdef WordSums sums

cdef class Tally

cdef class Features:
    cpdef emit(self, analysis, Tally tally, Shares shares)
    cpdef weigh(self, analysis, Shares shares)
    cpdef attend(self, analysis, Shares shares)
    cpdef list of_word(self, Word word, Reading reading)

cdef class Tally:
    cdef readonly Features features
    cdef const float[::1] _table
    cdef object _stamp
    cpdef add(self, Shares shares, Py_ssize_t cell, Py_ssize_t row, double value)
    @cython.locals(row=Py_ssize_t)
    cpdef add_rows(self, Shares shares, Py_ssize_t cell, list rows, double value)
    @cython.locals(sums=WordSums, rows=list, row=Py_ssize_t, value=double)
    cpdef add_word(self, Shares shares, Py_ssize_t cell, Word word, Reading reading, WordType kind)
