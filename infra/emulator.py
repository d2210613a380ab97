"""An AWS account on loopback, played by ministack with IAM enforced, and the template as that emulator can take it."""

import json
import os
import re
import signal
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from infra import Json
from infra.failure import Failure
from infra.package import ROOT

PYTHON = ROOT / ".venv/emulator/bin/python"
"""The emulator has an environment of its own, as AWS's SAM translator asks for an older pydantic."""
HOST = "127.0.0.1"
REST_API_ID = "naisho"

LACKS = {"AWS::CloudWatch::Alarm", "AWS::Budgets::Budget"}
"""What is left out of the template. The emulator has no budgets, and no alarms with metric math."""


@dataclass(frozen=True)
class Emulator:
    port: int
    process: "subprocess.Popen[bytes]"

    @property
    def variables(self) -> dict[str, str]:
        """What points boto3 or the AWS CLI at it."""
        return {
            "AWS_ENDPOINT_URL": f"http://{HOST}:{self.port}",
            "AWS_DEFAULT_REGION": "ap-northeast-1",
            "AWS_ACCESS_KEY_ID": "test",
            "AWS_SECRET_ACCESS_KEY": "test",
            "AWS_CONFIG_FILE": os.devnull,
            "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
            "AWS_EC2_METADATA_DISABLED": "true",
        }

    def fit(self, template: Json) -> Json:
        """The template without what the emulator lacks, and with the emulator's addresses for the gateways."""
        gateways = f"{HOST}:{self.port}/_aws/execute-api"
        on_aws = r"(http|ws)s://(\$\{\w+\})\.execute-api\.\$\{AWS::Region\}\.\$\{AWS::URLSuffix\}"
        fitted: Json = json.loads(re.sub(on_aws, rf"\1://{gateways}/\2", json.dumps(template)))
        resources = fitted["Resources"] = {
            key: it for key, it in fitted["Resources"].items() if it["Type"] not in LACKS
        }
        # The emulator does not read the binary media types from the API's definition, as AWS does.
        api = resources["RestAPI"]["Properties"]
        api["BinaryMediaTypes"] = api["DefinitionBody"]["x-amazon-apigateway-binary-media-types"]
        # The emulator's requests do not say where they came in, so the function is told. It cannot refer to the API
        # that calls it, so this tag fixes the API's id.
        api |= {"Tags": {"ms-custom-id": REST_API_ID}, "PropagateTags": True}
        site = {"Fn::Sub": f"http://{gateways}/{REST_API_ID}/${{Stage}}"}
        for function in ("APIHandler", "WaitHandler"):
            resources[function]["Properties"]["Environment"]["Variables"]["NAISHO_PUBLIC_URL"] = site
        return fitted


@contextmanager
def emulating(port: int, scratch: Path, inherited: Mapping[str, str]) -> Iterator[Emulator]:
    """Runs the emulator and its functions until the block ends. Their only variables from outside are `inherited`."""
    variables = {
        "AUTH": "true",
        "LAMBDA_EXECUTOR": "local",
        "GATEWAY_PORT": str(port),
        # By default it listens on every address and on two more ports, and removes its containers from any Docker.
        "BIND_HOST": HOST,
        "SFTP_ENABLED": "0",
        "IOT_MTLS_ENABLED": "0",
        "DOCKER_HOST": f"unix://{scratch}/no-docker",
        "AWS_EC2_METADATA_DISABLED": "true",
        **dict.fromkeys(["HOME", "TMPDIR", "STATE_DIR", "S3_DATA_DIR"], str(scratch)),
    }
    if _listens(port):
        raise Failure(f'port {port} is in use. Choose another, as with ARGS="--port {port + 1}"')
    command, log = [str(PYTHON), "-m", "ministack"], scratch / "emulator.log"
    with (
        log.open("w") as output,
        subprocess.Popen(command, env={**inherited, **variables}, stdout=output, stderr=output, process_group=0) as it,
    ):
        try:
            while not _listens(port):
                if it.poll() is not None:
                    raise Failure("the emulator did not start:", log.read_text().splitlines()[-5:])
                time.sleep(0.1)
            yield Emulator(port, it)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(it.pid, signal.SIGKILL)


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
