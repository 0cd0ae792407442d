"""Text as it is scraped and typed: HTML, escapes, hashtags, masks, decorated letters and missing spaces.

The text and its tokens never change. A piece of it is only read as something else.
"""

import html
import re
from functools import cache
from unicodedata import name

from ..lang import ENGLISH
from .index import borrowable, index_of, listing_of
from .scripts import LANGUAGES_OF_SCRIPT, NATIVE_LETTERS, UNJOINED_OF_SCRIPT
from .spelling import INNER_APOSTROPHE, norm, script_of, sound_of
from .splitter import Splitter
from .words import LONGEST_WORD, UNREADABLE

Piece = tuple[str, str]
"""Some of the text, and what it means."""

_BLOCKS = "br|p|div|li|ul|ol|tr|td|h[1-6]|hr|blockquote"
_INLINE = "a|b|i|u|s|em|strong|span|font|small|big|sup|sub|mark|img|code|html|body"
MARKUP = re.compile(
    rf"</?(?:({_BLOCKS})|{_INLINE})(?:\s+[a-z-]+=[^<>]{{0,500}})?\s*/?>|&(?:amp;)?(?:nbsp|#160|#xa0|(#1[03]));", re.I
)
"""Tags and escaped blanks. A group matches for those that end a line."""

_ENTITY = re.compile(r"&(?:amp;)?(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]{2,8});|.", re.DOTALL)
# Bytes or code points written out, and UTF-8 that was read as Latin-1.
_is_garbled = re.compile(r"(?:\\x[0-9a-f]{2}){2}|\\u0[69a-d][0-9a-f]{2}|à[¤-µ]|(?:%E0%[AB][0-9A-F]%..){2}").search
_SPECIAL = re.compile(
    r"(?P<emoji>:[a-z][a-z0-9_+-]{2,60}:)|(?P<stars>(?:[★☆✩⭐🌟]\ufe0f?){2,})|(?P<newline>(?:\\[rn])+)"
    r"|(?P<lost>\ufffd{2,})"
    rf"|(?P<elided>(?<![{NATIVE_LETTERS}])[{NATIVE_LETTERS}]{{1,20}}(?:['’ʼ][{NATIVE_LETTERS}]{{1,20}}){{1,2}})"
    r"|(?P<masked>(?<![A-Za-z])[A-Za-z]{1,12}(?:[*#@$]{1,6}[A-Za-z]{0,12}|![a-z]{1,8}){1,3})"
)
_MASKS = re.compile("[*#@$!]")
_CASED_WORDS = re.compile(r"[#_]*(?:[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+|[^#_A-Za-z0-9]+)_*")
_has_inner_capital = re.compile("[a-z]{2}[A-Z]|[A-Z]{3}[A-Z][a-z]{2}").search
_DECORATED = re.compile("(?:LATIN LETTER SMALL CAPITAL|NEGATIVE (?:SQUARED|CIRCLED) LATIN CAPITAL LETTER) ([A-Z])")
_PLAIN_LETTERS = {
    code: letter[1].lower()
    for low, high in ((0x250, 0x2B0), (0x1D00, 0x1D2C), (0xA730, 0xA732), (0xA7AF, 0xA7B0), (0x1F150, 0x1F18A))
    for code in range(low, high)
    if (letter := _DECORATED.fullmatch(name(chr(code), ""))) and code not in (0x1F170, 0x1F171, 0x1F17E, 0x1F17F)
} | {ord("ғ"): "f", ord("ǫ"): "q"}
_has_decorated = re.compile(f"[{''.join(chr(code) for code in _PLAIN_LETTERS if chr(code) not in 'ғǫ')}]").search
_may_be_scraped = re.compile(r"['’&:*#@$!\\%★☆⭐🌟à\ufffd]").search
MASKED_BLAME = -0.5


def read_chunk(chunk: str, tokens: list[str], splitter: Splitter) -> list[Piece] | None:
    """The pieces of a run without spaces, or None if each of its tokens means what it says."""
    pieces = _unescaped(chunk, splitter) if _may_be_scraped(chunk) else [(token, token) for token in tokens]
    parts = []
    for text, meant in pieces:
        parts += _parted(text) if text == meant else [(text, meant)]
    return None if len(parts) == len(tokens) and all([text == meant for text, meant in parts]) else parts  # noqa: C419


def _unescaped(chunk: str, splitter: Splitter) -> list[Piece]:
    if _is_garbled(chunk):
        return [(chunk, UNREADABLE)]
    if "&" not in chunk or ";" not in chunk:
        return _with_specials(chunk, splitter)
    # Each character of the plain text stands for one run of the chunk.
    runs, plain = [], []
    for found in _ENTITY.finditer(chunk):
        letters = html.unescape(f"&{found[1]};") if found[1] else found[0]
        runs.append(found[0])
        plain.append(letters if len(letters) == 1 and not letters.isspace() else "&")
    pieces, start = [], 0
    for text, meant in _with_specials("".join(plain), splitter):
        pieces.append(("".join(runs[start : start + len(text)]), meant))
        start += len(text)
    return pieces


def _with_specials(chunk: str, splitter: Splitter) -> list[Piece]:
    pieces, done = [], 0
    for found in _SPECIAL.finditer(chunk):
        if meant := _meaning(found.lastgroup or "", found[0]):
            pieces += [(token, token) for token in splitter.cut(chunk[done : found.start()])]
            pieces.append((found[0], meant))
            done = found.end()
    return pieces + [(token, token) for token in splitter.cut(chunk[done:])]


def _meaning(kind: str, text: str) -> str:
    if kind == "emoji":
        import emoji  # its tables take a while to load, and most texts never need them

        picture = emoji.emojize(text, language="alias")
        return "" if picture == text else picture
    if kind == "elided":
        return INNER_APOSTROPHE.sub("", text)
    if kind == "masked":
        pattern = re.compile(_MASKS.sub("[a-z]", text.lower()))
        return next(filter(pattern.fullmatch, _blame_by_outline().get((text[0].lower(), len(text)), ())), "")
    return {"stars": "★", "lost": "??", "newline": "\n"}[kind]


@cache
def _blame_by_outline() -> dict[tuple[str, int], list[str]]:
    """What people mask, by first letter and length, the worst first."""
    senses = borrowable() | listing_of(ENGLISH).exact
    blame = [(sense.entry.valence, form) for form, sense in senses.items() if sense.entry and form.isascii()]
    table: dict[tuple[str, int], list[str]] = {}
    for valence, form in sorted(blame):
        if valence <= MASKED_BLAME:
            table.setdefault((form[0], len(form)), []).append(form)
    return table


def _is_listed(text: str) -> bool:
    return norm(text) in listing_of(ENGLISH).exact or norm(text) in borrowable()


def _parted(token: str) -> list[Piece]:
    if len(token) < 2 or len(token) > 4 * LONGEST_WORD:
        return [(token, token)]
    if not token.isascii():
        if _has_decorated(token):
            return [(token, token.translate(_PLAIN_LETTERS))]
        if UNJOINED_OF_SCRIPT[script_of(token[0])]:
            return [(part, part) for part in _spaced(token)]
    if token[0] == "#" or (token.isalpha() and _has_inner_capital(token) and not _is_listed(token)):
        parts = _CASED_WORDS.findall(token)
        is_whole = len(parts) > 1 and "".join(parts) == token
        # `PhonePe` and `bAgundi` are one word each.
        if is_whole and (token[0] == "#" or all([len(part) > 1 and _is_listed(part) for part in parts])):  # noqa: C419
            return [(part, part.strip("#_")) for part in parts]
    return [(token, token)]


def _spaced(token: str) -> list[str]:
    """Two listed words with no space between them, in a script where that hardly shows."""
    script = script_of(token[0])
    index, whole = index_of(LANGUAGES_OF_SCRIPT[script][0]), norm(token)
    if whole in index.exact or index.sound_stems.match(sound_of(whole), index.grammar.sound, 3, False):
        return [token]
    for cut in range(len(token) - 2, 1, -1):
        if token[cut - 1] in UNJOINED_OF_SCRIPT[script]:
            first, second = index.exact.get(norm(token[:cut])), index.exact.get(norm(token[cut:]))
            if first and second and ((first.steers and cut > 2) or (second.steers and len(token) - cut > 2)):
                return [token[:cut], token[cut:]]
    return [token]
