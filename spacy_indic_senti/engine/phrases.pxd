cimport cython
from .morphology cimport Grammar, Morphology
from .senses cimport Sense
from .spelling cimport is_vowel, loose_of, norm, sound_of

@cython.final
cdef class Phrase:
    cdef readonly tuple words
    cdef readonly Sense sense

@cython.final
cdef class Followers:
    cdef list[Phrase] _phrases
    cdef set seconds
    cdef dict _by_second
    cdef list going_on_with(self, str form)

@cython.final
cdef class Phrases:
    cdef readonly dict by_first
    cdef readonly set forms, stems
    cdef tuple _read_chunk(self, str chunk, bint inflects, Grammar grammar, is_strict)

@cython.locals(stem=str)
cdef list _stems(str form, Morphology morphology)
