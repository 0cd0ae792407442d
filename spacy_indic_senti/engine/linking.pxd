cimport cython
from .analysis cimport Analysis
from .findings cimport Finding
from .mentions cimport Mention, end_alike
from .spotter cimport Spot
from .words cimport Word

cdef int BARE_NEGATOR, NEGATED, REACH, REACH_TO_NOUN, REACH_FORWARD, LONGEST_LIST, LONGEST_JOINT
cdef str ADPOSITION, AND, CLAUSE, COMMA, END, LIGHT, NOUN, OPINION, OTHER, TERM, UNKNOWN, _BARRIERS, _NOUNS

@cython.final
cdef class Linker:
    cdef Analysis analysis
    cdef list[Word] words
    cdef list[Spot] spots
    cdef list[Mention] mentions
    cdef list[Finding] findings
    cdef dict[int, Mention] at
    cdef list opinions, asides
    cdef str shape
    @cython.locals(inner=Mention, finding=Finding)
    cdef str _lay_out(self)
    @cython.locals(inner=Mention, target=Mention, one=Mention, finding=Finding, previous_end=Py_ssize_t)
    cpdef link(self)
    @cython.locals(inner=Mention, target=Mention)
    cdef _link_asides(self)
    cdef bint _is_plain(self, Mention target, Finding finding)
    @cython.locals(subject=Mention)
    cdef list _targets(self, Finding finding, list[Mention] previous, Mention inner)
    cdef bint _prefers_after(self, Finding finding, before, Py_ssize_t after, list previous)
    cdef Py_ssize_t _end_of(self, Py_ssize_t place)
    @cython.locals(letter=str, mention=Mention, place=Py_ssize_t)
    cdef _before(self, Py_ssize_t start)
    cdef bint _is_subject(self, Mention mention)
    @cython.locals(letter=str, place=Py_ssize_t)
    cdef _after(self, Py_ssize_t end)
    cdef _opening_word(self, Py_ssize_t start)
    cdef list _earlier(self, Py_ssize_t start)
    cdef Mention _beside(self, Finding finding)
    cdef Mention _mention(self, Py_ssize_t place)
    @cython.locals(last=Mention)
    cdef list _with_list(self, Py_ssize_t place, int step)
    cdef bint _is_listed_with(self, Mention last, Py_ssize_t place, str gap, bint has_and)
