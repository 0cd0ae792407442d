"""What each source of knowledge adds to the general expert, on dev splits of corpora that it never trains on.

python -m benchmarks.ablations [--data FOLDER] [--no-labse]
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean
from zlib import crc32

from sklearn.linear_model import LogisticRegression
from spacy_indic_senti.lexicon.polarity import NEUTRAL_THRESHOLD, polarity_of, sentiment_of
from spacy_indic_senti.models.gate import Texts
from spacy_indic_senti.text.keys import KANNADA, MALAYALAM, TAMIL, TELUGU

from scripts.papers.common import markdown_table
from spacy_indic_senti.labels import NEUTRAL, SENTIMENTS
from spacy_indic_senti.models.design import Design
from spacy_indic_senti.training.augment import is_native
from spacy_indic_senti.training.corpora import SEEN, Corpus, Rows, load_benchmark
from spacy_indic_senti.training.evaluation import macro_f1
from spacy_indic_senti.training.fitting import read_texts
from spacy_indic_senti.training.release import (
    Recipe,
    Source,
    fit_general,
    listed_words,
    read_sentences,
    sample,
)

from .accuracy import parse_arguments
from .peers import LABSE

LEFT_OUT = ("hi-products", "ne-quake", "ne-youtube", "te-news", "te-en-cmtet", "kn-en-fire", "bn-sentnob")
SISTERS = {"te": (TELUGU, KANNADA), "kn": (KANNADA, TELUGU), "ta": (TAMIL, MALAYALAM)}
TEACHER_SURE = 0.6
ROMANISED = "+ romanised twins"


def in_sister_script(own: dict[str, Rows]) -> Rows:
    tables = {code: {old + offset: new + offset for offset in range(0x80)} for code, (old, new) in SISTERS.items()}
    return [
        (text.translate(table), label) for code, table in tables.items() for text, label in own[code] if is_native(text)
    ]


def taught_words(own: dict[str, Rows]) -> Rows:
    """The Indic words of LaBSE's vocabulary that a head trained on our sentences is sure of."""
    from sentence_transformers import SentenceTransformer

    teacher = SentenceTransformer(LABSE, device="cpu").bfloat16()
    lessons = [row for rows in own.values() for row in sample([row for row in rows if is_native(row[0])], 300)]
    words = sorted(
        word for word in teacher.tokenizer.get_vocab() if re.fullmatch("[\u0900-\u09ff\u0b80-\u0d7f]{4,}", word)
    )
    head = LogisticRegression(C=3, max_iter=500).fit(
        teacher.encode([text for text, _ in lessons]), [label for _, label in lessons]
    )
    shares = head.predict_proba(teacher.encode(words, batch_size=256))
    labels = head.classes_[shares.argmax(axis=1)].tolist()
    return [
        (word, label)
        for word, label, share in zip(words, labels, shares.max(axis=1), strict=True)
        if share > TEACHER_SURE and label != NEUTRAL
    ]


def additions(
    own: dict[str, Rows], corpora: dict[str, Corpus], with_teacher: bool
) -> Iterator[tuple[str, list[Source]]]:
    recipe = Recipe()
    yield "Our sentences", []
    yield ROMANISED, []
    yield "+ in a sister script", [Source(in_sister_script(own), 0.5)]
    yield "+ our listed words", [Source(listed_words(), recipe.listed)]
    others = [sample(corpora[name].train, 4000) for name in SEEN if name not in LEFT_OUT]
    yield "+ the other corpora, at a low weight", [Source(rows, recipe.corpora_in_general) for rows in others]
    yield "+ the other corpora, at full weight", [Source(rows, 1.0) for rows in others]
    if with_teacher:
        yield "+ words labelled by LaBSE", [Source(taught_words(own), 0.3)]


def main() -> None:
    arguments = parse_arguments(__doc__)
    corpora, sentences = (
        load_benchmark(arguments.data),
        read_sentences(Path(__file__).parents[1] / "assets" / "sentences"),
    )
    own = {code: [row for row in rows if crc32(row[0].encode()) % 6] for code, rows in sentences.items()}
    held_out = [[row for row in rows if not crc32(row[0].encode()) % 6] for rows in sentences.values()]
    groups = [
        [(read_texts([text for text, _ in rows]), [label for _, label in rows]) for rows in group]
        for group in ([corpora[name].dev for name in LEFT_OUT], held_out)
    ]

    def scores(answer: Callable[[Texts], list[str]]) -> list[str]:
        return [f"{mean(macro_f1(gold, answer(texts)) for texts, gold in group):.1f}" for group in groups]

    rows = [
        [
            "Rules alone",
            *scores(lambda texts: [sentiment_of(polarity_of(found), NEUTRAL_THRESHOLD) for found in texts.findings]),
        ]
    ]
    for title, added in additions(own, corpora, arguments.labse):
        recipe = Recipe(steps=20) if title == ROMANISED else Recipe(steps=20, romanised=0)
        table = fit_general([*(Source(rows, 1.0) for rows in own.values()), *added], recipe)
        rows.append(
            [
                title,
                *scores(lambda texts, table=table: [SENTIMENTS[i] for i in Design(texts).logits(table).argmax(axis=1)]),
            ]
        )
    print(markdown_table(["Mean macro F1", "Seven corpora left out", "A sixth of our sentences"], rows))


if __name__ == "__main__":
    main()
