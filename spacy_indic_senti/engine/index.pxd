cimport cython
from .morphology cimport Grammar
from .phrases cimport Phrases
from .senses cimport Sense
from .spelling cimport is_native, key_of, loose_of, norm, script_of, sound_of, tight_of
from .stems cimport Stems, StemTable

cdef int SHORTEST_KEY

cdef _file(dict[str, Sense] table, str form, Sense sense, bint is_guess)

@cython.final
cdef class Listing:
    cdef readonly dict[str, Sense] exact
    cdef readonly list bound, phrases
    cpdef add(self, str text, Sense sense)
    cpdef add_row(self, str cell, Sense sense)

@cython.final
cdef class Views:
    cdef readonly Listing listing
    cdef readonly dict[str, Sense] sound, loose, tight, keys
    cdef readonly StemTable sound_table, loose_table
    cdef bint is_english
    cdef _add(self, str form, Sense sense)

@cython.final
cdef class Index:
    cdef readonly dict[str, Sense] exact
    cdef readonly Views views
    cdef readonly Grammar grammar
    cdef readonly Phrases phrases
    cdef readonly Stems sound_stems, loose_stems

@cython.locals(sense=Sense)
cdef _lend(Listing listing, dict[str, Sense] senses)
