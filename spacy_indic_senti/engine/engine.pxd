cimport cython
from .analysis cimport Analysis
from .names cimport Names
from .reader cimport Lexicon
from .spelling cimport is_native, script_of
from .words cimport Word

cdef int LONGEST_CACHED, LIVES

cdef bint _is_plain(str chunk)
cdef Word _first(found)

@cython.final
cdef class Engine:
    cdef readonly object splitter
    cdef public Py_ssize_t limit
    cdef object _finder
    cdef Names _names
    cdef Lexicon _lists
    cdef dict[str, Word] _words
    cdef dict _chunks
    cpdef forget(self)
    cpdef Word word(self, str text)
    cdef Word _new_word(self, str text, str meant)
    @cython.locals(word=Word)
    cdef _make_room(self)
    @cython.locals(start=Py_ssize_t)
    cpdef Analysis analyse(self, str text)
    @cython.locals(end=Py_ssize_t, is_blank=bint)
    cdef _cut(self, Analysis analysis, Py_ssize_t start, Py_ssize_t stop)
    cdef _read_chunk(self, str chunk)
