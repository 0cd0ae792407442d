cimport cython

ctypedef unsigned long long hash_t

cdef hash_t _STEP, _SPREAD, _MASK

cpdef Py_ssize_t bucket(hash_t hashed, int bits)
cpdef hash_t combined(hash_t first, hash_t second)
@cython.locals(hashed=hash_t)
cpdef hash_t hash_of(str word, hash_t seed)
@cython.locals(hashed=hash_t, edged=str, row=Py_ssize_t)
cpdef list ngram_rows(str word, hash_t seed, int shortest, int longest, int bits)
