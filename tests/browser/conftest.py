import pytest
from playwright.sync_api import expect, sync_playwright

from support.browsing import Host, launch_chromium

# Generous, since a first Python start shares two cores with other tests.
TIMEOUT_MILLISECONDS = 60_000
expect.set_options(timeout=TIMEOUT_MILLISECONDS)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def host():
    """Serves a folder on loopback until the tests end, and returns its `Host`."""
    hosts = []

    def serve(folder, **options):
        hosts.append(Host(folder, **options))
        return hosts[-1]

    yield serve
    for each in hosts:
        each.close()


@pytest.fixture
def visitor(chromium):
    """Makes a page in a new profile. A script error in any of them fails the test."""
    contexts, errors = [], []

    def visit(**options):
        contexts.append(context := chromium.new_context(**options))
        context.set_default_timeout(TIMEOUT_MILLISECONDS)
        context.on("weberror", lambda error: errors.append(error.error))
        return context.new_page()

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(visitor):
    return visitor()


@pytest.fixture(scope="session")
def workshop(host, workshop_site):
    return host(workshop_site.folder)
