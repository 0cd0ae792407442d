cimport cython
from .phrases cimport Followers, Phrase
from .words cimport Reading, Word

cdef int LONGEST_GAP, STOP, PAUSE
cdef str BOUNDARY, INTENSIFIER, NEGATOR, PERSONAL, SENTENCE_END
cdef frozenset NEGATORS

@cython.final
cdef class Signal:
    cdef readonly Py_ssize_t start, end
    cdef readonly object entry
    cdef readonly str role, affix_role
    cdef double valence, weight, scale
    cdef int flags
    cdef tuple cues

@cython.locals(signal=Signal, done=Py_ssize_t, reading=Reading)
cpdef list find_signals(list[Word] words, list[Reading] readings, bint has_own=*)
@cython.locals(other=Py_ssize_t, step=int, reach=int)
cdef Signal _amount(list[Reading] readings, Py_ssize_t place, Py_ssize_t first)
cdef bint _is_among_english(list[Reading] readings, Py_ssize_t place)
cdef bint _may_go_on(Reading first, list[Reading] readings, Py_ssize_t place)
cdef bint _may_interrupt(Reading reading)
cdef bint _is_own(entry)
@cython.locals(followers=Followers, phrase=Phrase, best=Signal, best_rank=tuple, rank=tuple, places=list)
cdef Signal _longest_phrase(list[Reading] readings, Py_ssize_t start, bint has_own)
cdef str _role_as(Reading reading, frozenset wanted)
@cython.locals(first=Py_ssize_t, place=Py_ssize_t)
cdef str _follow(list[Reading] readings, Phrase phrase, list places, str role)
@cython.locals(inner=Signal, place=Py_ssize_t)
cdef bint _hides_own(list[Reading] readings, Phrase phrase, list places)
cdef Signal _phrase_signal(list[Reading] readings, Phrase phrase, list places, str affix_role)
