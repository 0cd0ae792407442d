cimport cython

@cython.final
cdef class Sense:
    cdef readonly str tag, lemma, role
    cdef readonly object entry, term
    cdef readonly double weight
    cdef readonly bint steers
    cpdef Sense merged(self, Sense other)
    cpdef Sense safer(self, Sense other)

@cython.final
cdef class Match:
    cdef readonly Sense sense
    cdef readonly str affix_role

cpdef Match as_match(Sense sense)
