from collections import Counter
from datetime import date, timedelta

import pytest

from spacy_indic_senti.report import dates
from spacy_indic_senti.report.date_columns import date_column, date_columns
from spacy_indic_senti.report.periods import periods_for
from spacy_indic_senti.tables.table import Table


@pytest.mark.parametrize(
    "cell",
    [
        *(
            "2026-03-04",
            "2026/3/4",
            "20260304",
            "2026-03-04T23:10:00.5+05:30",
            "2026-03-04 10:00:00 UTC",
            "2026-03-04T10:00Z",
        ),
        *("04/03/2026", "4.3.26", "04-03-2026 9:30 pm", "4/3/2026, 9:30:10 AM", "०४/०३/२०२६"),
        *("4 March 2026", "Mar 4, 2026 at 9:30 PM", "04-Mar-26", "Wed Mar 04 10:00:00 +0000 2026", "4th March, 2026"),
        *("Reviewed in India on 4 March 2026", "Posted 04/03/2026 by Asha", "order 12, sent on March 4, 2026"),
        *("Wed Mar 04 2026 10:00:00 GMT+0530 (India Standard Time)", "Wed, 04 Mar 2026 10:00:00 GMT", "04MAR2026"),
        *("भारत में 4 मार्च 2026 को समीक्षा की गई", "৪ মার্চ ২০২৬", "৪ মাৰ্চ ২০২৬", "4 માર્ચ, 2026", "4 ਮਾਰਚ 2026"),
        *("4 மார்ச், 2026", "4 మార్చి 2026", "ಮಾರ್ಚ್ 4, 2026", "2026 മാർച്ച് 4", "ମାର୍ଚ୍ଚ 4, 2026", "4 مارچ، 2026"),
        *("46085", "46085.5", "1772618400", "1772618400000"),
    ],
)
def test_ways_to_write_a_day(cell):
    assert dates.read(cell, "dmy") == date(2026, 3, 4)


@pytest.mark.parametrize(
    "cell",
    [
        "",
        "n/a",
        "yesterday",
        "March",
        "4 March",
        "10:30",
        "7",
        "31/02/2026",
        "1e400",
        "9" * 500,
        "2 days ago",
        "since 2026",
        "12 items 2026",
    ],
)
def test_nothing_is_made_up_for_what_is_no_date(cell):
    assert dates.read(cell, "dmy") is None


def test_months_typed_with_a_plain_o():
    assert [dates.month_named(name) for name in ("ઓગસ્ટ", "ઑગસ્ટ", "ઓક્ટોબર", "ओगस्ट")] == [8, 8, 10, 8]


def test_one_date_anywhere_settles_the_order():
    assert dates.settle_order(["01/02/2026"] * 999 + ["13/02/2026"], "date") == "dmy"
    assert dates.settle_order(["01/02/2026", "02/13/2026"], "date") == "mdy"
    assert dates.settle_order(["2026-01-02", "03/03/2026", "unknown"], "date") is None


@pytest.mark.parametrize("cells", [["01/02/2026", "2026-01-20"], ["13/02/2026", "02/13/2026"]])
def test_an_open_or_mixed_order_is_not_guessed(cells):
    with pytest.raises(ValueError, match=f"{cells[0]}.*--date-order"):
        dates.settle_order(cells, "date")


def table_of(**cells):
    return Table("t", ["text", *cells], iter([(2, ["4 March 2026", *cells.values()])]))


@pytest.mark.parametrize(
    ("cells", "chosen"),
    [
        ({"reviewCreatedVersion": "4.12.10", "yearly": "45000", "at": "2026-03-04 10:00"}, "at"),
        ({"release_year": "2019", "review_date": "2026-03-04"}, "review_date"),
        ({"year": "2026", "order_date": "2026-03-01", "created": "2026-03-04"}, "created"),
        ({"year": "2026", "month": "3", "at": "2026-03-04"}, "at"),
        ({"month": "3", "year": "2026"}, "year + month"),
        ({"release_year": "2019"}, None),
    ],
)
def test_the_column_that_dates_the_texts_is_chosen(cells, chosen):
    assert next((column.name for column in date_columns(table_of(**cells), text=0)), None) == chosen


@pytest.mark.parametrize(
    ("cells", "day"),
    [
        ({"year": "2026", "month": "3"}, date(2026, 3, 1)),
        ({"year": 2026.0, "month": "मार्च", "day": 4}, date(2026, 3, 4)),
        ({"year": "2026", "month": "Mar", "day": "Wednesday"}, date(2026, 3, 1)),
    ],
)
def test_year_month_and_day_columns_are_read_together(cells, day):
    table = table_of(**cells)
    assert dates.read(date_column(table, "month").cell(table.sample()[0]), None) == day


@pytest.mark.parametrize(
    ("span", "texts", "unit"),
    [
        (1, 50, "day"),
        (9, 500, "day"),
        (31, 5000, "week"),
        (181, 60, "month"),
        (181, 6000, "month"),
        (900, 300, "quarter"),
        (20_000, 1000, "year"),
    ],
)
def test_periods_are_few_and_hold_enough_texts(span, texts, unit):
    days = Counter(date(1973, 1, 1) + timedelta(number * span // texts) for number in range(texts))
    periods = periods_for(days)
    assert periods.unit.name == unit
    assert {periods.place_of(day) for day in days} <= set(range(len(periods.labels()) - 1))
    assert len(periods.labels()) <= periods.unit.most + 2
    assert periods_for(days, "week").unit.name == "week"


@pytest.mark.parametrize("year", [2006, 2025, 2027, 2062])
def test_one_mistyped_year_does_not_collapse_a_small_trend(year):
    days = Counter([date(year, 3, 4), *(date(2026, 1, 3) + timedelta(6 * number) for number in range(30))])
    assert periods_for(days).labels()[1:-1] == [f"{month} 2026" for month in ("Jan", "Feb", "Mar", "Apr", "May", "Jun")]


def test_a_stray_date_does_not_squeeze_the_trend():
    periods = periods_for(Counter({date(1970, 1, 1): 1, date(2026, 3, 4): 100, date(2026, 3, 5): 100}))
    assert periods.labels() == ["Earlier", "4 Mar 2026", "5 Mar 2026", "Later"]
    assert periods.place_of(date(1970, 1, 1)) == 0


def test_months_without_days_are_not_shown_as_weeks():
    days = Counter(dates.read(cell, None) for cell in ("2026-01", "Feb 2026", "03/2026"))
    assert periods_for(days).labels()[1:-1] == ["Jan 2026", "Feb 2026", "Mar 2026"]
