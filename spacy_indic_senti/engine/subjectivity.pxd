cimport cython
from .analysis cimport Analysis
from .findings cimport Finding

cdef int BARE_NEGATOR, OWN
cdef double _JUDGEMENT, _EVENT
cdef str INTENSIFIER, PERSONAL

@cython.locals(finding=Finding, weight=double)
cpdef list find_clues(Analysis analysis)
