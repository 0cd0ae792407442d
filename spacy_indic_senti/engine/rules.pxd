cimport cython
from .findings cimport Finding, rounded
from .manners cimport without_manners
from .moods cimport apply_moods
from .negation cimport apply_cues
from .signals cimport Signal, find_signals
from .words cimport Reading, Word

cdef int BARE_NEGATOR, NEGATED
cdef double NEGATOR_ALONE, MOST_INTENSE
cdef str QUESTION, SENTENCE_END, TAG_QUESTION, WHY
cdef frozenset CLAUSE_CLOSERS, CLAUSE_OPENERS, NEGATORS

@cython.locals(signal=Signal)
cpdef list find(list[Word] words, list[Reading] readings, bint has_own=*)
cdef _weigh(list[Signal] signals, double scale, int reason)
@cython.locals(signal=Signal, is_supposed=bint, is_asked=bint, asks_why=bint, is_last=bint, contrast=Py_ssize_t, closer=str, opener=str)
cdef list _weigh_sentence(list[Signal] signals, str closing, list[Reading] readings, list previous)
cdef _weigh_clause(list[Signal] counted, str opener, str closer, bint is_supposed)
cdef list _score_clause(list[Signal] clause, list[Reading] readings)
cdef double _valence_of(Signal signal)
cdef bint _is_listed_question(Signal signal, list[Reading] readings)
cdef bint _counts(Signal signal)
cdef bint _is_denied(Signal signal, list[Reading] readings)
@cython.locals(run=Py_ssize_t, last_end=Py_ssize_t, flags=int, scale=double, valence=double, score=double)
cdef list _findings(list[Signal] signals)
