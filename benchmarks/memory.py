"""Memory of a service: with a long list of own words, and on texts whose words are all new.

    python benchmarks/memory.py words [--count 100000] [--phrases 0.1]
    python benchmarks/memory.py zones|plain [--count 20000]

Needs Linux. Run one measure a process, since Python seldom hands memory back.
"""

import argparse
import random
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy.language import Language

import spacy_indic_senti

SEED = 0
WORDS_A_TEXT = 20
READINGS = 10
BATCH = 100
SYLLABLES = (
    [consonant + vowel for consonant in "bcdghjklmnprstv" for vowel in "aeiou"],
    [consonant + vowel for consonant in "कगचजतदनपबमरलसह" for vowel in ("", *"ािीुेो")],
    [consonant + vowel for consonant in "கசடதநபமயரலவழள" for vowel in ("", *"ாிீுெொ")],
)
"""Of romanised, Devanagari and Tamil words."""
LANGUAGES = {"hi": "खाना बहुत अच्छा है", "ta": "படம் ரொம்ப நல்லா இருக்கு", "en": "the food was very good"}


def megabytes(field: str = "VmRSS") -> int:
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) * 1024 // 10**6


def made_up_words() -> Iterator[str]:
    chance = random.Random(SEED)
    while True:
        yield "".join(chance.choices(chance.choice(SYLLABLES), k=chance.randint(4, 5)))


def measure_words(count: int, phrase_share: float) -> None:
    words, chance = made_up_words(), random.Random(SEED)
    with TemporaryDirectory() as folder:
        path = Path(folder, "words.tsv")
        with path.open("w", encoding="utf-8") as file:
            for word in islice(words, count):
                print(f"{word} {next(words)}" if chance.random() < phrase_share else word, -0.5, sep="\t", file=file)
        nlp = spacy_indic_senti.load(words=path if count else None)
    print(f"{count:,} own words: {megabytes()} MB after loading")
    for language, text in LANGUAGES.items():
        nlp(text)
        print(f"{megabytes()} MB after a text in {language}")
    print(f"{megabytes('VmHWM')} MB at the peak")


def serve_plain(nlp: Language, texts: list[str]) -> None:
    for text in texts:
        spacy_indic_senti.to_dict(nlp(text))


def serve_in_zones(nlp: Language, texts: list[str]) -> None:
    for text in texts:
        with nlp.memory_zone():
            spacy_indic_senti.to_dict(nlp(text))


WAYS = {"plain": serve_plain, "zones": serve_in_zones}


def measure_serving(way: str, count: int) -> None:
    nlp, words = spacy_indic_senti.load(lang="hi"), made_up_words()
    for done in range(BATCH, count + 1, BATCH):
        WAYS[way](nlp, [" ".join(islice(words, WORDS_A_TEXT)) for _ in range(BATCH)])
        if done % max(count // READINGS, BATCH) < BATCH:
            print(f"{done * WORDS_A_TEXT:,} new words: {megabytes()} MB, peak {megabytes('VmHWM')} MB", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["words", *WAYS])
    parser.add_argument("--count", type=int, help="How many own words, or how many texts.")
    parser.add_argument("--phrases", type=float, default=0.0, help="The share of own words that are phrases.")
    arguments = parser.parse_args()
    if arguments.measure == "words":
        measure_words(100_000 if arguments.count is None else arguments.count, arguments.phrases)
    else:
        measure_serving(arguments.measure, arguments.count or 20_000)
