"""What each platform accepts: its SDK's models, and the published limits that those miss."""

import json
import re

from linebot.v3.messaging import ReplyMessageRequest
from slack_sdk.models.blocks import Block


def nodes(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from nodes(inner)


def units(text):
    return len(text.encode("utf-16-le")) // 2


def check_line_reply(reply):
    # The SDK drops what it does not know, so a round trip must give everything back.
    assert ReplyMessageRequest.from_dict(reply).to_dict()["messages"] == reply["messages"]
    assert 1 <= len(reply["messages"]) <= 5
    for node in nodes(reply["messages"]):
        match node.get("type"):
            case None:
                assert all(inner["type"] == "mention" for inner in node.values())
            case "flex":
                assert 0 < units(node["altText"]) <= 1500
            case "bubble":
                assert len(json.dumps(node, ensure_ascii=False).encode()) <= 30_000
            case "box":
                assert node["contents"]
            case "text":
                assert node["text"].strip() and units(node["text"]) <= 5000
            case "message":
                assert 0 < units(node["label"]) <= 40 and 0 < units(node["text"]) <= 300
            case "postback":
                assert 0 < units(node["label"]) <= 40 and 0 < units(node["fillInText"]) <= 300
            case "textV2":
                assert (
                    re.findall("{(.*?)}", node["text"]) == list(node["substitution"])
                    and len(node["substitution"]) <= 20
                )
            case "uri":
                assert 0 < units(node["label"]) <= 40 and re.fullmatch("https?://[!-~]{1,990}", node["uri"])
            case other:
                assert other in ("button", "mention", "user")


def check_slack_message(message):
    assert message["replace_original"] is False or message["response_type"] == "in_channel"
    assert message["text"] and not re.search("[<>]|&(?!amp;|lt;|gt;)", message["text"])
    assert 1 <= len(message["blocks"]) <= 50
    assert [block.to_dict() for block in Block.parse_all(message["blocks"])] == message["blocks"]
    for node in nodes(message["blocks"]):
        match node["type"]:
            case "plain_text":
                assert node["text"].strip() and units(node["text"]) <= 3000
                assert not (node["emoji"] and re.search(r":\w+:", node["text"]))
                assert node["emoji"] or not re.search("[🔴🔷✅⬜💀]", node["text"])
            case "mrkdwn":
                assert re.fullmatch(r"(<@\w+> )+[\w 。、.,?？「」]+", node["text"])
            case "header":
                assert units(node["text"]["text"]) <= 150
            case "actions":
                assert 1 <= len({button["action_id"] for button in node["elements"]}) == len(node["elements"]) <= 25
            case "button":
                assert units(node["text"]["text"]) <= 75 and units(node.get("value") or node["url"]) <= 2000
            case other:
                assert other in ("section", "context", "input", "plain_text_input")
