cimport cython
from .signals cimport Signal
from .words cimport Reading

cdef int INTENSIFIED, NEGATED, SOFTENED, INTENSIFIER_REACH, OUT_OF_REACH, NOWHERE
cdef int REACH_BACK_TO_PRAISE, REACH_BACK_TO_TROUBLE, REACH_BACK_TO_INSULT, REACH_FORWARD, REACH_FORWARD_EITHER_WAY
cdef str AND, WISH, INTENSIFIER, NEGATOR, NEGATOR_AFTER, NEGATOR_BEFORE
cdef frozenset NEGATORS

@cython.locals(target=Signal)
cpdef apply_cues(list[Signal] clause, list[Reading] readings)
@cython.locals(target=Signal)
cdef _negate(Py_ssize_t position, list[Signal] clause, list[Reading] readings)
cdef _intensify(Py_ssize_t position, list[Signal] clause, list[Reading] readings)
cdef bint _is_denied_lack(Py_ssize_t position, list[Signal] clause, list[Reading] readings)
cdef bint _stresses(Signal first, Signal second)
cdef _follow_blame(Signal blame, Signal praise, list[Reading] readings)
cdef _note(Signal target, Signal cue, int flag)
cpdef int distance(Signal first, Signal second, list[Reading] readings)
cdef bint _is_opinion(Signal signal)
cdef Py_ssize_t _nearest(Py_ssize_t position, int step, list[Signal] clause)
cdef list _negated_by(Py_ssize_t position, list[Signal] clause, list[Reading] readings)
cdef int _reach_forward(Signal cue, Signal opinion, list[Reading] readings)
cdef int _reach_back(Signal opinion)
cdef list _with_partner(Py_ssize_t position, int step, list[Signal] clause, list[Reading] readings)
