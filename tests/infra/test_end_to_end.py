"""The stack itself: `make package` and `make deploy` against an emulator of AWS that enforces IAM."""

import json
import os
import re
import shutil
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from random import Random

import boto3
import pytest
from websockets.sync.client import connect

from chalicelib.api.bundles import bundles
from chalicelib.api.previews import PICTURES
from chalicelib.matches.times import system_clock
from chalicelib.storage.dynamodb import TIME_TO_LIVE
from chalicelib.storage.waiters import PLACES
from infra.emulator import emulating
from infra.secret import NAMES
from tests.chat.chats import LineGroup, SlackChannel, variables
from tests.chat.stand_in import standing_in
from tests.infra.make import make
from tests.support.assistant import use
from tests.support.client import HttpApi
from tests.support.group import Group
from tests.support.processes import ROOT, free_port, wait_for

pytestmark = [pytest.mark.slow, pytest.mark.package]

STAGE = "evening"
STACK = f"naisho-{STAGE}"


class Cloud:
    """An operator's account. `printed` and `api` are those of the latest deployment."""

    def __init__(self, emulator, package, stand_in):
        self.emulator, self.package, self.stand_in = emulator, package, stand_in
        self._session = boto3.Session("test", "test")

    def client(self, service):
        return self._session.client(service, endpoint_url=self.emulator.variables["AWS_ENDPOINT_URL"])

    def deploy(self, **settings):
        self.printed = make("deploy", self.emulator.variables, BUILD=self.package, STAGE=STAGE, **settings)
        self.api = HttpApi(re.search(r"^Site +(http://127\.0\.0\.1:\S+)/$", self.printed, re.MULTILINE)[1])
        return self.printed

    def resources(self):
        listed = self.client("cloudformation").describe_stack_resources(StackName=STACK)["StackResources"]
        return {resource["LogicalResourceId"]: resource["PhysicalResourceId"] for resource in listed}

    def secret(self):
        return json.loads(self.client("secretsmanager").get_secret_value(SecretId=STACK)["SecretString"])

    def expires(self, group):
        key = {"stream": {"S": f"match#{group.id}"}, "version": {"N": "1"}}
        return TIME_TO_LIVE["AttributeName"] in self.client("dynamodb").get_item(TableName=STACK, Key=key)["Item"]

    @contextmanager
    def watching(self, group, player):
        """Yields a function that waits until that player's socket is told of a version, and returns the message."""

        def told_of(version):
            while (message := json.loads(socket.recv(60)))["version"] < version:
                pass
            return message

        with connect(self.api.get("/v1/live").ok()["url"], proxy=None, max_queue=None) as socket:
            version = group.view()["version"]
            socket.send(json.dumps({"watch": group.id, "token": group.tokens[player], "after": version}))
            told_of(version)
            yield told_of

    @contextmanager
    def without(self, role, action):
        """Takes the statement that allows only that action out of a role's policy."""
        iam, which = self.client("iam"), {"RoleName": self.resources()[role]}
        [which["PolicyName"]] = iam.list_role_policies(**which)["PolicyNames"]
        whole = iam.get_role_policy(**which)["PolicyDocument"]
        less = [statement for statement in whole["Statement"] if statement["Action"] != action]
        assert len(less) == len(whole["Statement"]) - 1
        iam.put_role_policy(**which, PolicyDocument=json.dumps(whole | {"Statement": less}))
        try:
            yield
        finally:
            iam.put_role_policy(**which, PolicyDocument=json.dumps(whole))


@pytest.fixture(scope="module")
def cloud(build, template, emulator_installed, tmp_path_factory):
    package = tmp_path_factory.mktemp("package")
    with standing_in() as stand_in:
        platforms = dict.fromkeys(["NAISHO_LINE_API_URL", "NAISHO_SLACK_HOOKS_URL"], stand_in.url)
        with emulating(free_port(), tmp_path_factory.mktemp("emulator"), platforms) as emulator:
            shutil.copy(build / "deployment.zip", package)
            (package / "template.json").write_text(json.dumps(emulator.fit(template)))
            cloud = Cloud(emulator, package, stand_in)
            cloud.first_printed = cloud.deploy()
            yield cloud


def started(api, game, **options):
    """A match of the fewest players that the game will start with."""
    group = Group.gather(api, game["id"], game["min_players"], **options)
    while not any(offer["type"] == "start" for offer in group.view("p1")["legal_actions"]):
        group.join(f"n{len(group.tokens) + 1}")
    return group.start()


def in_play(api):
    return Group.gather(api, "timebomb", 3).start()


def test_a_first_deployment_makes_a_key_and_all_that_the_emulator_has_and_prints_the_addresses(cloud, template):
    assert all(f" {cloud.api.url}/webhooks/{chat}  (off" in cloud.first_printed for chat in ("line", "slack"))
    assert len(key := cloud.secret()["NAISHO_SIGNING_KEYS"]) == 64
    assert key not in cloud.first_printed
    assert "Warning" not in cloud.first_printed
    unconditional = {name: it["Type"] for name, it in template["Resources"].items() if "Condition" not in it}
    assert {unconditional[name] for name in unconditional.keys() - cloud.resources().keys()} == {
        "AWS::CloudWatch::Alarm"
    }
    cloud.api.get("/v1/ready").ok()


def test_the_pages_and_the_spec_are_served_from_the_zip(cloud):
    root = re.search(r'"root": "(.*?)"', cloud.api.get("/").body.decode())[1]
    for name, text in bundles(ROOT / "chalicelib/web").items():
        assert cloud.api.get(f"/{root}{name}").body.decode() == text
    assert cloud.api.get("/openapi.yaml").body == (ROOT / "openapi.yaml").read_bytes()
    assert cloud.api.get("/docs").status == 200
    assert b"<svg" in cloud.api.get(f"{in_play(cloud.api).path}/invitation.svg").body


def test_a_replays_link_unfolds_into_a_picture_whatever_the_crawler_accepts(cloud):
    group = in_play(cloud.api)
    group.play_out(Random(1))
    page = cloud.api.get(f"/replays/{group.id}").body.decode()
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page))
    assert "Time Bomb" in tags["title"] and "n3" in tags["description"]
    assert tags["image"] == f"{cloud.api.url}/pictures/timebomb.png"
    for accept in ({"Accept": "image/png"}, {"Accept": "*/*"}, {"Accept": "text/html,image/webp,image/*;q=0.8"}):
        picture = cloud.api.get("/pictures/timebomb.png", headers=accept)
        assert (picture.headers["Content-Type"], picture.body) == (
            "image/png",
            (PICTURES / "timebomb.png").read_bytes(),
        )
    assert "frame-ancestors *" in cloud.api.get(f"/replays/{group.id}?embed").headers["Content-Security-Policy"]


def test_each_game_is_played_to_its_replay_with_every_view_arriving_on_a_socket(cloud):
    games = cloud.api.get("/v1/games").ok()["games"]
    assert len(games) >= 3
    for game in games:
        # Each language has words of its own, which must be in the zip.
        has_words = "language" in game["options_schema"]["properties"]
        for options in [{"language": "ja"}, {"language": "en"}] if has_words else [{}]:
            group, rng = started(cloud.api, game, **options), Random(1)
            with ExitStack() as sockets:
                told = {player: sockets.enter_context(cloud.watching(group, player)) for player in group.tokens}
                while move := group.next_move(rng):
                    version = group.act(*move)["version"]
                    for player, told_of in told.items():
                        assert told_of(version)["view"].items() >= group.view(player).items()
            final = group.view()
            assert final["status"] == "finished"
            assert len(group.frames()) == final["version"]
            assert group.rematch().view()["status"] == "lobby"


def test_line_and_slack_open_matches_once_their_secrets_are_deployed(cloud):
    def answer_to(chat, text):
        """A busy machine may deliver it after the webhook has stopped waiting."""
        cloud.stand_in.calls.clear()
        assert chat.post(chat.typed("あき", text)).status == 200
        [answer] = wait_for(lambda: [call for call in cloud.stand_in.calls if call.method == "POST"], "the answer")
        link = re.escape(cloud.api.url) + r"/(?:\?openExternalBrowser=1)?#match=(\w+)"
        [match_id] = set(re.findall(link, json.dumps(answer.body)))
        assert len(cloud.api.get(f"/v1/matches/{match_id}").ok()["players"]) == 1
        return answer

    secrets = {name: value for name, value in variables(cloud.stand_in).items() if name in NAMES}
    cloud.client("secretsmanager").put_secret_value(SecretId=STACK, SecretString=json.dumps(cloud.secret() | secrets))
    assert "(off" not in cloud.deploy()
    line, slack = (kind(cloud.api, cloud.stand_in, system_clock) for kind in (LineGroup, SlackChannel))

    assert line.post(line.typed("あき", "タイムボム"), secret="another").status == 401
    assert slack.post(slack.typed("あき", "timebomb"), secret="another").status == 401
    reply = answer_to(line, "タイムボム")
    assert (reply.path, reply.headers["Authorization"]) == ("/v2/bot/message/reply", "Bearer access")
    assert answer_to(slack, "timebomb").body["response_type"] == "in_channel"


def test_past_the_cap_a_wait_is_answered_at_once_and_a_move_still_ends_the_others(cloud):
    def places():
        rows = cloud.client("dynamodb").scan(TableName=cloud.resources()["WatchersTable"])["Items"]
        return sum(row["match"] == PLACES for row in rows)

    cloud.deploy(MAX_WAITERS=2)
    group = in_play(cloud.api)
    wait = partial(cloud.api.get, f"{group.path}/wait?after=4&seconds=25", token=group.tokens["p2"])
    with ThreadPoolExecutor() as pool:
        held = [pool.submit(wait) for _ in range(2)]
        wait_for(lambda: places() == 2, "both to wait")
        assert (third := wait()).headers["Retry-After"] and third.ok()["commits"] == []
        assert "Too many are waiting" in use(cloud.api, "wait", seat=group.tokens["p2"], after=4)["text"]
        group.act("p1", "say", message="hello")
        assert [answer.result().ok()["version"] for answer in held] == [5, 5]
    assert places() == 0
    with cloud.without("ApiRole", ["dynamodb:Query", "dynamodb:PutItem"]):
        assert wait().ok()["version"] == 5, "the API's function has no part in it"
        opened = use(cloud.api, "create_match", game="duet", name="HAL", computers=1)
        assert opened["invitation"].startswith(f"{cloud.api.url}/#room=")
        assert use(cloud.api, "act", seat=opened["seat"], action={"type": "start"})["status"] == "playing"


def test_the_api_fails_without_its_grant(cloud):
    group = in_play(cloud.api)
    with cloud.without("ApiRole", ["dynamodb:Query", "dynamodb:PutItem"]):
        group.look().refused("unavailable")
        assert "AccessDenied" in cloud.api.get("/v1/ready").refused("unavailable")["detail"]
    assert group.view()["status"] == "playing"


def test_a_pusher_that_may_not_read_the_log_sends_the_version_alone(cloud):
    group, rng = in_play(cloud.api), Random(1)
    with cloud.watching(group, "p1") as told_of, cloud.without("RingRole", ["dynamodb:Query"]):
        version = group.act(*group.next_move(rng))["version"]
        assert told_of(version) == {"match_id": group.id, "version": version}


def test_a_deployment_with_no_change_changes_nothing(cloud):
    before = cloud.resources(), cloud.secret()
    assert "Nothing has changed" in cloud.deploy()
    assert (cloud.resources(), cloud.secret()) == before


def test_an_update_ships_new_code_and_settings_and_keeps_a_match_and_its_socket(cloud):
    group, rng = in_play(cloud.api), Random(1)
    with zipfile.ZipFile(cloud.package / "deployment.zip", "a") as archive:
        archive.writestr("chalicelib/web/new.js", "export const deployed = true;")
    page = cloud.api.get("/").body
    with cloud.watching(group, "p1") as told_of:
        assert "Nothing has changed" not in cloud.deploy(RETENTION_DAYS=0)
        assert cloud.api.get("/").body != page
        assert told_of(group.act(*group.next_move(rng))["version"])["view"].items() >= group.view("p1").items()
    assert group.play_out(rng)["status"] == "finished"
    assert (cloud.expires(group), cloud.expires(in_play(cloud.api))) == (True, False)


def test_a_removed_stack_leaves_its_log_and_key_and_the_next_takes_them_back(cloud):
    group, rng, secret = in_play(cloud.api), Random(1), cloud.secret()
    seen = group.view("p1")
    cloudformation = cloud.client("cloudformation")
    cloudformation.delete_stack(StackName=STACK)
    cloudformation.get_waiter("stack_delete_complete").wait(StackName=STACK, WaiterConfig={"Delay": 1})
    assert cloud.client("lambda").list_functions()["Functions"] == []
    assert cloud.client("dynamodb").list_tables()["TableNames"] == [STACK]

    assert f"Taking back the table {STACK}" in cloud.deploy()
    assert cloud.resources()["LogTable"] == STACK
    group = group.through(cloud.api)
    assert (group.view("p1"), cloud.secret()) == (seen, secret)
    with cloud.watching(group, "p1") as told_of:
        assert "view" in told_of(group.act(*group.next_move(rng))["version"])
    assert group.play_out(rng)["status"] == "finished"


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_emulator_and_its_functions_listen_on_one_port_of_loopback_and_no_other(cloud):
    cloud.api.get("/v1/ready").ok()
    held = set()
    for descriptor in Path("/proc").glob("[0-9]*/fd"):
        with suppress(OSError):  # Other processes come and go.
            if os.getpgid(int(descriptor.parent.name)) == cloud.emulator.process.pid:
                held |= {os.path.realpath(link).rpartition("/")[2] for link in descriptor.iterdir()}
    tables = [table for name in ("tcp", "tcp6", "udp", "udp6") if (table := Path("/proc/net", name)).exists()]
    sockets = [row.split() for table in tables for row in table.read_text().splitlines()[1:]]
    waiting = [row[1] for row in sockets if row[2].endswith(":0000") and f"socket:[{row[9]}]" in held]
    assert waiting == [f"0100007F:{cloud.emulator.port:04X}"]
