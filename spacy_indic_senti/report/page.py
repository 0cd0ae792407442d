"""Fills the page's template."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from .. import __version__
from ..labels import NEGATIVE, POSITIVE
from .changes import Share
from .dates import ORDERS
from .examples import LONGEST_QUOTE, Examples
from .headlines import counted, fine_percent, headlines, interval, percent, with_interval
from .languages import FONT_FAMILY, LANGUAGE_NAMES
from .marks import one_line
from .scorers import NOTES
from .summary import LONGEST_NAME, Breakdown, Summary
from .topics.survey import Counted

MOST_COMPLAINTS, MOST_PRAISED, MOST_RELATED = 25, 10, 4


class Agreement(NamedTuple):
    """Of the texts with one, two, four or five stars."""

    agreeing: Share
    neutral: Share
    opposed: Share


def render(summary: Summary, examples: Examples, title: str, remarks: Sequence[str], footnotes: Sequence[str]) -> str:
    ranked = summary.topics.ranked() if summary.topics else []
    complaints = [one for one in ranked if one.blame][:MOST_COMPLAINTS]
    praised = sorted((one for one in ranked if one.praise), key=lambda one: -one.praise)[:MOST_PRAISED]
    lines = list(headlines(summary, complaints, ranked)) if summary.topics and summary.overall.total else []
    own = [one for one in ranked if one.topic.phrases][:MOST_COMPLAINTS]
    opened = {one.number: one for one in (*complaints, *own, *(line.topic for line in lines)) if one}

    def related(one: Counted) -> list[Counted]:
        """The commonest complaints that narrow this one: `driver cancellation` for `driver`."""
        units = set(one.topic.units)
        return [other for other in ranked if units and units < set(other.topic.units) and other.blame][:MOST_RELATED]

    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        number="{:,}".format,
        percent=percent,
        fine_percent=fine_percent,
        interval=interval,
        with_interval=with_interval,
        counted=counted,
        size=lambda share: f"{min(share, 1):.2%}",
        name=lambda text: one_line(text, LONGEST_NAME),
    )
    environment.globals.update(
        summary=summary,
        examples=examples,
        Share=Share,
        related=related,
        paints={
            outcome: outcome if summary.topics else f"label{place}" for place, outcome in enumerate(summary.outcomes)
        },
    )
    script = _asset("page.js")
    return (
        environment.get_template("page.html")
        .render(
            title=one_line(title, LONGEST_NAME),
            remarks=[one_line(remark, 400) for remark in remarks],
            footnotes=[one_line(footnote, 400) for footnote in footnotes],
            headlines=lines,
            complaints=complaints,
            praised=praised,
            own=own,
            opened=opened.values(),
            agreement=summary.stars and _agreement(summary.stars),
            notes=NOTES,
            orders=ORDERS,
            languages=LANGUAGE_NAMES,
            longest_quote=LONGEST_QUOTE,
            version=__version__,
            fonts=Markup(FONT_FAMILY),
            style=_asset("page.css"),
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode("utf-8")).digest()).decode("ascii"),
        )
        .lstrip()
    )


def _agreement(stars: Breakdown) -> Agreement:
    one, two, _, four, five = (bucket.counts for bucket in stars.buckets)
    low, high = one + two, four + five
    total = low.total() + high.total()
    agreeing, opposed = low[NEGATIVE] + high[POSITIVE], low[POSITIVE] + high[NEGATIVE]
    return Agreement(*(Share(part, total) for part in (agreeing, total - agreeing - opposed, opposed)))


def _asset(name: str) -> Markup:
    return Markup((files(__package__) / "templates" / name).read_text(encoding="utf-8"))
