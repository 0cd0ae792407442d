cimport cython
from .words cimport Reading, Word

cdef int LATIN

@cython.final
cdef class TagDictionary:
    cdef readonly dict words, endings
    cpdef list tags(self, list[Word] words, list[Reading] readings)

cdef str _guess(Word word)
