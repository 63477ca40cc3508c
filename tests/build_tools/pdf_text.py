"""Extracts text from a PDF, for comparison with its source."""

import re

import pypdfium2


def read_pdf_pages(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def normalize_typography(text):
    """Without what typesetting may change: spacing, digit grouping, hyphens in words, × for x."""
    text = re.sub(r"[\s,]", "", re.sub("[−\ufffe\x02]", "-", text))
    return re.sub(r"-(?![\d.$])", "", text).replace("×", "x").replace("—", "n/a")
