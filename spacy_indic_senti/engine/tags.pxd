cimport cython
from .spelling cimport norm, script_of, sound_of
from .tagging cimport Options, Rule, TagLists
from .words cimport Reading, Word

cdef int LATIN, NATIVE
cdef unsigned long long _EDGE

@cython.final
cdef class TagDictionary:
    cdef readonly dict words, endings
    cpdef str by_ending(self, str word)

@cython.final
cdef class Tagger:
    cdef readonly TagDictionary learned
    cdef bint _has_learned
    @cython.locals(
        reading=Reading, options=Options, rule=Rule, row=list, tag=str, is_near=bint, bits=cython.ulonglong,
        before=cython.ulonglong, before2=cython.ulonglong, after=cython.ulonglong, after2=cython.ulonglong,
    )
    cpdef list tags(self, list[Word] words, list[Reading] readings, str language)
    @cython.locals(lists=TagLists, labels=tuple, tag=object)
    cdef Options _options(self, Word word, Reading reading, str language)

cdef TagLists _lists_for(int script, str language)
cdef tuple _romanised(TagLists lists, Reading reading)
cdef unsigned long long _ahead(list[Options] row, Py_ssize_t place, int steps)
cpdef list plain_tags(list[Word] words, list[Reading] readings)
cdef str _guess(Word word)
