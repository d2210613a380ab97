"""API Gateway's part: the events that it makes of requests, by the template's own routes."""

import base64
import re
import uuid
from urllib.parse import parse_qs

from chalice.app import CaseInsensitiveMapping

from chalicelib.local.gateway import body_of
from naisho.testing.client import Answer, Api
from tests.infra.account import REGION, STAGE

HOST = f"abc123.execute-api.{REGION}.amazonaws.com"


class GatewayApi(Api):
    """At the default address, whose paths begin with the stage. A custom domain's have no `prefix`."""

    def __init__(self, template, instance, host=HOST, prefix=f"/{STAGE}"):
        self._routes = template["Resources"]["RestAPI"]["Properties"]["DefinitionBody"]["paths"]
        self._instance, self._host, self._prefix = instance, host, prefix

    def _send(self, method, target, body, headers):
        path, _, query = target.partition("?")
        [(resource, parameters)] = [
            (route, found.groupdict())
            for route, methods in self._routes.items()
            if method.lower() in methods
            and (found := re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route), path))
        ]
        headers = {"Host": self._host, "X-Forwarded-Proto": "https", "Accept": "*/*"} | headers
        response = self._instance.invoke(
            {
                "resource": resource,
                "path": path,
                "httpMethod": method,
                "headers": headers,
                "multiValueHeaders": {name: [value] for name, value in headers.items()},
                "queryStringParameters": {name: values[-1] for name, values in parse_qs(query).items()} or None,
                "multiValueQueryStringParameters": parse_qs(query) or None,
                "pathParameters": parameters or None,
                "stageVariables": None,
                "requestContext": {
                    "resourcePath": resource,
                    "httpMethod": method,
                    "path": self._prefix + path,
                    "stage": STAGE,
                    "domainName": self._host,
                    "requestId": str(uuid.uuid4()),
                },
                "body": base64.b64encode(body).decode() or None,
                "isBase64Encoded": bool(body),
            }
        )
        assert response.keys() <= {"statusCode", "headers", "multiValueHeaders", "body", "isBase64Encoded"}, (
            "the gateway would say 502"
        )
        return Answer(response["statusCode"], CaseInsensitiveMapping(response["headers"]), body_of(response))


def socket_message(connection, text):
    context = {"routeKey": "$default", "eventType": "MESSAGE", "stage": STAGE, "domainName": HOST, "apiId": "abc123"}
    context |= {"connectionId": connection, "requestId": str(uuid.uuid4())}
    return {"requestContext": context, "body": text, "isBase64Encoded": False}
