cimport cython
from .findings cimport Finding, polarity_of, sentiment_of
from .reader cimport Lexicon
from .rules cimport find
from .shares cimport Shares, verdict_from
from .words cimport Reading, Word, sentence_starts

cdef int FOREIGN, PICTURE
cdef double NEUTRAL_THRESHOLD
cdef str UNKNOWN

@cython.final
cdef class Analysis:
    cdef readonly str text, language
    cdef readonly list[Word] words
    cdef readonly double threshold
    cdef readonly bint is_covered
    cdef readonly Shares shares
    cdef public bint is_language_given, is_as_tokenized
    cdef public object assumed, clues, muted, polarity, sentiment, confidence, cats, label, finder, record
    cdef Lexicon _lists
    cdef object _offsets
    cdef list _readings, _findings, _sentences
    cdef bint _has_lexicon_run
    cpdef start_again(self)
    cpdef set_language(self, str language)
    cpdef list[Reading] read(self)
    cpdef list[Finding] find(self)
    cpdef apply(self, Lexicon lexicon, double threshold)
    cpdef set_findings(self, list[Finding] findings, double threshold)
    cpdef restore(self, list[Finding] findings, double threshold, bint is_covered)
    cpdef set_shares(self, Shares shares)
    cpdef bint is_unread(self)
    cpdef list sentences(self)
    @cython.locals(place=Py_ssize_t)
    cpdef offsets(self)
