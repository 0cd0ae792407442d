cimport cython
from .findings cimport Finding, polarity_of
from .words cimport Reading, Word

cdef int LATIN, OWN, LONGEST_NAME, LONGEST_HEAD

cpdef list without_manners(list[Finding] found, list[Word] words, list[Reading] readings)
cdef bint _is_speaker(Finding finding, list[Word] words, list[Reading] readings)
cdef bint _is_sign_off(Finding finding, list[Word] words, list[Reading] readings)
cdef bint _may_be_name(Finding finding, list[Word] words, list[Reading] readings)
@cython.locals(end=Py_ssize_t)
cdef Py_ssize_t _end_of_name(Finding finding, list[Word] words)
cdef bint _is_capitalised(Word word)
