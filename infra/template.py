"""What is merged over Chalice's template: stack.yaml, and the parts of the stack that the code defines."""

from pathlib import Path

from chalice.config import Config
from chalice.package import YAMLTemplateSerializer

from chalicelib.api.app import METHODS, ROUTES, USUAL_HEADERS
from chalicelib.api.http import too_large
from chalicelib.api.problems import NOT_FOUND, RATE_LIMITED, problem
from chalicelib.sdk import Reason, Refusal
from chalicelib.storage.dynamodb import TABLE_SHAPE, TIME_TO_LIVE
from chalicelib.storage.watchers import WATCHERS_SHAPE
from infra import Json
from infra.alarms import alarms

# Bytecode and compiled wheels fit one version of Python. Chalice picks the one that packages, and its wheels.
RUNTIME = Config().lambda_python_version

NO_ANSWER = Reason(
    "unavailable",
    "The server did not answer. A command may have landed: send it again with the same Idempotency-Key.",
    "サーバーが応答しません。操作は届いている可能性があります。同じIdempotency-Keyでもう一度送ってください。",
)
GATEWAY_ERRORS = {
    # An unknown path. The gateway takes it for a failed AWS sign-in, and would quote the Authorization header.
    "MISSING_AUTHENTICATION_TOKEN": NOT_FOUND(),
    "INVALID_SIGNATURE": NOT_FOUND(),
    "DEFAULT_4XX": NOT_FOUND(),
    "REQUEST_TOO_LARGE": too_large(),
    "THROTTLED": RATE_LIMITED(),
    # The function timed out, crashed or was throttled. Its command may have landed, which is what 503 says.
    "DEFAULT_5XX": NO_ANSWER(),
}


def overlay() -> Json:
    template = YAMLTemplateSerializer().load_template(Path(__file__).with_name("stack.yaml").read_text("utf-8"))
    from_code: dict[str, Json] = {
        "LogTable": {**TABLE_SHAPE, "TimeToLiveSpecification": TIME_TO_LIVE},
        "WatchersTable": {**WATCHERS_SHAPE, "TimeToLiveSpecification": TIME_TO_LIVE},
        "RestAPI": {"GatewayResponses": {kind: _response(refusal) for kind, refusal in GATEWAY_ERRORS.items()}},
        "WaitHandler": {"Runtime": RUNTIME},
        "WatchHandler": {"Runtime": RUNTIME},
        "RingHandler": {"Runtime": RUNTIME},
    }
    for name, properties in from_code.items():
        template["Resources"][name].setdefault("Properties", {}).update(properties)
    template["Resources"]["RestAPI"]["Properties"]["DefinitionBody"]["paths"] = _paths_that_wait()
    template["Resources"] |= alarms()
    return template


def _paths_that_wait() -> Json:
    function = "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${WaitHandler.Arn}"
    led = {"x-amazon-apigateway-integration": {"uri": {"Fn::Sub": f"{function}/invocations"}}}
    waiting = (path for path, routes in ROUTES.items() if any(route.waits for route in routes.values()))
    return {path: dict.fromkeys(map(str.lower, METHODS), led) for path in waiting}


def _response(refusal: Refusal) -> Json:
    reply = problem(refusal, "en")
    return {
        "StatusCode": reply.status,
        "ResponseParameters": {
            "Headers": {name: f"'{value}'" for name, value in {**USUAL_HEADERS, **reply.headers}.items()}
        },
        # This key replaces the gateway's own body. The header above names the real type.
        "ResponseTemplates": {"application/json": reply.body},
    }
