import re

import numpy as np
import pytest
from scipy.stats import binomtest

from spacy_indic_senti.report.changes import Share, compare
from spacy_indic_senti.report.topics.finder import Topic

TOPICS = [Topic(f"topic {number}", ((f"topic {number}", False),)) for number in range(100)]
RATES = 0.08 / np.arange(1, 101) ** 0.8
MONTHS = [500] * 12


@pytest.mark.parametrize("share", [Share(0, 7), Share(3, 10), Share(26, 100), Share(5, 5)])
def test_intervals_are_wilsons(share):
    assert share.interval == pytest.approx(tuple(binomtest(*share).proportion_ci(method="wilson")), abs=1e-4)


def test_chance_seldom_looks_like_change_and_a_doubling_is_named_first():
    chance, alarms, found = np.random.default_rng(0), 0, 0
    for _ in range(400):
        counts, negative = chance.binomial(500, RATES[:, None], (100, 12)), chance.binomial(500, 0.3, 12).tolist()
        steady = compare(MONTHS, negative, counts, TOPICS)
        alarms += bool(steady.changes or steady.is_overall_real)
        counts[1, -1] = 2 * round(500 * RATES[1])
        found += compare(MONTHS, negative, counts, TOPICS).changes[0].topic == 1
    assert alarms <= 40
    assert found >= 360


def test_a_period_that_has_hardly_begun_is_joined_to_the_one_before():
    assert compare([500, 500, 500, 4], [100, 100, 200, 1], np.zeros((0, 4), dtype=int), []).overall.last == (201, 504)


def test_the_report_opens_with_what_rose_and_fell(report_of):
    def month(number, refunds, screens):
        texts = ["refund is bad"] * refunds + ["screen is bad"] * screens + ["battery is bad"] * 10
        return [(f"2026-0{number}-10", text) for text in texts + ["good"] * (100 - len(texts))]

    page = report_of([("date", "text"), *month(1, 5, 20), *month(2, 5, 20), *month(3, 45, 1)]).html
    section = re.search('id="changes">(.*?)</ul>', page, re.S)[1]
    assert [re.sub("<[^>]*>", "", line) for line in re.findall("<li.*?</li>", section, re.S)] == [
        "In Mar 2026, 56% (46 to 65%) of 100 texts were negative, against 35% (29 to 42%) in the 2 months before. "
        "That is a real rise.",
        "Complaints about refund rose from 5.0% (2.7 to 9.0%) to 45% (36 to 55%) of texts: "
        "45, where about 5 would be usual.",
        "Complaints about screen fell from 20% (15 to 26%) to 1.0% (0.2 to 5.4%) of texts: "
        "1, where about 20 would be usual.",
        "Over the whole file, the main complaint is refund, in 55 negative texts.",
    ]
