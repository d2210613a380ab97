"""Clients for AWS, the secret store, and the sockets that API Gateway holds."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from botocore.httpsession import get_cert_path
from botocore.session import Session

from chalicelib import tls
from chalicelib.settings import BadSetting
from chalicelib.store import StoreUnavailable

# boto3 waits 60 seconds by default. A webhook has two in all, and a healthy call takes milliseconds.
IMPATIENT = Config(
    connect_timeout=0.5,
    read_timeout=1,
    retries={"mode": "standard", "total_max_attempts": 3},
    max_pool_connections=32,
    # The requests are ours and tested, and checking them again costs a tenth of each call.
    parameter_validation=False,
)


@contextmanager
def unavailable_on_failure() -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        # The code alone: AWS's messages may quote the item.
        raise StoreUnavailable(f"{error.operation_name}: {error.response['Error'].get('Code')}") from None
    except BotoCoreError as error:
        raise StoreUnavailable(str(error)) from None


@contextmanager
def unless_its_condition_fails() -> Iterator[None]:
    """Around a conditional write. If the condition does not hold, the rest of the block is skipped."""
    with unavailable_on_failure():
        try:
            yield
        except ClientError as error:
            # botocore builds exception classes lazily, and threads may each build one. So we compare codes.
            if error.response["Error"]["Code"] != "ConditionalCheckFailedException":
                raise


def client(service: Any, session: Session | None = None, **more: Any) -> Any:
    # This is the client that boto3 would give, less the import of its S3 transfers and resources.
    with unavailable_on_failure():
        made = (session or Session()).create_client(service, config=IMPATIENT, **more)
    if made.meta.endpoint_url.startswith("https:"):
        _share_tls_context(made)
    return made


def _share_tls_context(client: Any) -> None:
    """botocore has no setting for a context, so this reaches into its connection pools."""
    http = client._endpoint.http_session
    # On Lambda the system's bundle is AWS's own, and calls to LINE and Slack need it anyway.
    system = http._verify is True and "AWS_LAMBDA_FUNCTION_NAME" in os.environ
    try:
        context = tls.trusting(None if system else get_cert_path(http._verify))
    except OSError as error:
        raise BadSetting(f"AWS_CA_BUNDLE cannot be read: {error}") from None
    http._manager.connection_pool_kw["ssl_context"] = context


def read_secret(secret_id: str, version: str | None, session: Session) -> dict[str, str]:
    which = {"SecretId": secret_id} | ({"VersionId": version} if version else {})
    with unavailable_on_failure():
        return settings_in(client("secretsmanager", session).get_secret_value(**which).get("SecretString", ""))


def settings_in(secret: str) -> dict[str, str]:
    """A secret is a JSON object of settings, under the names of their variables."""
    try:
        settings = json.loads(secret)
    except ValueError:
        settings = None
    if not isinstance(settings, dict) or not all(isinstance(value, str) for value in settings.values()):
        raise BadSetting('the secret must be a JSON object of strings, such as {"NAISHO_SIGNING_KEYS": "..."}')
    return settings


class GatewaySockets:
    """The stack names the WebSocket API in boto3's own variable, AWS_ENDPOINT_URL_APIGATEWAYMANAGEMENTAPI."""

    def __init__(self, session: Session | None = None) -> None:
        self._client = client("apigatewaymanagementapi", session)
        self._client.meta.events.register_first("needs-retry.apigatewaymanagementapi", _leave_a_busy_socket)

    def send(self, connection: str, text: str) -> Literal["sent", "gone", "busy"]:
        with unavailable_on_failure():
            try:
                self._client.post_to_connection(ConnectionId=connection, Data=text.encode())
            except ClientError as error:
                match error.response["ResponseMetadata"]["HTTPStatusCode"]:
                    case 410:
                        return "gone"
                    case 429:
                        return "busy"
                raise
        return "sent"


def _leave_a_busy_socket(response: Any, **_: object) -> Literal[False] | None:
    """botocore would retry a 429. It still retries the rest, such as a connection that Lambda has purged."""
    return False if response and response[0].status_code == 429 else None
