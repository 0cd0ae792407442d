cimport cython
from .morphology cimport Morphology
from .senses cimport Sense
from .spelling cimport is_vowel
from .stems cimport Stems
from .terms cimport TermIndex
from .words cimport Reading, Word

cdef int FOREIGN, LATIN, NATIVE, PAUSE, STOP
cdef int SHORTEST_STEM, SHORTEST_LOOSE, SHORTEST_RESPELT, SHORTEST_RESPELT_KNOWN, SHORTEST_UNKNOWN
cdef frozenset _NOUN_TAGS, _OPEN_TAGS

@cython.final
cdef class Spot:
    cdef readonly str letter, loose
    cdef readonly object stamp, term
    cdef readonly bint is_inflected, is_genitive

cdef str _letter(Word word, Reading reading)

@cython.final
cdef class Spotter:
    cdef object _stamp
    cdef str _code
    cdef TermIndex _own, _index, _english
    cdef dict[str, Sense] _loanwords, _romanised
    cdef dict compounds, _plain
    cdef set openings
    @cython.locals(spot=Spot)
    cpdef Spot spot_of(self, Word word, Reading reading)
    @cython.locals(sense=Sense, own=Sense)
    cdef Spot _spot(self, Word word, Reading reading)
    cdef Sense _own_sense(self, TermIndex own, Word word, Reading reading)
    @cython.locals(sense=Sense, index=TermIndex)
    cdef Sense _native(self, Word word, Reading reading)
    @cython.locals(sense=Sense, in_english=Sense)
    cdef Sense _latin(self, Word word, Reading reading)

cdef Sense _inflected(Stems stems, str form, Morphology morphology, int shortest)
@cython.locals(stem=str)
cdef Sense _loan_plural(TermIndex index, str sound)
@cython.locals(sense=Sense)
cdef Sense _as_typed(TermIndex index, str form, Morphology morphology)
cdef Sense _respelt(TermIndex index, Word word, Reading reading)
