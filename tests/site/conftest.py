from contextlib import ExitStack
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

import pytest

PHONE = {"width": 360, "height": 640}
SUB_PATH = "/card-room/rules/"


@pytest.fixture
def visit(browser, serve, built_site):
    """Opens a page on a phone, under a sub-path. A script error, or a request that fails or leaves, fails the test."""
    faults = []
    with ExitStack() as stack:

        def open_page(path, site=built_site, **options):
            url = stack.enter_context(serve(site, SUB_PATH))
            options = {"viewport": PHONE, "service_workers": "block", "base_url": url} | options
            page = stack.enter_context(browser.new_context(**options)).new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on("dialog", lambda dialog: faults.append(dialog.message) or dialog.dismiss())
            page.on("response", lambda response: response.status >= 400 and faults.append(response.url))
            page.route(lambda asked: not asked.startswith(url), lambda it: faults.append(it.request.url) or it.abort())
            page.goto(f"./{path}")
            return page

        yield open_page
    assert faults == []


class _Links(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.ids, self.addresses = set(), set()
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.ids.add(attrs.get("id"))
        if attrs.get("rel") != "canonical":
            self.addresses |= {(tag, attrs[key]) for key in ("href", "src") if key in attrs}


@pytest.fixture(scope="session")
def broken_links():
    """Each address in a site that leads nowhere, leaves the sub-path, or would load something from another host."""

    def check(site):
        # The 404 page is served at any depth, so it alone has addresses that start from the host.
        pages = {file: _Links(file.read_text("utf-8")) for file in site.rglob("index.html")}
        assert pages
        broken = []
        for file, page in pages.items():
            for tag, address in page.addresses:
                target = urlsplit(urljoin(SUB_PATH + file.relative_to(site).as_posix(), address))
                found = site / unquote(target.path).removeprefix(SUB_PATH)
                found = found / "index.html" if target.path.endswith("/") else found
                if target.netloc:
                    sound = tag == "a"
                else:
                    anchored = not target.fragment or found.parent.name == "assistant"
                    sound = found.is_file() and (anchored or unquote(target.fragment) in pages[found].ids)
                broken += [] if sound else [f"{file.relative_to(site)}: {address}"]
        return broken

    return check
