"""Outgoing connections share one loaded CA bundle, and still check whom they talk to."""

import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache

import pytest
import trustme

from chalicelib import tls
from chalicelib.chat.outbound import Connections, NotDelivered
from chalicelib.settings import BadSetting
from chalicelib.storage.aws import GatewaySockets, client, read_secret
from chalicelib.store import StoreUnavailable
from tests.support.loopback import on_loopback

AUTHORITY = trustme.CA()


@pytest.fixture
def bundle(monkeypatch, tmp_path):
    """It trusts AUTHORITY, in a process that has loaded none so far."""
    monkeypatch.setattr(tls, "_loaded", cache(tls._loaded.__wrapped__))
    for name in ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"):
        monkeypatch.delenv(name, raising=False)
    AUTHORITY.cert_pem.write_to_path(tmp_path / "bundle.pem")
    return str(tmp_path / "bundle.pem")


@pytest.fixture
def loads(monkeypatch):
    calls = []
    for name in ("load_verify_locations", "set_default_verify_paths"):
        real = getattr(ssl.SSLContext, name)
        monkeypatch.setattr(ssl.SSLContext, name, lambda *given, real=real: calls.append(given[1:]) or real(*given))
    return calls


@pytest.fixture
def serve(monkeypatch):
    """Starts a stand-in for AWS and the chats with that certificate. Each call to it takes a new connection."""

    def started(certificate):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        certificate.configure_cert(context)
        answer = 200, {"Connection": "close"}, b'{"SecretString": "{}"}'
        url = servers.enter_context(on_loopback(lambda received: answer, context))
        monkeypatch.setenv("AWS_ENDPOINT_URL", url)
        return url

    with ExitStack() as servers:
        yield started


def call_aws():
    assert read_secret("naisho", None, None) == {}
    client("dynamodb").list_tables()
    sockets = GatewaySockets()
    with ThreadPoolExecutor(3) as pool:
        assert [*pool.map(sockets.send, "abcdef", "123456")] == ["sent"] * 6


def call_a_chat(url):
    with ThreadPoolExecutor(3) as pool:
        assert len([*pool.map(Connections().send, ["GET"] * 3, [url] * 3)]) == 3


def test_on_lambda_every_client_shares_one_load(bundle, serve, loads, monkeypatch):
    monkeypatch.setenv("AWS_LAMBDA_FUNCTION_NAME", "naisho")
    monkeypatch.setenv("SSL_CERT_FILE", bundle)
    url = serve(AUTHORITY.issue_cert("127.0.0.1"))
    call_aws()
    call_a_chat(url)
    assert loads == [()]


def test_a_bundle_that_is_named_for_aws_is_loaded_once_and_trusted_for_aws_alone(bundle, serve, loads, monkeypatch):
    monkeypatch.setenv("AWS_LAMBDA_FUNCTION_NAME", "naisho")
    monkeypatch.setenv("AWS_CA_BUNDLE", bundle)
    url = serve(AUTHORITY.issue_cert("127.0.0.1"))
    call_aws()
    assert loads == [(bundle,)]
    with pytest.raises(NotDelivered, match="SSLError"):
        call_a_chat(url)


@pytest.mark.parametrize(("authority", "host"), [(trustme.CA(), "127.0.0.1"), (AUTHORITY, "elsewhere.invalid")])
def test_a_certificate_of_another_authority_or_host_is_refused(bundle, serve, monkeypatch, authority, host):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    monkeypatch.setenv("SSL_CERT_FILE", bundle)
    monkeypatch.setenv("AWS_CA_BUNDLE", bundle)
    url = serve(authority.issue_cert(host))
    with pytest.raises(StoreUnavailable, match="CERTIFICATE_VERIFY_FAILED"):
        call_aws()
    with pytest.raises(NotDelivered, match="SSLError"):
        call_a_chat(url)


def test_a_bundle_that_cannot_be_read_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("AWS_CA_BUNDLE", str(tmp_path / "missing.pem"))
    with pytest.raises(BadSetting, match="AWS_CA_BUNDLE cannot be read"):
        client("dynamodb")
