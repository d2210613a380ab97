"""An AI assistant's side of MCP, in the revision that needs no envelope."""


def rpc(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def call_tool(api, tool, /, **arguments):
    return api.post("/mcp", rpc("tools/call", name=tool, arguments=arguments))


def use(api, tool, /, **arguments):
    """The structured part of a result, which has its text too."""
    result = call_tool(api, tool, **arguments).ok()["result"]
    assert not result["isError"], result
    assert result["content"] == [{"type": "text", "text": result["structuredContent"]["text"]}]
    return result["structuredContent"]


def refusal(api, tool, /, **arguments):
    result = call_tool(api, tool, **arguments).ok()["result"]
    assert result["isError"], result
    return result["content"][0]["text"]
