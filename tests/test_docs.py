import json
import re
import subprocess
import sys

import pytest

from tests.support.processes import ROOT, need
from tools import events_page

PAGES = [ROOT / "README.md", ROOT / "README.ja.md", *sorted((ROOT / "docs").glob("*.md"))]
JAPANESE = sorted((ROOT / "docs/ja").glob("*.md"))


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("readme", PAGES[:2], ids=lambda page: page.name)
def test_the_readmes_curl_lines_play_a_match(readme, server):
    for tool in ("curl", "jq"):
        need(tool, f"install {tool}")
    (script,) = (block for block in re.findall(r"```sh\n(.*?)```", readme.read_text(), re.DOTALL) if "curl" in block)
    script = script.replace("http://127.0.0.1:8000", server.url)
    output = subprocess.check_output(["bash", "-euo", "pipefail", "-c", script], text=True, timeout=120)
    secret, outcome = map(json.loads, output.splitlines())
    assert (sum(secret["hand"].values()), outcome["winner"] in ("police", "bomber")) == (5, True)


@pytest.mark.parametrize("page", PAGES + JAPANESE, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_between_pages_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)"]+))?', page.read_text())
    targets = [(page.parent / path if path else page, anchor) for path, anchor in links]
    assert [(to, anchor) for to, anchor in targets if not to.exists() or (anchor and anchor not in anchors(to))] == []


def test_the_first_client_plays_a_match(server):
    (program,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/first-client.md").read_text(), re.DOTALL)
    program = program.replace("http://127.0.0.1:8000", server.url)
    lines = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=120).splitlines()
    assert (lines[0], lines[-1].split(":")[0]) == ("The match began.", "finished")


def test_the_page_of_events_is_what_their_classes_say():
    assert (ROOT / "docs/events.md").read_text() == events_page.page(), "run `make openapi`"


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[2:] if f"(docs/{page.name})" not in PAGES[0].read_text()] == []


def test_the_japanese_readme_lists_every_japanese_page():
    assert JAPANESE and [page.name for page in JAPANESE if f"(docs/ja/{page.name})" not in PAGES[1].read_text()] == []
