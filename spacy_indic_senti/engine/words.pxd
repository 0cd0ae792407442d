cimport cython
from .phrases cimport Followers
from .spelling cimport is_native, key_of, loose_of, norm, script_of, sound_of

@cython.final
cdef class Reading:
    cdef readonly str tag, lemma, role, affix_role, amount
    cdef readonly object entry
    cdef readonly double weight
    cdef readonly int side
    cdef readonly bint is_light, is_active, is_name
    cdef dict[str, str] forms
    cdef Followers followers
    cdef Reading as_english, other
    cdef object stamp, options, spot, share

@cython.final
cdef class Word:
    cdef readonly str text, norm, sound, loose
    cdef readonly unsigned char kind, script
    cdef readonly bint ends_sentence, is_name, is_lost
    cdef bint has_votes, is_english
    cdef int lives
    cdef float votes[24]
    cdef Reading reading
    cdef unsigned long long orth

cpdef list sentence_starts(list[Word] words)
cdef bint _trails(Word word)
