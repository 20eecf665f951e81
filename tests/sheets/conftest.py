from functools import cache
from itertools import combinations

import pymupdf
import pytest

from floorcall.sheets.plan import choose_sheets
from floorcall.sheets.render import Press

SIZES = {"letter": (612, 792), "a4": (595, 842)}
PAGES = {"table-card": 1, "cheat-sheet": 1, "floor-sheet": 2, "before-play": 1}
PRINTABLE_MARGIN = 18


class Printed:
    """A PDF read back."""

    def __init__(self, pdf, sheet):
        self.sheet = sheet
        self.pages = list(pymupdf.open(stream=pdf))
        self.document = self.pages[0].parent
        self.text = " ".join(self.text_of(page) for page in self.pages)

    @staticmethod
    def text_of(page):
        return " ".join(page.get_text().replace("-\n", "-").split())

    def faults(self):
        """All that would spoil it on paper."""
        found = []
        if len(self.pages) != PAGES.get(self.sheet.piece, len(self.pages)):
            found.append(f"{len(self.pages)} pages")
        for page in self.pages:
            if (round(page.rect.width), round(page.rect.height)) != SIZES[self.sheet.paper]:
                found.append(f"paper {page.rect}")
            printable = page.rect + (PRINTABLE_MARGIN, PRINTABLE_MARGIN, -PRINTABLE_MARGIN, -PRINTABLE_MARGIN)  # noqa: RUF005
            lines = []
            for span in page.get_texttrace():
                said = "".join(chr(char[0]) for char in span["chars"])
                if span["type"] != 0 or not said.strip():
                    continue  # A red suit's outline repeats its filled glyph.
                if span["size"] < 8.99:
                    found.append(f"{span['size']} points: {said}")
                if any(char[1] == 0 for char in span["chars"]):
                    found.append(f"missing glyph: {said}")
                if not printable.contains(span["bbox"]):
                    found.append(f"off the page: {said}")
                lines += _ink(span)
            if self.sheet.piece != "booklet":
                found += [f"{one[4]} overlaps {other[4]}" for one, other in combinations(lines, 2) if _meet(one, other)]
        return found


def _ink(span):
    """A box for each line of a span, from the baseline to the height of a small letter."""
    lines = {}
    for char in span["chars"]:
        if chr(char[0]).strip():
            lines.setdefault(round(char[2][1], 1), []).append(char)
    return [
        (chars[0][3][0], y - span["size"] / 2, chars[-1][3][2], y, "".join(chr(char[0]) for char in chars))
        for y, chars in lines.items()
    ]


def _meet(one, other):
    return one[1] < other[3] and other[1] < one[3] and one[0] + 2 < other[2] and other[0] + 2 < one[2]


@pytest.fixture(scope="session")
def printed(rulebook):
    press_for = cache(Press)

    def make(piece, *games, house=None, book=None, paper="letter", rules=rulebook):
        house = house or rules.site.default_house
        chosen = choose_sheets(rules, house, book or rules.book_of(house), games or ["action-razz"], paper)
        sheet = next(sheet for sheet in chosen if sheet.piece == piece)
        return Printed(press_for(rules).pdf(sheet), sheet)

    return make
