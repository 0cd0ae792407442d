cimport cython
from .analysis cimport Analysis
from .engine cimport Engine
from .words cimport Word

cdef int LINK
cdef dict _TAG_IDS

@cython.locals(place=Py_ssize_t, has_space=bint, word=Word)
cpdef make_doc(vocab, Analysis analysis, splitter)
@cython.locals(place=Py_ssize_t, chosen=Py_ssize_t)
cdef list _words_of_tokens(doc, Analysis analysis)
cdef bint _start_alike(list tokens, Analysis analysis)
cpdef write_tags(doc, Analysis analysis, list tags, bint overwrite)
cpdef list sentence_flags(doc, Analysis analysis)
