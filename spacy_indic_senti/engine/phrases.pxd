cimport cython
from .morphology cimport Grammar, Morphology
from .senses cimport Sense
from .spelling cimport is_vowel, loose_of, norm, sound_of

@cython.final
@cython.no_gc
cdef class Phrase:
    cdef readonly list[frozenset] words
    cdef readonly Sense sense

@cython.final
cdef class Phrases:
    cdef readonly dict by_first
    cdef readonly set forms
    cdef tuple _read_chunk(self, str chunk, Grammar grammar, is_strict)

@cython.locals(stem=str)
cdef list _stems(str form, Morphology morphology)
