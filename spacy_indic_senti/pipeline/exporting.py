"""A Doc's whole answer as plain JSON values."""

from typing import Any

from spacy.tokens import Doc, Span

from .aspects import get_aspects
from .language import get_language
from .subjectivity import get_is_subjective, get_subjectivity
from .verdicts import get_evidence, get_magnitude, verdict_of


def _plain(value: Any) -> Any:
    if isinstance(value, Span):
        return {"text": value.text, "start": value.start_char, "end": value.end_char}
    if hasattr(value, "_asdict"):
        return {name: _plain(item) for name, item in value._asdict().items()}
    return list(map(_plain, value)) if isinstance(value, list | tuple) else value


def as_plain_values(doc: Doc) -> dict[str, Any]:
    """What no component of the pipeline gives is None."""
    if not isinstance(doc, Doc):
        raise TypeError(f"to_dict takes a Doc, as in to_dict(nlp(text)), and not {type(doc).__name__}.")
    return {
        "text": doc.text,
        "language": get_language(doc),
        **verdict_of(doc)._asdict(),
        "magnitude": get_magnitude(doc),
        "subjectivity": get_subjectivity(doc),
        "is_subjective": get_is_subjective(doc),
        "cats": {label: float(share) for label, share in doc.cats.items()},
        "evidence": _plain(get_evidence(doc)),
        "aspects": _plain(get_aspects(doc)),
    }
