"""Ships the package through CloudFormation. It is safe to run again, and keeps the settings given earlier."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from boto3 import Session
from botocore.exceptions import ClientError

from chalicelib.settings import Settings
from infra import Json, flags, quotas
from infra.failure import Failure, failures_told
from infra.secret import current_secret
from infra.stack import Stack
from infra.template import overlay


def deploy(aws: Session, name: str, template: Json, code: bytes, given: Mapping[str, str]) -> None:
    account = aws.client("sts").get_caller_identity()["Account"]
    print(f"Deploying {name} to {aws.region_name}, in the account {account}", flush=True)
    stack = Stack(aws, name)
    earlier = stack.ready()
    kept = {key: value for key, value in (earlier or {}).items() if key in template["Parameters"]}
    parameters = kept | dict(given)
    flags.require_certificate(parameters, aws.region_name)
    flags.require_address_for_budget(parameters)
    quotas.require_room(aws, parameters, kept)
    if not parameters.get("BudgetUsd"):
        # Some regions do not know this type of resource, and refuse it even under a false condition.
        template = template | {"Resources": {key: it for key, it in template["Resources"].items() if key != "Budget"}}

    secret = current_secret(aws, name, first_deployment=not earlier)
    parameters |= {"SettingsArn": secret.arn, "SettingsVersion": secret.version}
    url = _upload(aws, account, template, code)
    exists = earlier is not None or _take_back_log(aws, stack, template)
    if not stack.change("UPDATE" if exists else "CREATE", parameters, TemplateURL=url):
        print("Nothing has changed")
    _print_addresses(stack.outputs(), parameters.get("Domain"), secret.settings)
    quotas.warn_of_low_concurrency(aws)


def _upload(aws: Session, account: str, template: Json, code: bytes) -> str:
    """Returns the template's address: it is too large to be sent itself.

    Files are named by their content, so unchanged code is no change, and a rollback finds the older code."""
    s3, region = aws.client("s3"), aws.region_name
    bucket = f"naisho-{account}-{region}"
    # Anybody may take a bucket's name, so each call says whose it must be.
    ours: Any = {"Bucket": bucket, "ExpectedBucketOwner": account}
    try:
        s3.head_bucket(**ours)
    except ClientError as error:
        if error.response["Error"]["Code"] != "404":
            raise Failure(f"cannot use the bucket {bucket}: it is another account's, or closed to you") from None
        where: Any = {} if region == "us-east-1" else {"CreateBucketConfiguration": {"LocationConstraint": region}}
        s3.create_bucket(Bucket=bucket, **where)

    def put(content: bytes, suffix: str) -> str:
        key = sha256(content).hexdigest() + suffix
        s3.put_object(**ours, Key=key, Body=content)
        return f"{bucket}/{key}"

    text = json.dumps(template).replace('"./deployment.zip"', json.dumps(f"s3://{put(code, '.zip')}"))
    return f"{s3.meta.endpoint_url}/{put(text.encode(), '.json')}"


def _take_back_log(aws: Session, stack: Stack, template: Json) -> bool:
    """Starts the new stack by importing the log that a removed stack left behind, if there is one. Says whether it
    did."""
    dynamodb, log = aws.client("dynamodb"), template["Resources"]["LogTable"]
    try:
        table: Mapping[str, Any] = dynamodb.describe_table(TableName=stack.name)["Table"]
    except dynamodb.exceptions.ResourceNotFoundException:
        return False
    # An import checks nothing. Another kind of stream would show the pusher every hand.
    stream = {"StreamEnabled": True, **log["Properties"]["StreamSpecification"]}
    if table["KeySchema"] != log["Properties"]["KeySchema"] or table.get("StreamSpecification") != stream:
        raise Failure(
            f"there is a table {stack.name} that no deployment of naisho made: its keys or its stream differ."
            " Choose another STAGE"
        )
    print(f"Taking back the table {stack.name}, with its matches")
    alone = {"Resources": {"LogTable": log | {"Properties": log["Properties"] | {"TableName": stack.name}}}}
    found = {
        "ResourceType": log["Type"],
        "LogicalResourceId": "LogTable",
        "ResourceIdentifier": {"TableName": stack.name},
    }
    return stack.change("IMPORT", {}, TemplateBody=json.dumps(alone), ResourcesToImport=[found])


def _print_addresses(outputs: Mapping[str, str], domain: str | None, settings: Settings) -> None:
    site = f"https://{domain}/" if domain else outputs["EndpointURL"]
    off = "  (off until its secrets are set: see docs/operating.md)"
    print(f"\nSite           {site}")
    print(f"LINE webhook   {site}webhooks/line{'' if settings.line else off}")
    print(f"Slack webhook  {site}webhooks/slack{'' if settings.slack else off}")
    if domain:
        print(f"\nPoint {domain} at {outputs['DomainTarget']}, with a CNAME or an alias record.")


def read_package(build: Path) -> tuple[Json, bytes]:
    """The template and the zip."""
    try:
        return json.loads((build / "template.json").read_bytes()), (build / "deployment.zip").read_bytes()
    except FileNotFoundError:
        raise Failure(f"there is no package in {build}. Run `make package`") from None


def main(arguments: Sequence[str] | None = None) -> None:
    parser = flags.parser("make deploy", __doc__)
    flags.add_package(parser)
    flags.add_settings(parser, overlay()["Parameters"])
    asked = parser.parse_args(arguments)
    with failures_told():
        template, code = read_package(asked.package)
        given = flags.chosen(asked, template["Parameters"])
        deploy(flags.session(asked), flags.stack_name(asked), template, code, given)


if __name__ == "__main__":
    main()
