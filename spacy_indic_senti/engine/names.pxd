cimport cython
from .words cimport Word

cdef int SHORTEST_INFLECTED, LONGEST_SUFFIX

@cython.final
cdef class Names:
    cdef set _exact, _stems, _heads
    cpdef bint holds(self, Word word)
