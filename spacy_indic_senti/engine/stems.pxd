cimport cython
from .morphology cimport Morphology, chain_room
from .senses cimport Match, Sense
from .spelling cimport is_vowel

cdef int _HEAD, SHORTEST_BARE_STEM, COMPOUND_STEM, _LONGEST_STEM

@cython.final
cdef class StemTable:
    cdef readonly dict[str, Sense] full, clipped
    cdef readonly dict lengths
    cdef readonly bint is_english
    @cython.locals(form=str, sense=Sense, bit=cython.ulonglong, lengths=cython.ulonglong)
    cdef _file_stems(self)

@cython.final
cdef class Stems:
    cdef dict[str, Sense] _wholes, _bare_wholes
    cdef StemTable _listed, _bare
    cpdef Sense whole(self, str form)
    @cython.locals(lengths=cython.ulonglong, sense=Sense, compound=Sense, cut=Py_ssize_t)
    cpdef Match match(self, str form, Morphology morphology, int shortest=*, bint in_compounds=*)
