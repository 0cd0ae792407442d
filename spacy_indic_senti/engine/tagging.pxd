cimport cython
from .morphology cimport Morphology
from .senses cimport Match, Sense
from .spelling cimport norm, sound_of
from .stems cimport Stems, StemTable
from .words cimport Reading, Word

cdef int SHORTEST_GUESSED_STEM, SHORTEST_STEM
cdef str ANY_TAG

@cython.final
cdef class Test:
    cdef unsigned long long wanted, barred
    cdef bint passes(self, unsigned long long bits)

@cython.final
cdef class Rule:
    cdef readonly str tag
    cdef unsigned long long bit
    cdef Test word, before2, before, after, after2
    cpdef bint serves(self, unsigned long long labels)

@cython.final
cdef class Options:
    cdef readonly str tag
    cdef unsigned long long classes, bits
    cdef bint is_space
    cdef list[Rule] rules

cdef tuple _with_first(str tag, tuple labels)

@cython.final
cdef class TagLists:
    cdef dict[str, Sense] _listed
    cdef Morphology _morphology
    cdef Stems _stems
    cdef list[Rule] _rules
    cdef dict _shared, _words, _roots, _suffixes, _endings
    cdef tuple _unknown
    cpdef Options options(self, tuple labels)
    cpdef tuple labels_of(self, str form)
    @cython.locals(sense=Sense)
    cpdef tuple native(self, str form, str sound, str tag, bint is_matched)
    cpdef tuple latin(self, Word word, Reading reading)
    cdef tuple _as_verb(self, str sound)
    cdef tuple _stem(self, str sound)
    cdef tuple _ending(self, str sound)
    cdef list _classes_of_ending(self, str sound, str tag)
