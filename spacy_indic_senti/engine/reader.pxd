cimport cython
from .index cimport Index
from .morphology cimport Affix, Morphology, chain_room
from .phrases cimport Followers
from .senses cimport Match, Sense, as_match
from .slips cimport run_together, slipped
from .spelling cimport is_vowel, key_of, tight_of
from .stems cimport Stems
from .words cimport Reading, Word

cdef int LATIN, NATIVE, PICTURE, STOP, PAUSE, SYMBOL, SPACE, OWN_LANGUAGE, UNSURE, IN_ENGLISH
cdef int SHORTEST_LOOSE_ROMANISED, SHORTEST_LOOSE_NATIVE, SHORTEST_BORROWED, SHORTEST_TIGHT, SHORTEST_COMPOUND_HALF, MOST_READINGS
cdef int SHORTEST_HALF, SHORTEST_ROMANISED_HALF
cdef str MUCH, LITTLE, ANY_TAG, INTENSIFIER, STEM_MARK, CLIPPED_MARK, STRICT_MARK
cdef frozenset NEGATORS

cdef class Reader

@cython.final
cdef class Lexicon:
    cdef readonly tuple own
    cdef object _tables
    cdef dict[str, Reader] _readers
    cpdef Reader reader(self, str language)
    cpdef list read(self, list[Word] words, str language)

@cython.final
cdef class Reader:
    cdef readonly str code
    cdef Lexicon _lexicon
    cdef Index _index, _english, _sister, _amounts, _english_amounts
    cdef dict[str, Sense] _borrowable
    cdef object _own, _stamp
    cdef list[dict] _phrases
    cdef set _phrase_forms, _phrase_stems, _firsts
    cdef dict _followers_of
    cpdef Reading reading_of(self, Word word)
    cdef Reading _read(self, Word word)
    @cython.locals(match=Match, sense=Sense)
    cdef Reading _read_symbol(self, Word word)
    cdef Reading _read_latin(self, Word word)
    cdef Match _match_native(self, Word word)
    @cython.locals(match=Match)
    cdef Match _match_romanised(self, Word word)
    cdef Match _mistyped(self, str form)
    @cython.locals(sense=Sense, stems=Stems)
    cdef str _amount(self, Word word, str form, Morphology morphology, str lemma)
    cdef Match _name(self, Word word)
    cdef Match _borrowed(self, str form, int shortest)
    cdef Reading _reading(self, Word word, str form, Morphology morphology, Match match, int side)
    @cython.locals(followers=Followers, by_first=dict)
    cdef Followers _followers(self, dict forms)
    @cython.locals(role=str, forms=dict)
    cdef dict _forms(self, Word word, str form, Morphology morphology, str lemma)

@cython.locals(prefix=str, affix=Affix)
cdef Match _negated_by_prefix(str form, Stems stems, Morphology morphology)
@cython.locals(sense=Sense)
cdef Match _by_sound_alone(str loose, Index index)
cdef Match _compound(str loose, Index index)
