import re
import subprocess

import pytest

from chalicelib.api.http import MAX_BODY, MAX_DEPTH, MAX_FILE_BODY
from chalicelib.api.problems import KINDS
from chalicelib.matches.features.clock import CONFIGURES
from chalicelib.matches.features.hosting import HOSTING
from chalicelib.matches.features.lobby import RENAMES
from chalicelib.matches.features.lock import LOCKS
from chalicelib.matches.features.play import MOVES, TALK
from chalicelib.matches.features.presence import SIGHTINGS
from chalicelib.matches.features.seat_requests import FORGOTTEN, GUARD, REQUESTS, WAITING_FOR_A_SEAT, WAITING_LATECOMERS
from chalicelib.matches.features.seats import JOINS
from chalicelib.matches.features.talk import LINES, MAX_MESSAGE, SEATS_LINES
from chalicelib.sdk.typed_text import MAX_LENGTH
from chalicelib.wiring import GAMES
from chalicelib.wordgames.lists.limits import MAX_BYTES, MAX_WORDS
from chalicelib.wordgames.options import WORD_LISTS
from tests.support.processes import ROOT, need

GUIDE = (ROOT / "docs/clients.md").read_text()


def rows(section):
    lines = GUIDE.partition(f"## {section}\n")[2].partition("\n## ")[0].splitlines()
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines if line.startswith("|")][2:]


def test_the_examples_print_what_their_comments_say(server, tmp_path):
    program = "".join(re.findall(r"```js\n(.*?)```", GUIDE, re.DOTALL))
    assert re.findall(r"\w+://[\w.:]+", program) == ["http://127.0.0.1:8000"]
    (tmp_path / "guide.mjs").write_text(program.replace("http://127.0.0.1:8000", server.url))
    command = [need("node", "install Node.js 20.10 or newer"), "--experimental-websocket", tmp_path / "guide.mjs"]
    printed = subprocess.check_output(command, text=True, timeout=120)
    assert printed.splitlines() == re.findall(r"^console\.log\(.*\); // (.*)$", program, re.MULTILINE)


def test_every_error_of_the_api_is_listed_under_its_status():
    listed = {code: int(status) for status, codes, _ in rows("Errors") for code in re.findall(r"\w+", codes)}
    assert listed == {code: kind.status for code, kind in KINDS.items() if code != "signature_invalid"}


@pytest.mark.parametrize(
    ("what", "figures"),
    [
        ("A request's body", [MAX_BODY // 1024, MAX_DEPTH, MAX_FILE_BODY // 1024]),
        ("A name, clue or word", [MAX_LENGTH]),
        ("Word lists, both together", [MAX_WORDS, MAX_BYTES // 1024]),
        *((f"Players in {game.title.en}", [game.max_players]) for game in GAMES.values()),
        ("Joins in a match", [JOINS.most]),
        ("Seat requests in a match", [REQUESTS.most]),
        ("Open requests from latecomers", [WAITING_LATECOMERS.most]),
        ("Open requests for one seat", [WAITING_FOR_A_SEAT.most, (GUARD + FORGOTTEN).seconds]),
        ("`rename`s from one seat", [RENAMES.most]),
        ("`lock`s in a match", [LOCKS.most]),
        ("`here`s that commit, in a match", [SIGHTINGS.most]),
        ("A line of talk", [MAX_MESSAGE]),
        ("Lines of talk", [SEATS_LINES.most, LINES.most]),
        ("Moves in a match", [MOVES.most]),
        ("`make_host`s and bids from one seat", [HOSTING.most]),
        ("`configure`s and `pause`s in a match", [CONFIGURES.most, WORD_LISTS.most]),
        ("Claims, suggestions, votes and `sit`s from one seat", [TALK.most]),
    ],
)
def test_the_table_of_limits_gives_the_real_ones(what, figures):
    stated = re.findall(r"(?<!-)\b\d+", dict(rows("Limits"))[what].replace(",0", "0"))
    assert list(map(int, stated)) == figures
