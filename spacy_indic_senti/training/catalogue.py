"""The labelled public corpora: each one's language, source, files and the meaning of its labels."""

from typing import NamedTuple

from ..labels import NEGATIVE, NEUTRAL, POSITIVE, SENTIMENTS
from . import layouts
from .layouts import Layout, columns, file_per_label, label_first, records


class Recipe(NamedTuple):
    lang: str
    source: str
    labels: dict[str, str]  # the makers' label in lower case, and ours; rows with any other are left out
    parts: list[Layout]  # train, dev and test; or one part, which we split
    test_only: bool = False
    distinct: bool = False  # whether a text that the test split repeats counts once


def _order(*labels: str) -> dict[str, str]:
    return {str(number): label for number, label in enumerate(labels)}


NAMED = {label: label for label in SENTIMENTS}
SHORT = {"neg": NEGATIVE, "ntl": NEUTRAL, "pos": POSITIVE}
SIGNED = {"-1": NEGATIVE, "-1.0": NEGATIVE, "0": NEUTRAL, "0.0": NEUTRAL} | dict.fromkeys(("1", "+1", "1.0"), POSITIVE)
STARS = {"1": NEGATIVE, "2": NEGATIVE, "4": POSITIVE, "5": POSITIVE}
FIRE_THREE = {"negative": NEGATIVE, "positive": POSITIVE, "unknown_state": NEUTRAL, "unknown state": NEUTRAL}
FIRE_FIVE = FIRE_THREE | {"mixed_feelings": "mixed", "not-tamil": "other_language", "not-malayalam": "other_language"}


def _three_files(pattern: str, parts: str, text: int, label: int) -> list[Layout]:
    return [columns(pattern.format(part), text, label) for part in parts.split()]


def _fire2021(lang: str, language: str, train: str | None = None) -> Recipe:
    stem = f"{language}_sentiment_full"
    parts = [columns(name, 0, 1) for name in (train or f"{stem}_train.tsv", f"{stem}_dev.tsv")]
    return Recipe(lang, "dravidiancodemix-fire2021", FIRE_THREE, [*parts, columns(f"{stem}_test_withlabels.tsv", 1, 2)])


def _fire2020(lang: str, language: str, test: str) -> Recipe:
    parts = [*_three_files(language + "_{}.tsv", "train dev", 0, 1), columns(f"{language}_{test}.tsv", 1, 2)]
    return Recipe(lang, "dravidiancodemix-fire2020", FIRE_FIVE, parts)


def _two_sided(separator: str, *pairs: tuple[str, str]) -> list[Layout]:
    labels = {name: label for pair in pairs for name, label in zip(pair, (NEGATIVE, POSITIVE), strict=True)}
    return [file_per_label(labels, separator)]


def _reviews(source: str) -> Recipe:
    return Recipe("en", source, STARS, [columns("reviews.csv", 0, 1)])


def _dynasent() -> Recipe:
    """The makers' dev files are our train and dev splits."""
    rounds = ("round01-yelp", "round02-dynabench")
    dev, test = (
        records([f"dynasent-v1.1-{name}-{part}.jsonl" for name in rounds], "sentence", "gold_label")
        for part in ("dev", "test")
    )
    parts = [layouts.fifths(dev, NAMED, first=False), layouts.fifths(dev, NAMED, first=True), test]
    return Recipe("en", "en-dynasent", NAMED, parts)


SEEN_RECIPES = {
    "hi-products": Recipe("hi", "hi-iitp-product", NAMED, _three_files("hi-{}.csv", "train valid test", 1, 0)),
    "hi-en-sentimix": Recipe(
        "hi",
        "hi-en-sentimix",
        NAMED,
        [layouts.sentimix("Train.txt"), layouts.sentimix("Validation.txt"), layouts.sentimix_test],
    ),
    "hi-en-umsab": Recipe(
        "hi",
        "hi-umsab",
        _order(NEGATIVE, NEUTRAL, POSITIVE),
        [layouts.side_by_side(f"{part}_text.txt", f"{part}_labels.txt") for part in ("train", "val", "test")],
    ),
    "ne-quake": Recipe("ne", "ne-nepquake15", NAMED, [columns("annotated.csv", 2, 3)]),
    "ne-youtube": Recipe(
        "ne", "ne-youtube-comments", _order(NEGATIVE, POSITIVE, NEUTRAL), [columns("collected_labeled_data.csv", 0, 1)]
    ),
    "te-news": Recipe("te", "actsa-telugu", SIGNED, [label_first("ACTSA_telugu_polarity_annotated_UTF.txt", None)]),
    "te-en-cmtet": Recipe("te", "cmtet-telugu-english", SHORT, [label_first("codemix_sentiment_data.txt", ": ")]),
    "kn-en-fire": _fire2021("kn", "kannada"),
    # Tamil.csv is the whole corpus. Its train split is what remains without the dev and test texts.
    "ta-en-fire": _fire2021("ta", "tamil", train="Tamil.csv"),
    "ml-en-fire": _fire2021("ml", "malayalam"),
    "ml-movies": Recipe("ml", "mabsa-malayalam", NAMED, [columns("MABSA4000.csv", 1, 2)]),
    "bn-sentnob": Recipe(
        "bn", "bn-sentnob", _order(NEUTRAL, POSITIVE, NEGATIVE), _three_files("sentnob_{}.csv", "train val test", 0, 1)
    ),
}

UNSEEN_RECIPES = {
    "mr-tweets": Recipe(
        "mr", "mr-mahasent-md", SIGNED, _three_files("MahaSent_GT/tweets-{}.csv", "train valid test", 0, 1)
    ),
    "mr-movies": Recipe("mr", "mr-mahasent-md", SIGNED, _three_files("MahaSent_MR_{}.csv", "Train Val Test", 1, 2)),
    "mr-en-mesent": Recipe("mr", "mr-en-mesent", SIGNED, _three_files("codemix-sent-{}.csv", "train val test", 1, 3)),
    "hi-movies": Recipe(
        "hi", "hi-movie-shubham721", NAMED, _two_sided(r"\$", ("neg_hindi.txt", "pos_hindi.txt")), test_only=True
    ),
    "kn-products": Recipe(
        "kn",
        "indicsentiment",
        NAMED,
        [records(["indic_sentiment_kn.jsonl"], "INDIC REVIEW", "LABEL", _split="test")],
        test_only=True,
    ),
    "te-reviews": Recipe(
        "te",
        "sentiraama-telugu",
        NAMED,
        _two_sided("_{5,}", ("book_neg.txt", "book_pos.txt"), ("product_neg.txt", "product_pos.txt")),
        test_only=True,
    ),
}

# The wider benchmark: star-rated reviews, English and five more languages.
SEEN_STARS = (
    "stars-in-rides-ola-rapido",
    "stars-in-food-zomato",
    "stars-in-shop-meesho",
    "stars-in-education",
    "stars-np-wallet-esewa",
    "stars-pk-shop-daraz",
)
UNSEEN_STARS = ("stars-in-gov-umang", "stars-bd-food-delivery", "stars-in-restaurants-hyderabad")

# These are translations of the reviews in kn-products.
_TRANSLATED_RECIPES = {
    f"{code}-products": Recipe(
        code, f"{code}-indicsentiment", NAMED, [records(["test.jsonl"], "INDIC REVIEW", "LABEL")]
    )
    for code in ("gu", "pa", "or", "as", "ur")
}
TRANSLATED = tuple(_TRANSLATED_RECIPES)

WIDER_SEEN_RECIPES = {
    **{name: _reviews(name) for name in SEEN_STARS},
    "en-dynasent": _dynasent(),
    "ur-forums": Recipe(
        "ur",
        "ur-safder-forums",
        {"neg": NEGATIVE, "neu": NEUTRAL, "pos": POSITIVE},
        [layouts.sheet("data1.xlsx", 1, 2)],
    ),
}

WIDER_UNSEEN_RECIPES = {
    name: recipe._replace(test_only=True, distinct=True)
    for name, recipe in {
        **{name: _reviews(name) for name in UNSEEN_STARS},
        "en-tweets": Recipe(
            "en",
            "en-tweeteval",
            _order(NEGATIVE, NEUTRAL, POSITIVE),
            [layouts.side_by_side("test_text.txt", "test_labels.txt")],
        ),
        "bn-en-sentmix": Recipe(
            "bn", "bn-en-bnsentmix", _order(POSITIVE, NEGATIVE, NEUTRAL), [columns("bnsentmix.csv", 0, 1)]
        ),
        **_TRANSLATED_RECIPES,
        "ur-en-sharf": Recipe("ur", "ur-en-sharf", NAMED, [columns("roman_urdu.csv", 0, 1)]),
        "gu-en-youtube": Recipe("gu", "gu-en-youtube", NAMED, [columns("labeled_data.csv", 2, 3)]),
    }.items()
}

# FIRE 2021 splits the texts of FIRE 2020 anew, so never train on one year and test on the other.
OTHER_RECIPES = {
    "ml-en-fire2020": _fire2020("ml", "malayalam", "test_results"),
    "ta-en-fire2020": _fire2020("ta", "tamil", "test_answer"),
    "hi-tweets-nacre13": Recipe("hi", "hi-tweets-nacre13", NAMED, _two_sided("\n", ("hindi_neg.txt", "hindi_pos.txt"))),
    "telugu-marreddy-sa": Recipe("te", "telugu-marreddy-sa", SHORT, [columns("sa_task.csv", 0, 1, width=5)]),
    "bn-drama-reviews": Recipe(
        "bn", "bn-drama-reviews", NAMED, _two_sided("\n", ("all_negative_3307.txt", "all_positive_8500.txt"))
    ),
}

RECIPES = SEEN_RECIPES | UNSEEN_RECIPES | WIDER_SEEN_RECIPES | WIDER_UNSEEN_RECIPES | OTHER_RECIPES
