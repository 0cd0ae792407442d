"""Weighs each opinion by its clause and sentence: contrast, conditions, questions and exclamations."""

from . import findings as flag
from . import roles
from .findings import BARE_NEGATOR, NEGATED, Finding, rounded
from .manners import without_manners
from .moods import apply_moods
from .negation import apply_cues
from .roles import CLAUSE_CLOSERS, CLAUSE_OPENERS, NEGATORS, QUESTION, SENTENCE_END, TAG_QUESTION, WHY
from .senses import Entry
from .signals import Signal, find_signals
from .words import Reading, Word

NEGATED_PRAISE = 0.9
LEAST_NEGATED_PRAISE = 0.35
FAINT_PRAISE = 0.3
NEGATOR_ALONE = -0.15
BEFORE_CONTRAST = 0.35
AFTER_CONTRAST = 1.3
CONCEDED = 0.4
SUPPOSED = 0.3
ASKED = 0.3
ASKED_WITHOUT_MARK = 0.4
EXCLAIMED = 1.15
MOST_INTENSE = 2.0
WISHED = -0.45
FORMER = 0.2
# Blame this strong is meant, even after an `if`.
INSULT = -0.7


def find(words: list[Word], readings: list[Reading], has_own: bool = False) -> list[Finding]:
    scored: list[Signal] = []
    previous: list[Signal] = []
    sentence: list[Signal] = []
    for signal in find_signals(words, readings, has_own):
        if signal.role != SENTENCE_END and not (signal.role == TAG_QUESTION and words[signal.end - 1].ends_sentence):
            sentence.append(signal)
        elif sentence:
            is_tagged = TAG_QUESTION in (signal.role, sentence[-1].role)
            previous = _weigh_sentence(sentence, "" if is_tagged else words[signal.start].norm, readings, previous)
            scored += previous
            sentence = []
    if sentence:
        scored += _weigh_sentence(sentence, "", readings, previous)
    return without_manners(_findings(scored), words, readings)


def _weigh(signals: list[Signal], scale: float, reason: int) -> None:
    for signal in signals:
        if not signal.flags & reason:
            signal.scale *= scale
            signal.flags |= reason


def _weigh_sentence(
    signals: list[Signal], closing: str, readings: list[Reading], previous: list[Signal]
) -> list[Signal]:
    """The scoring signals of one sentence. A sentence that opens with `but` outweighs the previous one."""
    scored: list[Signal] = []
    clause: list[Signal] = []
    opener = ""
    is_supposed = is_asked = asks_why = False
    contrast = -1
    for position in range(len(signals) + 1):
        closer, is_last = "", position == len(signals)
        if not is_last:
            signal = signals[position]
            closer = signal.affix_role if signal.affix_role in CLAUSE_CLOSERS else signal.role
            if signal.role not in CLAUSE_OPENERS:
                clause.append(signal)
                is_asked = is_asked or QUESTION in (signal.role, signal.affix_role)
                asks_why = asks_why or signal.role == WHY
                if closer not in CLAUSE_CLOSERS:
                    continue
        if clause:
            counted = _score_clause(clause, readings)
            if counted:
                _weigh_clause(counted, opener, closer, is_supposed)
                # Scrapers turn each emoji into `??`, so a row of them asks nothing without a question word.
                has_mark = is_last and "?" in closing and (is_asked or not closing.startswith("??"))
                if asks_why or (has_mark and len(closing) > 1):
                    # `Why is it slow?` and `not working?!` take the fault for granted.
                    _weigh([one for one in counted if _valence_of(one) > 0], ASKED, flag.ASKED)
                elif has_mark:
                    _weigh([one for one in counted if not _is_listed_question(one, readings)], ASKED, flag.ASKED)
                elif is_asked:
                    # With a negator, `when` is `never` and `why` is a complaint.
                    _weigh([one for one in counted if not _is_denied(one, readings)], ASKED_WITHOUT_MARK, flag.ASKED)
                scored += counted
            clause, is_asked, asks_why = [], False, False
        opener = closer
        if opener == roles.CONTRAST:
            contrast, is_supposed = len(scored), False
        is_supposed = is_supposed or opener == roles.CONDITIONAL
    if 0 <= contrast < len(scored):
        _weigh(scored[:contrast] or previous, BEFORE_CONTRAST, flag.OUTWEIGHED)
        _weigh(scored[contrast:], AFTER_CONTRAST, flag.AFTER_CONTRAST)
    if "!" in closing:
        _weigh(scored, EXCLAIMED, flag.EXCLAIMED)
    return scored


def _weigh_clause(counted: list[Signal], opener: str, closer: str, is_supposed: bool) -> None:
    if is_supposed or closer == roles.CONDITIONAL_AFTER:
        _weigh([one for one in counted if one.valence > INSULT], SUPPOSED, flag.SUPPOSED)
    if opener == roles.CONCESSION or closer == roles.CONCESSION_AFTER:
        _weigh(counted, CONCEDED, flag.OUTWEIGHED)


def _score_clause(clause: list[Signal], readings: list[Reading]) -> list[Signal]:
    if len(clause) > 1 or clause[0].affix_role:
        apply_cues(clause, readings)
        apply_moods(clause, readings)
    return [signal for signal in clause if _counts(signal)]


def _counts(signal: Signal) -> bool:
    if signal.entry is None:
        return signal.role in NEGATORS and not signal.flags & NEGATED
    return signal.valence != 0 or signal.flags & NEGATED != 0 or signal.entry.is_own


def _is_denied(signal: Signal, readings: list[Reading]) -> bool:
    """Whether an opinion is negated, or is listed with its negator."""
    if signal.entry is None:
        return False
    for place in range(signal.start, signal.end):
        if readings[place].role in NEGATORS:
            return True
    return signal.flags & NEGATED != 0 or signal.affix_role == roles.NEGATIVE_FORM


def _is_listed_question(signal: Signal, readings: list[Reading]) -> bool:
    """`Where is my money?` is listed whole, so it is blame as it stands."""
    opens_clause = signal.start == 0 or readings[signal.start - 1].tag == "PUNCT"
    return signal.valence < 0 and signal.end - signal.start > 2 and opens_clause


def negated_valence(entry: Entry) -> float:
    """Negated praise is blame, but negated blame is only faint praise."""
    if entry.negated is not None:
        return max(entry.negated, FAINT_PRAISE) if entry.negated > 0 else entry.negated
    if entry.valence > 0:
        return -max(NEGATED_PRAISE * entry.valence, LEAST_NEGATED_PRAISE)
    return min(-entry.valence, FAINT_PRAISE)


def _valence_of(signal: Signal) -> float:
    if signal.entry is None:
        return NEGATOR_ALONE
    if signal.flags & NEGATED:
        return negated_valence(signal.entry)
    return signal.valence * (WISHED if signal.flags & flag.WISHED else FORMER if signal.flags & flag.FORMER else 1.0)


def _findings(signals: list[Signal]) -> list[Finding]:
    found = []
    run, last, last_end = 1, None, -1
    for signal in signals:
        entry, flags, scale = signal.entry, signal.flags, min(signal.scale, MOST_INTENSE)
        if entry is None:
            score = rounded(NEGATOR_ALONE * scale, 1e4)
            found.append(Finding(signal.start, signal.end, score, 0.0, BARE_NEGATOR, "PART", ""))
            continue
        run = run + 1 if entry is last and signal.start == last_end else 1
        last, last_end = entry, signal.end
        if run > 1:
            scale, flags = scale / (run * run), flags | flag.REPEATED
        valence = _valence_of(signal)
        if flags & NEGATED and valence > 0:
            scale = min(scale, AFTER_CONTRAST)
        if entry.is_own:
            flags |= flag.OWN
        if signal.affix_role == roles.NEGATIVE_FORM:
            flags |= flag.NEGATIVE_FORM
        score = rounded(valence * scale, 1e4)
        found.append(
            Finding(signal.start, signal.end, score, signal.valence, flags, entry.tag, entry.gloss, signal.cues)
        )
    return found
