"""The report as its reader meets it: a file opened in Chromium."""

import io
import os
import re
import shutil
from itertools import pairwise

import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect, sync_playwright

from spacy_indic_senti import highlight

PAINTS = {"negative": "#cf4a28", "neutral": "#c3c9d2", "positive": "#0d7f6f"}
SCRIPT = "</template></script><script>window.ran = 1</script>"
REVIEW = f"बैटरी खराब है {SCRIPT} <img src=x onerror='window.ran = 1'>"
GROUP = f"'\">{SCRIPT}"
COLUMN = f"shop {SCRIPT}"
LONG_NAME = "Premium Green Thick Chilli, Moti Hari Mirch, washed and packed on the day, family pack of "
LONG_REVIEW = "The delivery was very late. " + "It was a Monday. " * 40 + "That is the end."
URDU = "Nokia کی بیٹری بہت خراب ہے"
SCRIPTS = {
    "Tamil": "படம் பாடல் வசனம் வேஸ்ட் மோசம்",
    "Devanagari": "खाना खराब",
    "Bengali": "খাবার খারাপ বেটাৰী অৱস্থা",
    "Telugu": "కథ చెత్త",
    "Kannada": "ಊಟ ಕೆಟ್ಟ",
    "Malayalam": "പടം മോശം",
    "Gujarati": "ખરાબ ભોજન",
    "Gurmukhi": "ਖਰਾਬ ਖਾਣਾ",
    "Oriya": "ଖରାପ ଖାଦ୍ୟ",
    "Arabic": "کھانا خراب بیٹری نہیں ہے",
}
ROWS = [
    ("date", COLUMN, "text"),
    ("2026-01-05", GROUP, REVIEW),
    ("2026-01-20", GROUP, "battery bilkul achhi nahi"),
    ("2026-01-21", "دکان", URDU),
    ("2026-03-02", "W" * 200, "படம் அருமை " + "w" * 300),
    ("2026-07-20", "ಅಂಗಡಿ", "कैमरा शानदार है"),
    ("2026-07-20", "ಅಂಗಡಿ", "camera is very good"),
    ("2026-07-20", "ಅಂಗಡಿ", "ट्रेन दस बजे आएगी"),
    ("2026-07-21", LONG_NAME + "1 kg", LONG_REVIEW),
    ("2026-07-21", LONG_NAME + "1 kg", "The delivery was good but the battery is terrible and useless"),
    *((f"2025-{month:02}-09", LONG_NAME + "2 kg", f"Worst delivery, order {month}") for month in range(1, 13)),
]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="module")
def address(report_of, tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "report.html"
    path.write_text(report_of(ROWS, by=[COLUMN], period="month").html, encoding="utf-8")
    return path.as_uri()


@pytest.fixture
def page(browser, address):
    """Whatever a test does, the page asks for nothing but itself, logs no error and runs no injected script."""
    page = browser.new_page()
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.goto(address)
    yield page
    assert (requests, errors, page.evaluate("window.ran")) == ([address], [], None)
    page.close()


@pytest.mark.parametrize(
    ("chart", "sentiments"),
    [
        ("#overall > .stack", ["negative", "neutral", "positive"]),
        ("#complaints .rows", ["negative"]),
        ("#praise .rows", ["positive"]),
        ("#trend .columns", ["negative", "neutral", "positive"]),
        (".breakdown .rows", ["negative", "neutral", "positive"]),
    ],
)
def test_the_charts_draw(page, chart, sentiments):
    picture = Image.open(io.BytesIO(page.locator(chart).first.screenshot())).convert("RGB")
    pixels = {colour: count for count, colour in picture.getcolors(1 << 24)}
    drawn = [name for name, paint in PAINTS.items() if pixels.get(ImageColor.getrgb(paint), 0) > 200]
    assert drawn == sentiments


def complaint(page, topic):
    return page.locator(f'#complaints button[data-heading="Complaints about {topic}"]')


def test_examples_mark_the_topic_and_the_deciding_words_and_explain_each_mark(page):
    complaint(page, "battery").click()
    dialog = page.get_by_role("dialog", name="Complaints about battery")
    example = dialog.locator("ul li", has_text="bilkul")
    expect(example.locator("mark")).to_have_text(["battery", "achhi", "nahi"])
    expect(example.locator("small")).to_contain_text(f"20 Jan 2026 · {GROUP}")
    expect(dialog.locator("ul li", has_text="terrible").locator("mark")).to_have_text(
        ["battery", "terrible", "useless"]
    )
    kinds = "marks => [...new Set(marks.map(mark => mark.className))].sort()"
    assert dialog.locator("li mark").evaluate_all(kinds) == dialog.locator(".key mark:visible").evaluate_all(kinds)
    dialog.get_by_role("button", name="Close").click()
    expect(dialog).to_be_hidden()


@pytest.mark.parametrize(
    ("heading", "month", "shop"),
    [("Complaints about battery", "Jan 2026: 3 of 3", "2 of 2"), ("Praise for camera", "Jul 2026: 2 of 5", "2 of 3")],
)
def test_a_topic_opens_with_its_own_trend_and_split(page, heading, month, shop):
    page.locator(f'.rows button[data-heading="{heading}"]').click()
    expect(page.locator(f'dialog .columns li[title^="{month}"]')).to_be_visible()
    expect(page.locator("dialog .split li", has_text=shop)).to_have_count(1)


def test_a_complaint_shows_many_complaints_and_a_long_one_in_full(page):
    complaint(page, "delivery").click()
    expect(page.locator("dialog ul li")).to_have_count(13)
    expect(page.locator("dialog ul")).not_to_contain_text("delivery was good")
    long = page.locator("dialog ul li", has_text="Monday")
    expect(long.locator("p:visible")).not_to_contain_text("the end")
    long.get_by_role("button", name="Show in full").click()
    expect(long.locator("p:visible")).to_have_text(LONG_REVIEW)


@pytest.mark.parametrize("width", [360, 1600])
def test_a_double_click_leaves_the_dialog_open_and_a_later_click_outside_closes_it(page, width):
    page.set_viewport_size({"width": width, "height": 700})
    complaint(page, "delivery").dblclick(position={"x": 4, "y": 4})
    expect(page.locator("dialog")).to_be_visible()
    page.mouse.click(1, 1)
    expect(page.locator("dialog")).to_be_hidden()


@pytest.mark.parametrize("focused", ["#examples", "dialog form button"])
def test_page_down_scrolls_the_examples_and_not_the_page(page, focused):
    complaint(page, "delivery").click()
    behind = page.evaluate("scrollY")
    page.locator(focused).focus()
    for _ in range(8):
        page.keyboard.press("PageDown")
    expect(page.locator("dialog ul li").last).to_be_in_viewport()
    assert page.evaluate("scrollY") == behind


@pytest.mark.parametrize("width", [360, 1200])
def test_every_month_has_a_label_and_long_names_are_whole(page, width):
    page.set_viewport_size({"width": width, "height": 700})
    ticks = page.locator("#trend .tick")
    expect(ticks).to_have_text([re.compile(r"^[A-Z][a-z]{2} 202[56]$")] * 19)
    boxes = [tick.bounding_box() for tick in ticks.all()]
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))
    names = page.locator(".breakdown .name", has_text="Chilli")
    expect(names).to_have_text([LONG_NAME + "2 kg", LONG_NAME + "1 kg"])
    assert names.first.evaluate(
        "name => name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight + 2"
    )


@pytest.mark.parametrize("in_notebook", [False, True])
@pytest.mark.parametrize("script", SCRIPTS)
def test_each_script_is_drawn_by_its_own_font(page, rules, script, in_notebook):
    if in_notebook:
        page.set_content(highlight(rules("bad")).html())
    else:
        complaint(page, "battery").click()
    words = SCRIPTS[script].split()
    page.locator("div" if in_notebook else "dialog ul p").first.evaluate(
        """(text, words) => text.replaceChildren(...words.map((word, number) => Object.assign(
            document.createElement("mark"),
            {textContent: word, className: number % 2 ? "topic" : "negative", id: `word${number}`})))""",
        words,
    )
    expect(page.locator("#word0")).to_be_visible()
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    for number in range(len(words)):
        node = session.send("DOM.querySelector", {"nodeId": root, "selector": f"#word{number}"})
        fonts = [font["familyName"] for font in session.send("CSS.getPlatformFontsForNode", node)["fonts"]]
        assert fonts == [f"Noto {'Naskh' if script == 'Arabic' else 'Sans'} {script}"]


def lefts(element, *parts):
    """Where the first character of each part is drawn."""
    return element.evaluate(
        """(root, parts) => parts.map(part => {
            const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
            while (texts.nextNode() && !texts.currentNode.data.includes(part));
            range.setStart(texts.currentNode, texts.currentNode.data.indexOf(part));
            range.setEnd(texts.currentNode, range.startOffset + 1);
            return range.getBoundingClientRect().left;
        })""",
        parts,
    )


def test_urdu_runs_from_the_right_even_where_it_opens_in_latin_letters(page, rules):
    complaint(page, "battery").click()
    example = page.locator("dialog ul p", has_text="Nokia")
    expect(example.locator("mark")).to_have_text(["بیٹری", "خراب"])
    brand, battery, bad = lefts(example, "Nokia", "بیٹری", "خراب")
    assert brand > battery > bad > page.viewport_size["width"] / 2

    page.set_content(highlight(rules(URDU)).html())
    brand, battery, bad, sign, digit = lefts(page.locator("div"), "Nokia", "بیٹری", "خراب", "-", ".")
    assert brand > battery > bad > digit > sign > page.viewport_size["width"] / 2


def test_the_keyboard_reaches_and_opens_every_bar(page):
    page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
    for button in page.locator("main button:enabled, summary").all():
        page.keyboard.press("Tab")
        expect(button).to_be_focused()
        if button.get_attribute("data-parts"):
            page.keyboard.press("Enter")
            expect(page.locator("dialog li").first).to_be_visible()
            page.keyboard.press("Escape")
            expect(button).to_be_focused()


def test_nothing_scrolls_sideways_on_a_phone(page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.locator("#trend summary").click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.locator(".breakdown button", has_text="WWW").click()
    assert page.locator("#examples").evaluate("list => list.scrollWidth <= list.clientWidth")


def test_scripts_in_a_text_a_group_and_a_column_name_stay_text(page):
    expect(page.locator(".breakdown h2").first).to_have_text(f"Sentiment by {COLUMN}")
    page.locator(".breakdown button", has_text=GROUP).click()
    expect(page.locator("dialog h2")).to_have_text(GROUP)
    expect(page.locator("dialog li p", has_text="onerror")).to_have_text(REVIEW)
    assert (page.locator("script").count(), page.locator("img").count()) == (1, 0)
