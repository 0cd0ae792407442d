cimport cython
from .negation cimport distance
from .signals cimport Signal
from .words cimport Reading

cdef int NEGATED, MOST_SIGNALS
cdef frozenset MOODS

@cython.locals(mood=str, back=int, forward=int, is_reached=bint)
cpdef apply_moods(list[Signal] clause, list[Reading] readings)
cdef _apply(str mood, Signal target, bint is_before_cue, list[Reading] readings)
cdef bint _is_comparison(Signal target, bint is_before_cue, list[Reading] readings)
