cimport cython
from .senses cimport Match, Sense

cdef int SHORTEST_SLIPPED, SHORTEST_FOR_WRONG_KEY, SHORTEST_FOR_OTHER_SLIPS

cdef bint _is_clear(Sense sense)
@cython.locals(place=Py_ssize_t, longer=str, shorter=str)
cdef bint _is_slip(str typed, str form)
@cython.locals(table=dict, form=str, sense=Sense)
cpdef Match slipped(str typed)
@cython.locals(first=Sense, second=Sense)
cpdef Match run_together(str typed, dict[str, Sense] listed, int shortest)
