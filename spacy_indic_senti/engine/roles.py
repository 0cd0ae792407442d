"""What a cue, suffix or ending does. docs/adding-a-language.md describes each."""

NEGATOR = "negator"
NEGATOR_AFTER = "negator-after"
NEGATOR_BEFORE = "negator-before"
FALSE_NEGATOR = "false-negator"
INTENSIFIER = "intensifier"
CONTRAST = "contrast"
CONCESSION = "concession"
CONCESSION_AFTER = "concession-after"
CONDITIONAL = "conditional"
CONDITIONAL_AFTER = "conditional-after"
QUESTION = "question"
AND = "and"
BOUNDARY = "boundary"
PERSONAL = "personal"
WHY = "why"
TAG_QUESTION = "tag-question"
WISH = "wish"
WISH_AFTER = "wish-after"
PAST = "past"
DENIAL = "denial"
DENIAL_AFTER = "denial-after"
THAN_THIS = "than-this"
CITATION = "citation"
MUCH, LITTLE, BURDEN, BENEFIT = AMOUNTS = ("much", "little", "burden", "benefit")
SENTENCE_END = "sentence-end"
# Not in the lists: the reader gives it to a word that is listed with its negator in it, such as മോശമല്ല.
NEGATIVE_FORM = "negative-form"

NEGATORS = frozenset({NEGATOR, NEGATOR_AFTER, NEGATOR_BEFORE})
CLAUSE_OPENERS = frozenset({CONTRAST, CONCESSION, CONDITIONAL, BOUNDARY})
CLAUSE_CLOSERS = frozenset({CONCESSION_AFTER, CONDITIONAL_AFTER})
MOODS = frozenset({WISH, WISH_AFTER, PAST, DENIAL, DENIAL_AFTER, THAN_THIS})
CUE_ROLES = NEGATORS | CLAUSE_OPENERS | CLAUSE_CLOSERS | MOODS
CUE_ROLES |= {FALSE_NEGATOR, INTENSIFIER, QUESTION, WHY, TAG_QUESTION, AND, PERSONAL}
