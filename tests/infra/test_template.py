import json
import re
import subprocess
import sys
from pathlib import Path

import boto3
import pytest

from chalicelib.api.app import METHODS, ROUTES
from chalicelib.local.cli import main as naisho
from chalicelib.matches.waiting import MAX_SECONDS
from infra import emulator
from tests.infra.account import Call, functions, grants, resolved

pytestmark = pytest.mark.package


def properties(template, name):
    return template["Resources"][name]["Properties"]


def of_type(template, kind):
    return {name: it["Properties"] for name, it in template["Resources"].items() if it["Type"] == f"AWS::{kind}"}


@pytest.fixture(scope="module")
def expanded(build, emulator_installed):
    """What CloudFormation makes of the template. cfn-lint does not expand SAM, so AWS's own translator does."""
    command = [emulator.PYTHON, Path(__file__).with_name("expand_sam.py"), build / "template.json"]
    return json.loads(subprocess.check_output(command))


@pytest.mark.slow
def test_cfn_lint_finds_nothing_before_or_after_sam_is_expanded(build, expanded, tmp_path):
    (tmp_path / "expanded.json").write_text(json.dumps(expanded))
    templates = [build / "template.json", tmp_path / "expanded.json"]
    command = [Path(sys.executable).with_name("cfn-lint"), "--region", "ap-northeast-1", "-t", *templates]
    lint = subprocess.run(command, capture_output=True, text=True)
    assert (lint.returncode, lint.stdout) == (0, "")


def test_sam_adds_one_stage_which_is_throttled_and_no_role(template, expanded):
    [stage] = of_type(expanded, "ApiGateway::Stage").values()
    assert stage["MethodSettings"] == properties(template, "RestAPI")["MethodSettings"]
    assert of_type(expanded, "IAM::Role").keys() == of_type(template, "IAM::Role").keys()


def test_what_the_public_can_call_may_be_capped(expanded):
    cap = {"Fn::If": ["HasMaxConcurrency", {"Ref": "MaxConcurrency"}, {"Ref": "AWS::NoValue"}]}
    capped = {
        name
        for name, it in of_type(expanded, "Lambda::Function").items()
        if it.get("ReservedConcurrentExecutions") == cap
    }
    assert capped == {"APIHandler", "WatchHandler"}


def test_the_table_is_the_one_that_create_table_makes(template, moto, monkeypatch):
    monkeypatch.setenv("NAISHO_TABLE", "made")
    assert naisho(["create-table"]) == 0
    dynamodb, declared = boto3.client("dynamodb"), properties(template, "LogTable")
    made = dynamodb.describe_table(TableName="made")["Table"]
    assert (declared["KeySchema"], declared["AttributeDefinitions"]) == (
        made["KeySchema"],
        made["AttributeDefinitions"],
    )
    assert declared["BillingMode"] == made["BillingModeSummary"]["BillingMode"] == "PAY_PER_REQUEST"
    ttl = dynamodb.describe_time_to_live(TableName="made")["TimeToLiveDescription"]
    assert declared["TimeToLiveSpecification"] == {"AttributeName": ttl["AttributeName"], "Enabled": True}


def test_the_log_outlives_the_stack_and_can_be_restored(template):
    log = template["Resources"]["LogTable"]
    assert log["DeletionPolicy"] == log["UpdateReplacePolicy"] == "Retain"
    assert log["Properties"]["PointInTimeRecoverySpecification"] == {"PointInTimeRecoveryEnabled": True}


def test_the_api_can_neither_update_delete_nor_scan_the_log(template):
    for operation in ("UpdateItem", "DeleteItem", "BatchWriteItem", "Scan", "PartiQLDelete", "DeleteTable"):
        call = Call("APIHandler", f"dynamodb:{operation}", "LogTable.Arn")
        assert not any(grant.covers(call) for grant in grants(template, "APIHandler"))


def test_the_pusher_reads_the_log_but_can_neither_write_it_nor_read_the_secret(template):
    assert properties(template, "LogTable")["StreamSpecification"] == {"StreamViewType": "KEYS_ONLY"}
    own = ("LogTable.StreamArn", "WatchersTable.Arn", "RingLogs.Arn", "arn:aws:execute-api:")
    others = [grant for grant in grants(template, "RingHandler") if not grant.resource.startswith(own)]
    assert set(others) == {("dynamodb:ListStreams", "*"), ("dynamodb:Query", "LogTable.Arn")}


@pytest.mark.parametrize(
    ("change", "stream", "pushes"),
    [("INSERT", "match#7K3M9QXA2B4D", True), ("REMOVE", "match#7K3M9QXA2B4D", False), ("INSERT", "chat#9f", False)],
)
def test_only_a_new_commit_of_a_match_wakes_the_pusher(template, change, stream, pushes):
    from moto.events.models import EventPattern  # Lambda's filters are EventBridge's patterns.

    [only] = properties(template, "RingOnCommits")["FilterCriteria"]["Filters"]
    record = {"eventName": change, "dynamodb": {"Keys": {"stream": {"S": stream}, "version": {"N": "3"}}}}
    assert EventPattern.load(only["Pattern"]).matches_event(record) == pushes


def test_a_failing_batch_of_pushes_is_soon_given_up(template):
    source = properties(template, "RingOnCommits")
    assert 0 < source["MaximumRetryAttempts"] <= 3
    assert 0 < source["MaximumRecordAgeInSeconds"] <= 120


def test_each_function_has_this_python_a_role_of_its_own_logs_that_expire_and_an_alarm(template):
    declared, alarms = functions(template), json.dumps(of_type(template, "CloudWatch::Alarm"))
    assert len({function["Role"] for function in declared.values()}) == len(declared) == 4
    for name, function in declared.items():
        assert function["Runtime"] == "python{}.{}".format(*sys.version_info)
        logs = function["LoggingConfig"]["LogGroup"]
        assert properties(template, logs)["RetentionInDays"] == 30
        assert ("logs:PutLogEvents", f"{logs}.Arn") in grants(template, name)
        assert json.dumps({"Name": "FunctionName", "Value": {"Ref": name}}) in alarms


def test_the_gateway_takes_every_route_and_method(template):
    paths = properties(template, "RestAPI")["DefinitionBody"]["paths"]
    assert paths.keys() == ROUTES.keys()
    assert all(set(map(str.upper, methods)) == set(METHODS) for methods in paths.values())


def test_only_the_routes_that_wait_lead_to_the_small_function(template):
    for path, methods in properties(template, "RestAPI")["DefinitionBody"]["paths"].items():
        waits = any(route.waits for route in ROUTES[path].values())
        assert {"WaitHandler" in json.dumps(method) for method in methods.values()} == {waits}, path
    assert properties(template, "WaitHandler")["Timeout"] > MAX_SECONDS


def test_the_routes_are_ones_that_the_gateway_can_import():
    variables = {}
    for path in ROUTES:
        assert re.fullmatch(r"/|(/([A-Za-z0-9._-]+|\{\w+\}))+", path)
        for found in re.finditer(r"\{\w+\}", path):
            assert variables.setdefault(path[: found.start()], found[0]) == found[0], "one place has two names"


def test_the_gateways_own_errors_are_problems_with_cors_that_quote_nothing(template):
    codes = {}
    for kind, response in properties(template, "RestAPI")["GatewayResponses"].items():
        headers, body = response["ResponseParameters"]["Headers"], response["ResponseTemplates"]["application/json"]
        assert headers["Content-Type"] == "'application/problem+json'"
        assert headers["Access-Control-Allow-Origin"] == "'*'"
        assert "$" not in body
        assert json.loads(body)["status"] == response["StatusCode"]
        assert response["StatusCode"] != 503 or headers["Retry-After"] == "'1'"
        codes[kind] = json.loads(body)["code"]
    assert codes == {
        **dict.fromkeys(["MISSING_AUTHENTICATION_TOKEN", "INVALID_SIGNATURE", "DEFAULT_4XX"], "not_found"),
        "REQUEST_TOO_LARGE": "body_too_large",
        "THROTTLED": "rate_limited",
        "DEFAULT_5XX": "unavailable",
    }


def test_both_gateways_are_throttled(template):
    [rest] = resolved(properties(template, "RestAPI")["MethodSettings"])
    socket = resolved(properties(template, "SocketStage")["DefaultRouteSettings"])
    assert (rest["ResourcePath"], rest["HttpMethod"]) == ("/*", "*")
    assert rest["ThrottlingRateLimit"] == socket["ThrottlingRateLimit"] == "Throttle"
