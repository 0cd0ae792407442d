cimport cython

cdef int FOLDING, SIGN
cdef bytes NEED_OF_LETTER, SCRIPT_OF_LETTER, _LOOSE_LETTERS, _KEY_LETTERS
cdef list _SOUND_PAIRS, _NATIVE_PAIRS, _LOOSE_PAIRS, _KEY_PAIRS, _RESPELLINGS

cpdef bint is_vowel(Py_UCS4 letter)
cpdef int script_of(Py_UCS4 letter)
cpdef bint is_native(str text)
cdef bint _is_stretched(str text)
@cython.locals(need=int, last_need=int)
cdef bint _has_nothing_to_fold(str text)
@cython.locals(folded=str)
cpdef str norm(str text)
@cython.locals(old=str, new=str)
cdef str _rewritten(str text, list pairs)
@cython.locals(letter=Py_UCS4, last=Py_UCS4)
cdef str _folded(str text, bytes table)
cpdef str sound_of(str word)
cpdef str loose_of(str word, str sound)
cpdef str key_of(str loose)
@cython.locals(letter=Py_UCS4, following=Py_UCS4)
cpdef str tight_of(str loose)
