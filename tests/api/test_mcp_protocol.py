"""Both revisions of MCP: on the wire, with the official SDK as the client, and by its conformance scenarios."""

import asyncio
import json
import subprocess
import sys
from importlib.resources import files

import pytest

from chalicelib.api.mcp.protocol import META, STATELESS, WITH_HANDSHAKE
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.assistant import rpc
from tests.support.group import Group
from tests.support.processes import ROOT, need_node_tool

ENVELOPE = {f"{META}protocolVersion": STATELESS, f"{META}clientCapabilities": {}}


def stateless(api, method, headers=None, **params):
    sent = {"MCP-Protocol-Version": STATELESS, "Mcp-Method": method, "Mcp-Name": params.get("name", "")}
    return api.post("/mcp", rpc(method, **{"_meta": ENVELOPE} | params), headers=sent | (headers or {}))


def error_of(answer):
    return answer.status, answer.json["error"]["code"]


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "revision"), [("auto", STATELESS), ("legacy", WITH_HANDSHAKE)])
def test_the_official_client_joins_waits_and_acts(server, mode, revision):
    from mcp import Client

    group = Group.gather(server, "duet", 1)

    async def play():
        async with Client(f"{server.url}/mcp", mode=mode) as client:
            assert client.protocol_version == revision
            names = [tool.name for tool in (await client.list_tools()).tools]
            assert names == ["list_games", "create_match", "join", "look", "wait", "act"]
            seat = (await client.call_tool("join", {"invitation": group.id, "name": "ハル"})).structured_content["seat"]
            waiting = asyncio.create_task(client.call_tool("wait", {"seat": seat, "language": "ja"}))
            clue = {"seat": seat, "action": {"type": "clue", "word": "qzxv", "count": 1}}
            assert (await client.call_tool("act", clue)).is_error and not waiting.done()
            group.start()
            assert "あなたのキー" in (await waiting).content[0].text
            assert (await client.call_tool("act", clue)).structured_content["your_turn"] is False

    asyncio.run(play())


@pytest.mark.slow
@pytest.mark.parametrize(
    "scenario", ["server-initialize", "ping", "tools-list", "dns-rebinding-protection", "server-stateless"]
)
def test_the_conformance_scenarios_that_apply_to_a_product_pass(server, tmp_path, scenario):
    """They need Node 22, which Playwright brings. A check is not testable if it needs a diagnostic tool of theirs."""
    node = files("playwright") / "driver/node"
    command = [node, need_node_tool("conformance"), "server", "--url", f"{server.url}/mcp", "--scenario", scenario]
    subprocess.run([*command, "-o", tmp_path], capture_output=True, timeout=120, check=False)
    [checks] = (json.loads(path.read_text()) for path in tmp_path.glob("*/checks.json"))
    failed = [check for check in checks if check["status"] in ("FAILURE", "WARNING")]
    assert [check for check in failed if not check["errorMessage"].startswith("Not testable")] == []
    assert any(check["status"] == "SUCCESS" for check in checks)


def test_the_stateless_revision_needs_its_envelope_and_headers_that_agree(api):
    listed = stateless(api, "tools/list").ok()["result"]
    assert (listed["resultType"], listed["cacheScope"]) == ("complete", "public") and "$ref" not in str(listed)
    assert stateless(api, "server/discover").ok()["result"]["supportedVersions"] == [STATELESS, WITH_HANDSHAKE]
    assert error_of(stateless(api, "tools/list", _meta={})) == (400, -32602)
    for header in ("MCP-Protocol-Version", "Mcp-Method", "Mcp-Name"):
        assert error_of(stateless(api, "tools/call", {header: "other"}, name="list_games")) == (400, -32020)
    future = {"_meta": ENVELOPE | {f"{META}protocolVersion": "2099-01-01"}}
    assert error_of(stateless(api, "tools/list", {"MCP-Protocol-Version": "2099-01-01"}, **future)) == (400, -32022)
    assert error_of(stateless(api, "ping")) == (404, -32601)
    assert error_of(stateless(api, "tools/call", name="cheat")) == (400, -32602)


def test_the_older_revision_has_no_session_and_sends_its_errors_with_200(api):
    opened = api.post("/mcp", rpc("initialize", protocolVersion="2024-11-05"))
    assert opened.ok()["result"]["protocolVersion"] == WITH_HANDSHAKE and "Mcp-Session-Id" not in opened.headers
    noted = api.post("/mcp", {"jsonrpc": "2.0", "method": "notifications/initialized"})
    assert (noted.status, noted.body) == (202, b"")
    assert error_of(api.post("/mcp", rpc("resources/list"))) == (200, -32601)
    assert error_of(api.post("/mcp", rpc("tools/call", name=["look"]))) == (200, -32602)
    assert [api.call(method, "/mcp").status for method in ("GET", "DELETE")] == [405, 405]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"", -32700),
        (b"{", -32700),
        ([rpc("ping")], -32600),
        (rpc("ping") | {"id": None}, -32600),
        (rpc("ping") | {"jsonrpc": "1.0"}, -32600),
        (rpc("ping") | {"params": []}, -32602),
    ],
)
def test_what_is_no_request_gets_a_json_rpc_error(api, body, code):
    assert error_of(api.post("/mcp", body)) == (400, code)


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://localhost:6274", 200),
        ("https://games.test", 200),
        ("http://games.test", 403),
        ("https://naisho.test", 403),
        ("http://localhost.other.test", 403),
        ("null", 403),
        ("http://[", 403),
    ],
)
def test_a_page_may_call_only_from_loopback_or_the_public_url(origin, status):
    api = HandlerApi(wire(settings={"public_url": "https://games.test/prod"}))
    assert api.post("/mcp", rpc("ping"), headers={"Origin": origin}).status == status


def test_no_other_request_loads_it():
    play = "from tests.support.group import Group; from naisho.testing.parts import wire; import sys"
    play += "; from naisho.testing.client import HandlerApi; Group.gather(HandlerApi(wire()), 'timebomb', 2).start()"
    loaded = subprocess.check_output([sys.executable, "-c", f"{play}; print(*sys.modules)"], cwd=ROOT, text=True)
    assert "chalicelib.api.routes" in loaded and "mcp" not in loaded
