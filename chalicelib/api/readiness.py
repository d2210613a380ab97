"""Whether this server can play a match now. `/v1/health` says only that it runs."""

from typing import Literal

from chalicelib.api import request_log
from chalicelib.api.http import Reply, Request, Route
from chalicelib.sdk import Reason, Shown
from chalicelib.store import StoreUnavailable

NOT_READY = Reason("unavailable", "The store cannot be used: {cause}", "保存先を使えません: {cause}")


class Readiness(Shown):
    status: Literal["ok"] = "ok"


def get_readiness(request: Request) -> Reply:
    """Says whether the store answers, for a monitor or a load balancer. If it does not, the 503 names the cause."""
    wiring = request.wiring
    try:
        if wiring.require_writable:
            wiring.require_writable()
        wiring.log.newest("ready")
    except StoreUnavailable as failure:
        request_log.write(event="not_ready", error=request_log.describe(failure))
        raise NOT_READY(cause=str(failure)) from None
    return Reply.of(Readiness())


ROUTES = [Route("GET", "/v1/ready", get_readiness, Readiness, refusals=("unavailable",))]
