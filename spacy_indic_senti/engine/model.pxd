cimport cython
from .analysis cimport Analysis
from .findings cimport Finding
from .shares cimport Shares, empty_shares
from .tally cimport Tally
from .words cimport Word

cdef int OWN, NUMERAL, PICTURE

cpdef Shares emit(Analysis analysis, Tally tally, bint is_averaged)
cpdef bint is_answerable(Analysis analysis, Shares shares)
@cython.locals(finding=Finding)
cpdef answer(Analysis analysis, Tally tally, bint is_averaged, bint has_neutral)
cdef _defer_to_own_words(Analysis analysis, Shares shares)
