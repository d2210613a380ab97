"""What the emulated stack cannot show: the zip alone under AWS's runtime client, with each call counted or made to fail."""

import json
import re
from contextlib import ExitStack, contextmanager
from fnmatch import fnmatchcase
from functools import reduce
from types import SimpleNamespace

import pytest
import segno

from chalicelib.storage.aws import client
from tests.infra.account import REGION, STAGE, Account, functions, grants, resolved
from tests.infra.gateway import HOST, GatewayApi, socket_message
from tests.infra.runtime import InvocationFailed, running
from tests.support.client import fresh_key
from tests.support.group import Group
from tests.support.loopback import on_loopback

pytestmark = pytest.mark.package

SIGNING_KEY = "a signing key that only the secret store knows"
UNSEEN = {
    "logs:CreateLogStream": "Lambda does this with what a function prints",
    "logs:PutLogEvents": "Lambda does this with what a function prints",
    "dynamodb:DescribeStream": "Lambda reads the stream with the pusher's role",
    "dynamodb:GetRecords": "Lambda reads the stream with the pusher's role",
    "dynamodb:GetShardIterator": "Lambda reads the stream with the pusher's role",
    "dynamodb:ListStreams": "Lambda refuses to attach a stream without it",
}


@pytest.fixture(scope="module")
def cloud(template, task, dynalite, tmp_path_factory):
    pytest.importorskip("awslambdaric", reason="needs Lambda's runtime client, which runs on Linux")
    dynamodb = client("dynamodb", endpoint_url=dynalite)
    for table in ("LogTable", "WatchersTable"):
        declared = template["Resources"][table]["Properties"]
        shape = {key: declared[key] for key in ("AttributeDefinitions", "KeySchema", "BillingMode")}
        dynamodb.create_table(TableName=table, **shape)
    account = Account(template, dynalite, {"NAISHO_SIGNING_KEYS": SIGNING_KEY})

    with ExitStack() as stack:
        aws = stack.enter_context(on_loopback(account.answer))

        @contextmanager
        def start(name, instead=None):
            """With the template's variables for that function, or those given `instead`."""
            function = functions(template)[name]
            variables = {
                variable: re.sub("^https://[^/]+", aws, value)
                for variable, value in (instead or function["Environment"]["Variables"]).items()
            }
            variables |= {"AWS_ENDPOINT_URL": aws, "AWS_EC2_METADATA_DISABLED": "true"}
            variables |= {"AWS_DEFAULT_REGION": REGION, "AWS_ACCESS_KEY_ID": name, "AWS_SECRET_ACCESS_KEY": "dummy"}
            with running(task, function["Handler"], variables, tmp_path_factory.mktemp(name)) as instance:
                yield instance

        instances = {name: stack.enter_context(start(name)) for name in functions(template)}
        api = GatewayApi(template, instances["APIHandler"])
        yield SimpleNamespace(account=account, dynamodb=dynamodb, start=start, instances=instances, api=api)
    assert account.denied == []


def watch(cloud, connection, match_id, **more):
    """Opens a socket, and returns the list of what it is sent."""
    heard = cloud.account.sockets[connection] = []
    event = socket_message(connection, json.dumps({"watch": match_id, **more}))
    assert cloud.instances["WatchHandler"].invoke(event) == {"statusCode": 200}
    return heard


def run_pusher(cloud):
    records, cloud.account.stream = cloud.account.stream, []
    cloud.instances["RingHandler"].invoke({"Records": records})


def watchers(cloud, match_id):
    rows = cloud.dynamodb.scan(TableName="WatchersTable")["Items"]
    return {row["connection"]["S"] for row in rows if row["match"]["S"] == match_id}


def test_a_cold_instance_takes_over_a_match_and_reads_the_secret_once(cloud, template):
    group = Group.gather(cloud.api, "timebomb", 3).start()
    before = len(cloud.account.calls)
    with cloud.start("APIHandler") as cold:
        there = group.through(GatewayApi(template, cold))
        seen = [there.view(player) for player in group.tokens]
    actions = [call.action for call in cloud.account.calls[before:]]
    assert actions == ["secretsmanager:GetSecretValue", *["dynamodb:Query"] * 3]
    assert seen == [group.view(player) for player in group.tokens]


def test_the_zip_also_runs_on_plain_variables_with_no_secret_store(cloud, template):
    group = Group.gather(cloud.api, "timebomb", 3)
    before = len(cloud.account.calls)
    with cloud.start("APIHandler", {"NAISHO_TABLE": "LogTable", "NAISHO_SIGNING_KEYS": SIGNING_KEY}) as plain:
        assert group.through(GatewayApi(template, plain)).start().view()["status"] == "playing"
    assert {call.action for call in cloud.account.calls[before:]} == {"dynamodb:Query", "dynamodb:PutItem"}


def test_an_invitation_names_the_stage_or_the_custom_domain(cloud, template):
    group = Group.gather(cloud.api, "timebomb", 1)
    domain = GatewayApi(template, cloud.instances["APIHandler"], host="play.example.com", prefix="")
    for api, base in ((cloud.api, f"https://{HOST}/{STAGE}"), (domain, "https://play.example.com")):
        drawing = segno.make_qr(f"{base}/#match={group.id}", error="m").svg_inline(omitsize=True, light="#fff")
        assert re.findall(' d="(.*?)"', drawing)[-1] in api.get(f"{group.path}/invitation.svg").body.decode()


def test_the_api_names_the_sockets_address_on_aws(cloud):
    assert cloud.api.get("/v1/live").ok() == {"url": f"wss://SocketApi.execute-api.{REGION}.amazonaws.com/{STAGE}"}


def test_a_watcher_is_told_the_version_and_then_each_commit(cloud):
    group = Group.gather(cloud.api, "timebomb", 2)
    run_pusher(cloud)
    heard = watch(cloud, "L0SM9cOFvHcCIhw=", group.id.lower())
    group.start()
    run_pusher(cloud)
    assert heard == [{"match_id": group.id, "version": 2}, {"match_id": group.id, "version": 3}]


def test_a_seat_is_pushed_its_own_view_for_two_reads(cloud):
    group = Group.gather(cloud.api, "timebomb", 3)
    run_pusher(cloud)
    heard = {who: watch(cloud, f"{who}=", group.id, after=3, token=token) for who, token in group.tokens.items()}
    group.start()
    before = len(cloud.account.calls)
    run_pusher(cloud)
    assert [call.action for call in cloud.account.calls[before:]].count("dynamodb:Query") == 2
    for who, (_, pushed) in heard.items():
        assert pushed["view"] == group.view(who) | {"commits": group.commits()[3:]}


def test_a_socket_that_is_gone_is_dropped_and_the_others_are_rung(cloud):
    group = Group.gather(cloud.api, "timebomb", 2)
    _, heard = watch(cloud, "closed=", group.id), watch(cloud, "open=", group.id)
    del cloud.account.sockets["closed="]
    group.start()
    run_pusher(cloud)
    assert heard[-1]["version"] == 3
    assert watchers(cloud, group.id) == {"open="}


def test_a_push_that_fails_fails_its_batch_and_keeps_the_watch(cloud):
    group = Group.gather(cloud.api, "timebomb", 2)
    watch(cloud, "unlucky=", group.id)
    cloud.account.sockets["unlucky="] = 403
    with pytest.raises(InvocationFailed, match="PostToConnection: ForbiddenException"):
        run_pusher(cloud)
    assert watchers(cloud, group.id) == {"unlucky="}


def counted_as_errors(cloud, template, function, since):
    """The lines of a function's output that a metric filter on its log group counts."""

    def holds(line, path, wanted):
        found = reduce(lambda node, key: (node or {}).get(key), path.split("."), line)
        return found is not None and fnmatchcase(found, wanted)

    group = functions(template)[function]["LoggingConfig"]["LogGroup"]
    filters = [
        resolved(it["Properties"]) for it in template["Resources"].values() if it["Type"].endswith("MetricFilter")
    ]
    patterns = " ".join(it["FilterPattern"] for it in filters if it["LogGroupName"] == group)
    clauses = re.findall(r'\(\$\.(\S+) = "(.+?)"\)', patterns)
    lines = map(json.loads, cloud.instances[function].output[since:].splitlines())
    return [line for line in lines if any(holds(line, *clause) for clause in clauses)]


@pytest.mark.parametrize("function", ["APIHandler", "WatchHandler", "RingHandler"])
def test_a_function_that_cannot_read_the_log_writes_a_line_that_sets_off_the_alarm(
    cloud, template, monkeypatch, function
):
    def use_each_function():
        cloud.account.stream = list(commits)
        group.look()
        run_pusher(cloud)
        watch(cloud, "alarmed=", group.id, after=0)

    run_pusher(cloud)
    group = Group.gather(cloud.api, "timebomb", 2)
    commits, since = cloud.account.stream, len(cloud.instances[function].output)
    watch(cloud, "alarmed=", group.id, after=0)
    use_each_function()
    assert counted_as_errors(cloud, template, function, since) == []
    monkeypatch.setattr(cloud.account, "lost", "LogTable.Arn")
    use_each_function()
    assert len(counted_as_errors(cloud, template, function, since)) == 1


def test_each_policy_allows_what_its_function_calls_and_nothing_more(cloud, template):
    group = Group.gather(cloud.api, "timebomb", 2)
    assert watch(cloud, "lost=", "0" * 12) == [{"error": "match_not_found"}]
    watch(cloud, "closing=", group.id, after=0, token=group.tokens["p1"])
    small = GatewayApi(template, cloud.instances["WaitHandler"])
    small.get(f"{group.path}/wait?after=2&seconds=0.1").ok()
    group.through(small).act("p1", "say", message="as MCP's `act` does")
    del cloud.account.sockets["closing="]
    run_pusher(cloud)

    assert cloud.account.denied == []
    for function in functions(template):
        calls = [call for call in cloud.account.calls if call.function == function]
        unused = {grant.action for grant in grants(template, function) if not any(map(grant.covers, calls))}
        assert unused == {action for action in UNSEEN if function == "RingHandler" or action.startswith("logs:")}


def test_each_event_logs_one_line_of_json_with_no_secret_in_it(cloud):
    before = {name: len(instance.output) for name, instance in cloud.instances.items()}
    key = fresh_key()
    ticket = cloud.api.post("/v1/matches", {"game": "timebomb", "name": "Akiko"}, headers=key).ok(201)
    cloud.api.get(f"/v1/matches/{ticket['match_id']}", token=ticket["token"] + "x").refused("token_invalid")
    watch(cloud, "logged=", ticket["match_id"], after=0, token=ticket["token"])
    run_pusher(cloud)

    written = "".join(instance.output[before[name] :] for name, instance in sorted(cloud.instances.items()))
    lines = [json.loads(line) for line in written.splitlines()]
    assert [line["route"] for line in lines] == ["/v1/matches", "/v1/matches/{match_id}", "ring", "watch"]
    for secret in (ticket["token"], ticket["match_id"], key["Idempotency-Key"], SIGNING_KEY, "Akiko"):
        assert secret not in written
