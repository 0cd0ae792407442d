cimport cython
from libc cimport math
from .analysis cimport Analysis
from .endings cimport is_negated
from .findings cimport Finding, rounded
from .linking cimport Linker
from .mentions cimport Mention, find_mentions
from .spotter cimport Spotter
from .words cimport Reading, Word

@cython.final
cdef class AspectFinder:
    cdef readonly tuple own
    cdef dict[str, Spotter] _spotters
    cdef Spotter _spotter(self, str language)
    cpdef list spots(self, Analysis analysis)
    cpdef list listed(self, Analysis analysis)
    @cython.locals(mention=Mention)
    cpdef list find(self, Analysis analysis)

cdef list _scored(Mention mention, list findings)
@cython.locals(score=double)
cdef double _score(Py_ssize_t number, Mention mention, list[Finding] findings)
cdef list _judged(Mention mention, Analysis analysis)
@cython.locals(total=double, score=double, strongest=double, finding=Finding)
cdef tuple _summed(Mention mention, list scored, Analysis analysis)
