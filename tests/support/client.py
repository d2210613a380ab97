"""A client of the REST API over a socket."""

import http.client
import uuid
from contextlib import closing
from urllib.parse import urlsplit

from chalice.app import CaseInsensitiveMapping

from naisho.testing.client import Answer, Api


def fresh_key():
    return {"Idempotency-Key": str(uuid.uuid4())}


class HttpApi(Api):
    def __init__(self, url):
        self.url = url

    def _send(self, method, path, body, headers):
        address = urlsplit(self.url)
        with closing(http.client.HTTPConnection(address.netloc, timeout=30)) as connection:
            connection.request(method, address.path + path, body or None, headers)
            response = connection.getresponse()
            return Answer(response.status, CaseInsensitiveMapping(dict(response.headers)), response.read())
