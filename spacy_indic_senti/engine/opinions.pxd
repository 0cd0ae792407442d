cimport cython
from libc cimport math
from .analysis cimport Analysis
from .findings cimport Finding
from .hashing cimport bucket, combined, hash_of, ngram_rows
from .shares cimport Shares
from .tally cimport Features, Tally, WordType
from .words cimport Reading, Word

cdef int FOREIGN, NATIVE, PAUSE, PICTURE, STOP, NEGATED, NEGATIVE_FORM, BARE_NEGATOR, ASKED, SUPPOSED, BASELINE
cdef int BITS, LONG_TEXT, _NORM, _LOOSE, _LEMMA, _NEGATED, _OVERRULING, _RULE_FLAGS
cdef unsigned int _TOPIC

cdef bint _is_doubted(Finding finding)
cdef bint _is_topic(Word word, Reading reading)
@cython.locals(kind=WordType)
cdef WordType _type_of(Word word, Reading reading)
@cython.locals(end=Py_ssize_t, word=Word, reading=Reading)
cdef Py_ssize_t _clause_end(list words, list readings, Py_ssize_t start)

cdef class OpinionFeatures(Features):
    cpdef list of_word(self, Word word, Reading reading)
    @cython.locals(text=Analysis, finding=Finding, start=Py_ssize_t, end=Py_ssize_t)
    cpdef emit(self, analysis, Tally tally, Shares shares)
    @cython.locals(word=Word, reading=Reading, previous=WordType, is_negated=bint, is_topic=bint, pairs=Py_ssize_t, topics=Py_ssize_t)
    cdef _emit_clause(self, list words, list readings, Py_ssize_t start, Py_ssize_t end, Tally tally, Shares shares)
    cpdef weigh(self, analysis, Shares shares)
    @cython.locals(text=Analysis, finding=Finding, start=Py_ssize_t, end=Py_ssize_t, number=Py_ssize_t, least=double)
    cpdef attend(self, analysis, Shares shares)

cpdef mute_overruled(Finding finding, Shares shares)
