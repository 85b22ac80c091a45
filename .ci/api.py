#!/usr/bin/env python3
"""Prints the library's public API, from the pages that `cargo doc` wrote in the folder that is given."""

import html
import re
import sys
from pathlib import Path

# The other automatic traits differ between compilers.
PROMISED_TRAITS = re.compile(r" (Send|Sync) for ")


def text(markup: str) -> str:
    markup = re.sub(r"<summary.*?</summary>", "", markup, flags=re.S)
    markup = re.sub(r"</?div[^>]*>", " ", markup)
    words = " ".join(html.unescape(re.sub(r"<[^>]+>", "", markup)).split())
    return words.replace("( ", "(").replace(", )", ")").replace("]pub", "] pub").removesuffix(" ⓘ")


def headers(markup: str) -> list[str]:
    return [text(header) for header in re.findall(r'<h[34] class="code-header">(.*?)</h[34]>', markup, re.S)]


def describe(page: str) -> list[str]:
    declaration = re.search(r'<pre class="rust item-decl">(.*?)</pre>', page, re.S)
    if declaration is None:
        return []
    section = r'<h2 id="([\w-]+)" class="section-header">(.*?)(?=<h2 id="[\w-]+" class="section-header">|$)'
    sections = dict(re.findall(section, page, re.S))
    methods = [line for line in headers(sections.get("implementations", "")) if line.startswith("pub")]
    traits = [line for line in headers(sections.get("trait-implementations", "")) if line.startswith("impl")]
    automatic = list(filter(PROMISED_TRAITS.search, headers(sections.get("synthetic-implementations", ""))))
    return [text(declaration[1]), *(f"    {line}" for line in sorted(methods) + sorted(traits + automatic))]


def main(folder: Path) -> None:
    reexports = re.findall(r"<code>(pub use .*?)</code>", (folder / "index.html").read_text(encoding="utf-8"))
    print(*sorted(map(text, reexports)), sep="\n")
    for page in sorted(folder.glob("*.*.html")):
        print(*describe(page.read_text(encoding="utf-8")), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
