cimport cython
from .analysis cimport Analysis
from .findings cimport Finding
from .senses cimport Sense
from .terms cimport TermIndex
from .words cimport Word

cdef int NATIVE

@cython.locals(findings=list[Finding], last=Py_ssize_t, end=Py_ssize_t)
cpdef list sentence_ranges(Analysis analysis)
@cython.locals(sense=Sense)
cdef bint _names_aspect(Word word, TermIndex terms, TermIndex english)
@cython.locals(terms=TermIndex, english=TermIndex, start=Py_ssize_t, end=Py_ssize_t, is_on=bint)
cpdef list relevance(Analysis analysis, list ranges, double closing)
