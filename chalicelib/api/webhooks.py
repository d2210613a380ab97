"""The webhooks of LINE and Slack. Chat code loads only when one is called."""

from typing import TYPE_CHECKING

from chalicelib.api import request_log
from chalicelib.api.http import Reply, Request, Route
from chalicelib.api.problems import SIGNATURE_INVALID
from chalicelib.sdk import Reason

if TYPE_CHECKING:
    from chalicelib.chat.conversation import Conversation

ACKNOWLEDGED = Reply("", headers={"Content-Type": "text/plain"})
NOT_CONFIGURED = Reason(
    "not_found", "{platform} is not set up on this server.", "このサーバーでは{platform}が設定されていません。"
)


def line_webhook(request: Request) -> Reply:
    if (settings := request.wiring.settings.line) is None:
        raise NOT_CONFIGURED(platform="LINE")
    from chalicelib.chat.line.webhook import LineWebhook, is_signed

    if not is_signed(settings, request.headers, request.body):
        raise SIGNATURE_INVALID()
    LineWebhook(settings, _conversation(request, "line")).receive(request.json())
    return Reply("{}")


def slack_webhook(request: Request) -> Reply:
    if (settings := request.wiring.settings.slack) is None:
        raise NOT_CONFIGURED(platform="Slack")
    from chalicelib.chat.slack.webhook import is_certificate_check, receive, signed_at

    if is_certificate_check(request.body):
        return ACKNOWLEDGED
    if (sent := signed_at(settings, request.headers, request.body, request.wiring.clock())) is None:
        raise SIGNATURE_INVALID()
    message = receive(settings, _conversation(request, "slack"), request.body, sent)
    return Reply(message) if message else ACKNOWLEDGED


def _conversation(request: Request, platform: str) -> "Conversation":
    from chalicelib.chat.conversation import Conversation
    from chalicelib.chat.outbound import NotDelivered
    from chalicelib.matches.chat_access import ChatAccess

    def report(error: Exception) -> None:
        if isinstance(error, NotDelivered):
            request_log.write(webhook=platform, not_delivered=str(error), **error.details)
        else:
            request_log.write(webhook=platform, error=request_log.describe(error))

    return Conversation(ChatAccess(request.wiring.service), request.wiring.log, request.base_url, report)


ROUTES = [Route("POST", "/webhooks/line", line_webhook), Route("POST", "/webhooks/slack", slack_webhook)]
