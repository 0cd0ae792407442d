cimport cython
from .spelling cimport is_vowel, loose_of, norm, sound_of

cdef str ANY_TAG, NEGATOR

@cython.final
cdef class Affix:
    cdef readonly frozenset tags
    cdef readonly str role
    cpdef bint fits(self, str tag)

@cython.final
cdef class Ending:
    cdef readonly str tag, role

@cython.final
cdef class Morphology:
    cdef readonly dict[str, list] suffixes
    cdef readonly dict[str, Affix] prefixes, citations
    cdef readonly dict[str, Ending] endings
    cdef Py_ssize_t _longest_ending
    @cython.locals(ending=str, affix=Affix)
    cpdef list bare_stems(self, str form, str tag)
    cpdef Ending ending_of(self, str form)
    cpdef str parse(self, Py_UCS4 last, str rest, str tag, int room)
    @cython.locals(affix=Affix)
    cdef str _role_of_one(self, str suffix, str tag)
    @cython.locals(affix=Affix, affixes=list)
    cdef str _role_of_chain(self, str rest, str tag, int room)

cpdef int chain_room(Py_ssize_t stem_length)

@cython.final
cdef class Grammar:
    cdef readonly bint is_english
    cdef readonly Morphology sound, loose
