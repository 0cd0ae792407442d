cimport cython
from libc cimport math
from .analysis cimport Analysis
from .hashing cimport bucket, hash_of, ngram_rows
from .words cimport Word

cdef int FOREIGN, LATIN, NATIVE, _COUNT, _ENGLISH, _UNKNOWN
cdef double BORROWING, UNLISTED, CAPITALISED, FLOOR, WRONG_SCRIPT, OTHER_SCRIPT
cdef list[float] _PRIORS
cdef list _SISTERS

cpdef list rows_of(str norm)

@cython.final
cdef class Detector:
    cdef const signed char[::1] _table
    cdef double _scale
    cdef dict _listed, _english
    @cython.locals(scores=double[24], columns=list, row=Py_ssize_t, column=int, top=double, total=double, share=double)
    cdef _vote(self, Word word)
    @cython.locals(totals=double[24], read=Py_ssize_t, lost=Py_ssize_t, english=Py_ssize_t, foreign=Py_ssize_t, best=int, column=int)
    cdef str _language_of(self, list[Word] words, str fixed)
    cdef bint _is_english(self, str form)
    cpdef detect(self, Analysis analysis, str fixed)
