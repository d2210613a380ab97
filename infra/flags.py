"""What an operator may choose. Each flag is also a variable, so that `make deploy STAGE=test` works."""

import argparse
import os
import re
from collections.abc import Mapping
from pathlib import Path

from boto3 import Session

from infra import Json
from infra.failure import Failure
from infra.package import BUILD

DEFAULT_STAGE = "prod"
PARAMETERS = {
    "STAGE": "Stage",
    "RETENTION_DAYS": "RetentionDays",
    "THROTTLE": "Throttle",
    "DOMAIN": "Domain",
    "CERTIFICATE": "Certificate",
    "ALARM_EMAIL": "AlarmEmail",
    "BUDGET_USD": "BudgetUsd",
    "MAX_CONCURRENCY": "MaxConcurrency",
    "MAX_WAITERS": "MaxWaiters",
}
"""The template's parameter that each variable sets."""


def parser(program: str, description: str | None) -> argparse.ArgumentParser:
    """Gives a parser that knows the two flags which pick a deployment."""
    flags = argparse.ArgumentParser(prog=program, description=description)
    stage, region = os.environ.get("STAGE") or DEFAULT_STAGE, os.environ.get("REGION") or os.environ.get("AWS_REGION")
    flags.add_argument("--stage", default=stage, help="each stage is a deployment of its own (%(default)s)")
    flags.add_argument("--region", default=region, help="by default, that of your AWS profile")
    return flags


def add_package(flags: argparse.ArgumentParser) -> None:
    flags.add_argument("--package", type=Path, default=BUILD, metavar="DIR", help="where `make package` wrote (build)")


def add_settings(flags: argparse.ArgumentParser, declared: Json) -> None:
    for variable, name in PARAMETERS.items():
        if variable != "STAGE":
            flag = "--" + variable.lower().replace("_", "-")
            flags.add_argument(flag, default=os.environ.get(variable), help=declared[name]["Description"])


def chosen(flags: argparse.Namespace, declared: Json) -> dict[str, str]:
    """The parameters that were given, judged by the template's own rules before anything is made."""
    given = {}
    for variable, name in PARAMETERS.items():
        if (value := getattr(flags, variable.lower())) is not None:
            if not _allows(declared[name], value):
                raise Failure(f"{variable} {declared[name]['ConstraintDescription']}, not {value!r}")
            given[name] = value
    return given


def require_certificate(parameters: Mapping[str, str], region: str) -> None:
    if parameters.get("Domain") and f":acm:{region}:" not in parameters.get("Certificate", ""):
        raise Failure(f"DOMAIN needs CERTIFICATE, the ARN of its certificate in Certificate Manager in {region}")


def require_address_for_budget(parameters: Mapping[str, str]) -> None:
    if parameters.get("BudgetUsd") and not parameters.get("AlarmEmail"):
        raise Failure("BUDGET_USD needs ALARM_EMAIL, the address to which its alerts go")


def stack_name(flags: argparse.Namespace) -> str:
    """The log's table and the secret have this name too."""
    return f"naisho-{flags.stage}"


def session(flags: argparse.Namespace) -> Session:
    aws = Session(region_name=flags.region or None)
    if not aws.region_name:
        raise Failure("no region is set. Name one, such as REGION=ap-northeast-1")
    return aws


def _allows(parameter: Json, value: str) -> bool:
    if parameter["Type"] == "Number":
        return bool(re.fullmatch("[0-9]{1,9}", value) and parameter["MinValue"] <= int(value) <= parameter["MaxValue"])
    return bool(re.fullmatch(parameter["AllowedPattern"], value))
