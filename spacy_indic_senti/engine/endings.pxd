from .analysis cimport Analysis
from .findings cimport Finding
from .words cimport Word

cdef str _language_of(Word word, str language)
cpdef bint is_negated(Analysis analysis, Finding finding)
cpdef bint may_be_noun(Analysis analysis, Py_ssize_t place)
