cimport cython
from .morphology cimport Grammar
from .senses cimport Sense
from .spelling cimport is_native, loose_of, norm, sound_of
from .stems cimport Stems, StemTable

@cython.final
cdef class TermIndex:
    cdef readonly dict compounds
    cdef readonly dict[str, Sense] by_lemma, by_sound, by_loose
    cdef readonly Grammar grammar
    cdef readonly Stems sound, loose
