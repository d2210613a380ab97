"""The settings and refusals of `make deploy`, on moto. It knows no SAM, so the stack is cut down to its parameters and its log."""

import json
import os
import re
from importlib.metadata import requires

import boto3
import botocore
import pytest
from botocore.client import BaseClient
from botocore.exceptions import ClientError

from chalicelib.storage.dynamodb import TABLE_SHAPE
from infra import deploy as command
from infra.flags import PARAMETERS
from infra.template import overlay
from tests.support.processes import ROOT

CERTIFICATE = "arn:aws:acm:ap-northeast-1:123456789012:certificate/0f1e"
BUCKET = "naisho-123456789012-ap-northeast-1"
SITE = "https://abc123.execute-api.ap-northeast-1.amazonaws.com/prod/"


@pytest.fixture(scope="module")
def whole():
    return overlay()


@pytest.fixture
def quotas():
    """Lambda's and the gateway's. An operator who may not read them has none here."""
    return {"ConcurrentExecutions": 1000, "UnreservedConcurrentExecutions": 1000, "rateLimit": 2500.0}


@pytest.fixture
def deploy(moto, whole, calls, tmp_path, monkeypatch, capsys):
    """Runs the command with some flags and variables, and returns what it printed."""
    template = {
        "Parameters": whole["Parameters"],
        "Resources": {name: whole["Resources"][name] for name in ("LogTable", "Budget")},
        "Conditions": whole["Conditions"],
    }
    # moto gives no outputs for a stack that a change set made.
    outputs = {"EndpointURL": SITE, "DomainTarget": "d-1.example.net"}
    assert outputs.keys() <= whole["Outputs"].keys()
    monkeypatch.setattr(command.Stack, "outputs", lambda stack: outputs)
    (tmp_path / "template.json").write_text(json.dumps(template))
    (tmp_path / "deployment.zip").write_bytes(b"code")
    for variable in (*PARAMETERS, "REGION"):
        monkeypatch.delenv(variable, raising=False)

    def run(*flags, **variables):
        with monkeypatch.context() as patch:
            patch.setattr(os, "environ", os.environ | variables)
            command.main([*flags, "--package", str(tmp_path)])
        return capsys.readouterr().out

    return run


@pytest.fixture
def calls(monkeypatch, quotas):
    """Records each call to AWS."""
    made, call = [], BaseClient._make_api_call

    def recorded(client, operation, asked):
        made.append((operation, asked))
        if operation not in ("GetAccountSettings", "GetAccount"):
            return call(client, operation, asked)
        if not quotas:
            raise ClientError({"Error": {"Code": "AccessDeniedException"}}, operation)
        return {"AccountLimit": quotas, "throttleSettings": quotas}

    monkeypatch.setattr(BaseClient, "_make_api_call", recorded)
    return made


def last_change(calls):
    asked = [asked for operation, asked in calls if operation == "CreateChangeSet"][-1]
    return {given["ParameterKey"]: given["ParameterValue"] for given in asked["Parameters"]}


def secret():
    return json.loads(boto3.client("secretsmanager").get_secret_value(SecretId="naisho-prod")["SecretString"])


def store_secret(text):
    return boto3.client("secretsmanager").put_secret_value(SecretId="naisho-prod", SecretString=text)["VersionId"]


def test_too_little_concurrency_is_warned_of_and_a_quota_that_may_not_be_read_fails_nothing(deploy, quotas):
    quotas["UnreservedConcurrentExecutions"] = 10
    assert "only 10 Lambda calls at once, so the web app may fail to load" in deploy()
    quotas.clear()
    assert "Warning" not in deploy()


def test_a_cap_must_fit_in_what_other_functions_have_not_reserved(deploy, quotas):
    quotas["UnreservedConcurrentExecutions"] = 400
    with pytest.raises(SystemExit, match="MAX_CONCURRENCY can be 150 at most"):
        deploy(MAX_CONCURRENCY="151")
    deploy(MAX_CONCURRENCY="150")
    # What the stack itself has reserved is its own to use again.
    quotas["UnreservedConcurrentExecutions"] = 100
    deploy(THROTTLE="50")
    with pytest.raises(SystemExit, match="MAX_CONCURRENCY can be 150 at most"):
        deploy(MAX_CONCURRENCY="151")


@pytest.mark.filterwarnings("ignore:.*Budget")  # moto makes none.
def test_a_budget_is_in_the_template_only_while_one_is_asked_for(deploy, calls):
    def sent_a_budget():
        key = [asked["Key"] for operation, asked in calls if operation == "PutObject"][-1]
        return "Budget" in json.load(boto3.client("s3").get_object(Bucket=BUCKET, Key=key)["Body"])["Resources"]

    deploy(BUDGET_USD="20", ALARM_EMAIL="me@example.com", MAX_CONCURRENCY="450", THROTTLE="2500")
    assert sent_a_budget()
    assert last_change(calls).items() >= {"BudgetUsd": "20", "MaxConcurrency": "450"}.items()
    deploy(BUDGET_USD="")
    assert not sent_a_budget()


def test_what_aws_login_needs_is_installed_for_deploying_and_is_not_shipped():
    [needed] = (it for it in requires("botocore") if "extra == 'crt'" in it)
    pin = re.sub(r"[ ()]", "", needed.partition(";")[0])
    assert {pin, f"botocore=={botocore.__version__}"} <= set((ROOT / "requirements/deploy.txt").read_text().split())
    assert "awscrt" not in (ROOT / "requirements.txt").read_text()


def test_settings_given_earlier_are_kept_until_they_are_given_anew(deploy, calls):
    deploy("--retention-days", "30", DOMAIN="play.example.com", CERTIFICATE=CERTIFICATE)
    printed = deploy(THROTTLE="50")
    assert last_change(calls).items() >= {"RetentionDays": "30", "Domain": "play.example.com", "Throttle": "50"}.items()
    assert "https://play.example.com/webhooks/line" in printed
    assert "Point play.example.com at d-1.example.net" in printed
    assert SITE in deploy(DOMAIN="")


def test_an_edited_secret_is_kept_and_replaces_the_instances_though_the_code_is_the_same(deploy, calls):
    deploy()
    edited = secret() | {"NAISHO_SLACK_SIGNING_SECRET": "from Slack", "NAISHO_CREATE_PASSPHRASE": "open sesame"}
    edited["NAISHO_SIGNING_KEYS"] += "," + "k" * 32
    version = store_secret(json.dumps(edited))
    printed = deploy()
    assert "webhooks/slack\n" in printed
    assert "Nothing has changed" not in printed
    assert last_change(calls)["SettingsVersion"] == version
    assert secret() == edited


@pytest.mark.parametrize(
    ("stored", "told"),
    [
        ("hunter2", "must be a JSON object of strings"),
        ('{"NAISHO_SIGNING_KEYS": ["hunter2"]}', "must be a JSON object of strings"),
        ("{}", "NAISHO_SIGNING_KEYS is not set"),
        ('{"NAISHO_SIGNING_KEYS": "hunter2"}', "key 1 has 7 characters"),
        ('{"NAISHO_SLACK_SECRET": "hunter2"}', "NAISHO_SLACK_SECRET is none of"),
        ('{"hunter2": ""}', "one of its names is none of"),
        ('{"NAISHO_LINE_ACCESS_TOKEN": "hunter2"}', "LINE also needs NAISHO_LINE_CHANNEL_SECRET"),
    ],
)
def test_a_slip_in_the_secret_stops_the_deployment_and_shows_no_value(deploy, calls, stored, told):
    boto3.client("secretsmanager").create_secret(Name="naisho-prod", SecretString=stored)
    with pytest.raises(SystemExit, match=f"mend the secret naisho-prod.*{told}") as stopped:
        deploy()
    assert "hunter2" not in str(stopped.value)
    assert "CreateChangeSet" not in dict(calls)


@pytest.mark.parametrize(("for_good", "told"), [(False, "restore-secret"), (True, "would sign every player out")])
def test_a_deleted_secret_is_never_replaced_by_a_new_key(deploy, for_good, told):
    deploy()
    boto3.client("secretsmanager").delete_secret(SecretId="naisho-prod", ForceDeleteWithoutRecovery=for_good)
    with pytest.raises(SystemExit, match=told):
        deploy()


@pytest.mark.parametrize("region", ["us-east-1", "eu-west-1"])
def test_each_stage_and_region_is_a_deployment_of_its_own(deploy, region):
    deploy(STAGE="trial", REGION=region)
    assert boto3.client("dynamodb", region).list_tables()["TableNames"] == ["naisho-trial"]
    assert boto3.client("dynamodb").list_tables()["TableNames"] == []


def test_a_table_whose_stream_shows_data_is_not_taken_over(deploy):
    stream = {"StreamEnabled": True, "StreamViewType": "NEW_IMAGE"}
    boto3.client("dynamodb").create_table(TableName="naisho-prod", StreamSpecification=stream, **TABLE_SHAPE)
    with pytest.raises(SystemExit, match="a table naisho-prod that no deployment of naisho made"):
        deploy()


@pytest.mark.parametrize(
    ("variables", "told"),
    [
        ({"STAGE": "My Stage"}, "STAGE must be up to 20 lower-case letters and digits, a letter first, not 'My Stage'"),
        ({"RETENTION_DAYS": "1.5"}, "RETENTION_DAYS must be a whole number from 0"),
        ({"THROTTLE": "0"}, "THROTTLE must be a whole number from 1"),
        ({"DOMAIN": "https://play.example.com"}, "DOMAIN must be a host name"),
        ({"DOMAIN": "play.example.com"}, "DOMAIN needs CERTIFICATE"),
        ({"DOMAIN": "play.example.com", "CERTIFICATE": CERTIFICATE, "REGION": "eu-west-1"}, "Manager in eu-west-1"),
        ({"ALARM_EMAIL": "me"}, "ALARM_EMAIL must be an email address"),
        ({"THROTTLE": "2501"}, "THROTTLE is 2501, but .* 2500 requests a second in ap-northeast-1"),
        ({"BUDGET_USD": "$5"}, "BUDGET_USD must be a whole number"),
        ({"BUDGET_USD": "5"}, "BUDGET_USD needs ALARM_EMAIL"),
        ({"MAX_CONCURRENCY": "0"}, "MAX_CONCURRENCY must be a whole number from 1"),
        ({"MAX_CONCURRENCY": "451"}, "MAX_CONCURRENCY can be 450 at most"),
        ({"REGION": "Tokyo, Japan"}, "Tokyo, Japan"),
    ],
)
def test_a_bad_setting_is_named_before_anything_is_made(deploy, calls, variables, told):
    with pytest.raises(SystemExit, match=f"^naisho: .*{told}"):
        deploy(**variables)
    assert {operation for operation, _ in calls} <= {
        "GetCallerIdentity",
        "DescribeStacks",
        "GetAccount",
        "GetAccountSettings",
    }


@pytest.mark.parametrize(
    ("unset", "told"),
    [
        ("AWS_DEFAULT_REGION", "no region is set.*REGION="),
        ("AWS_ACCESS_KEY_ID", "found no AWS credentials.*AWS_PROFILE"),
    ],
)
def test_a_missing_region_or_credential_is_told_in_one_line(deploy, monkeypatch, unset, told):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=f"^naisho: {told}.*$"):
        patch.delenv(unset)
        deploy()


def test_a_missing_package_is_told(tmp_path):
    with pytest.raises(SystemExit, match="Run `make package`"):
        command.main(["--package", str(tmp_path)])
