cimport cython
from libc cimport math

@cython.final
cdef class Finding:
    cdef readonly Py_ssize_t start, end
    cdef readonly double score, valence
    cdef readonly int flags
    cdef readonly str tag, gloss
    cdef readonly object cues
    cpdef tuple row(self)

cpdef double rounded(double value, double scale)
@cython.locals(total=double)
cpdef double polarity_of(list[Finding] findings)
cpdef str sentiment_of(double polarity, double threshold)
