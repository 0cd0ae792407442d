"""The latest format of each thing that we store. Every release opens all the earlier ones."""

from typing import Any

DOC = 2
SENTIMENT_WEIGHTS = 2
LANGUAGE_WEIGHTS = 2
CLASSIFIER = 1
LEXICON_STATE = 1
TAGGER_STATE = 1
SUBJECTIVITY_STATE = 1
ASPECTS_STATE = 1


def check_format(version: Any, latest: int, what: str) -> None:
    if version not in range(1, latest + 1):
        raise ValueError(
            f"{what} has format {version}, and this release reads formats up to {latest}. Upgrade spacy_indic_senti."
        )
