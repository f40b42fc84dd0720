"""Refuse packages whose README would be wrong on PyPI: `python .ci/check_readme.py dist/*.whl`.

It reads the README that is in each wheel, and renders it as PyPI does.
"""

import email
import re
import sys
import zipfile
from html.parser import HTMLParser
from urllib.parse import urlsplit

from readme_renderer.markdown import render


class Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.addresses: list[str] = []
        self.text = ""
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.addresses += [value or "" for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data: str) -> None:
        self.text += data


def faults_in(readme: str) -> list[str]:
    page = Page(render(readme) or "")
    text = " ".join(page.text.split())
    faults = [
        f"PyPI cannot follow the relative link {address}. Give its whole address."
        for address in page.addresses
        if not (urlsplit(address).scheme or address.startswith("#"))
    ]
    if denial := re.search(r"\b(not|isn.t)( \w+){0,2} (on|to) PyPI", text, re.IGNORECASE):
        faults.append(f'It says "{denial[0]}".')
    if not re.search(r"pip install [\"']?palace-rules", text):
        faults.append('It never says "pip install palace-rules".')
    return faults


def readme_of(wheel: str) -> str:
    with zipfile.ZipFile(wheel) as files:
        (metadata,) = [name for name in files.namelist() if name.endswith(".dist-info/METADATA")]
        return str(email.message_from_string(files.read(metadata).decode()).get_payload())


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    found = [f"{wheel}: {fault}" for wheel in sys.argv[1:] for fault in faults_in(readme_of(wheel))]
    sys.exit("\n".join(["The README would be wrong on PyPI.", *found]) if found else 0)
