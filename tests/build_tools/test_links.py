import re
from html import unescape
from pathlib import Path

RELEASED_URLS = Path(__file__).parents[1] / "samples/urls-1.txt"


def list_ids(html):
    return set(re.findall(r' id="([^"]+)"', html))


def test_every_released_url_and_anchor_still_exists(site):
    missing_urls = []
    for line in RELEASED_URLS.read_text("utf-8").splitlines()[1:]:
        url, *anchors = line.split()
        ids = list_ids((site / url[1:] / "index.html").read_text("utf-8"))
        missing_urls += [f"{url}#{anchor}" for anchor in anchors if anchor not in ids]
    assert missing_urls == []


def test_every_link_in_the_single_file_resolves_within_it(site):
    html = (site / "downloads/salvo-offline.html").read_text("utf-8")
    _, *parts = re.split(
        r'<template data-page="([^"]*)"', html.partition('<script id="release"')[0]
    )
    pages = dict(zip(parts[::2], parts[1::2], strict=True))
    ids_by_url = {url: {"", *list_ids(content)} for url, content in pages.items()}
    links = [
        (url, unescape(href))
        for url, content in pages.items()
        for href in re.findall(r' href="([^"]*)"', content)
    ]
    assert ("about/using/", "#about/fights/") in links
    broken_links = []
    for url, href in links:
        route = re.fullmatch(r"#/?([^?#]*)[^#]*#?(.*)", href)
        if not route or route[2] not in ids_by_url.get(route[1], ()):
            broken_links.append((url, href))
    assert broken_links == []
