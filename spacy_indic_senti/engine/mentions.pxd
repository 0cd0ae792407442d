cimport cython
from .spotter cimport Spot, Spotter
from .words cimport Word

@cython.final
cdef class Mention:
    cdef readonly Py_ssize_t start, end
    cdef readonly str category
    cdef bint is_implicit, is_clear, is_taken
    cdef list opinions, supports
    cdef extend(self, Py_ssize_t end, term)

@cython.locals(last=Mention, mention=Mention, end=Py_ssize_t)
cpdef list find_mentions(list[Word] words, list[Spot] spots, Spotter spotter)
@cython.locals(mention=Mention, word=Word)
cdef _settle(list mentions, list[Word] words)
@cython.locals(spot=Spot)
cdef tuple _longest_compound(list[Word] words, list[Spot] spots, Py_ssize_t start, Spotter spotter)
cdef bint _continues(Mention last, term, Py_ssize_t start, list[Word] words, list[Spot] spots)
cpdef bint end_alike(Word first, Word second)
