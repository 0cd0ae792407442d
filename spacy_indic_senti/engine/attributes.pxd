cimport cython
from .index cimport Listing
from .senses cimport Sense
from .spelling cimport is_native, script_of

cdef int _OPEN, _NUMBER, _STOP, _MEANINGFUL

cdef bint _opens_with_letter(str text)
cpdef bint is_alpha(str text)
cpdef bint is_punct(str text)
cpdef bint is_currency(str text)
cpdef bint like_url(str text)
cpdef bint like_email(str text)
cpdef str prefix(str text)
cpdef str suffix(str text)
@cython.locals(letter=Py_UCS4, last=Py_UCS4, run=int)
cpdef str shape(str text)
@cython.locals(sense=Sense)
cdef _classify(Listing listing, dict classes)

@cython.final
cdef class WordClasses:
    cdef str _pipeline_language
    cdef dict[int, dict] _by_script
    cdef int _class_of(self, str text)
    cpdef bint is_stop(self, str text)
    cpdef bint like_num(self, str text)
