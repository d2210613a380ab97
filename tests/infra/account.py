"""An AWS account as the template describes it, on loopback. Each call is judged by its function's policy."""

import json
import re
from contextlib import closing
from fnmatch import fnmatchcase
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

REGION, STAGE = "ap-northeast-1", "evening"
GIVEN = {
    "AWS::Partition": "aws",
    "AWS::Region": REGION,
    "AWS::AccountId": "123456789012",
    "AWS::URLSuffix": "amazonaws.com",
    "AWS::NoValue": "",
    "Stage": STAGE,
    "RetentionDays": "365",
    "MaxWaiters": "50",
    "SettingsArn": f"arn:aws:secretsmanager:{REGION}:123456789012:secret:naisho-evening-AbCdEf",
    "SettingsVersion": "11111111-2222-3333-4444-555555555555",
}


def resolved(node):
    """With no condition met. A resource's name is its logical id, and an attribute is `Resource.Attribute`."""
    match node:
        case {"Ref": name}:
            return GIVEN.get(name, name)
        case {"Fn::GetAtt": [name, attribute]}:
            return f"{name}.{attribute}"
        case {"Fn::Sub": str(text)}:
            return re.sub(r"\$\{(.+?)\}", lambda found: GIVEN.get(found[1], found[1]), text)
        case {"Fn::If": [_, _, otherwise]}:
            return resolved(otherwise)
        case dict():
            return {key: resolved(value) for key, value in node.items()}
        case list():
            return [resolved(value) for value in node]
    return node


def functions(template):
    return {
        name: resolved(resource["Properties"])
        for name, resource in template["Resources"].items()
        if resource["Type"] == "AWS::Serverless::Function"
    }


class Grant(NamedTuple):
    action: str
    resource: str

    def covers(self, call):
        return fnmatchcase(call.action, self.action) and fnmatchcase(call.resource, self.resource)


def grants(template, function):
    role = resolved(template["Resources"][functions(template)[function]["Role"].removesuffix(".Arn")]["Properties"])
    assert role.keys() == {"AssumeRolePolicyDocument", "Policies"}
    statements = [statement for policy in role["Policies"] for statement in policy["PolicyDocument"]["Statement"]]
    assert all(it.keys() == {"Effect", "Action", "Resource"} and it["Effect"] == "Allow" for it in statements)
    return {Grant(action, statement["Resource"]) for statement in statements for action in statement["Action"]}


class Call(NamedTuple):
    function: str
    action: str
    resource: str


class Account:
    """DynamoDB is an emulator. Secrets Manager, the log's stream and the management API are played here."""

    def __init__(self, template, dynamodb, secret):
        self._dynamodb, self._secret = urlsplit(dynamodb).netloc, secret
        self._grants = {function: grants(template, function) for function in functions(template)}
        self.calls, self.denied, self.stream = [], [], []
        self.sockets = {}
        """What each open socket has been sent, or the status that a post to it fails with."""
        self.lost = None
        """A table that DynamoDB does not find."""

    def answer(self, sent):
        _, path, headers, body = sent
        # Each function's access key is its name.
        function, service = re.search(r"Credential=(\w+)/\d+/[\w-]+/([\w-]+)/", headers["Authorization"]).groups()
        if service == "execute-api":
            stage, route = unquote(path)[1:].split("/", 1)
            socket = f"arn:aws:execute-api:{REGION}:123456789012:SocketApi/{stage}/POST/{route}"
            call = Call(function, "execute-api:ManageConnections", socket)
        else:
            asked, operation = json.loads(body), headers["X-Amz-Target"].rpartition(".")[2]
            call = Call(function, f"{service}:{operation}", asked.get("SecretId") or f"{asked['TableName']}.Arn")
        self.calls.append(call)

        if not any(grant.covers(call) for grant in self._grants[function]):
            self.denied.append(call)
            return 400, {}, b'{"__type": "AccessDeniedException"}'
        if call.resource == self.lost:
            return 400, {}, b'{"__type": "ResourceNotFoundException"}'
        if service == "execute-api":
            return self._post(route.removeprefix("@connections/"), body)
        if service == "secretsmanager":
            assert asked["VersionId"] == GIVEN["SettingsVersion"]
            return 200, {}, json.dumps({"SecretString": json.dumps(self._secret)}).encode()
        status, reply = self._forward(headers, body)
        if (call.action, call.resource, status) == ("dynamodb:PutItem", "LogTable.Arn", 200):
            keys = {key: asked["Item"][key] for key in ("stream", "version")}
            self.stream.append({"eventName": "INSERT", "eventSource": "aws:dynamodb", "dynamodb": {"Keys": keys}})
        return status, {}, reply

    def _post(self, connection, body):
        socket = self.sockets.get(connection, 410)
        if isinstance(socket, int):
            return socket, {"x-amzn-ErrorType": "GoneException" if socket == 410 else "ForbiddenException"}, b"{}"
        socket.append(json.loads(body))
        return 200, {}, b""

    def _forward(self, headers, body):
        with closing(HTTPConnection(self._dynamodb, timeout=30)) as connection:
            connection.request("POST", "/", body, dict(headers))
            response = connection.getresponse()
            return response.status, response.read()
