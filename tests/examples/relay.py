"""A server on loopback that stands before the handler as API Gateway does: under a stage, and not always reliably."""

from contextlib import contextmanager

from tests.support.loopback import on_loopback

PASSED_ON = ("Content-Type", "Retry-After")


@contextmanager
def relaying(api, stage="", mishap=lambda method, path: None):
    """Yields its root address. After the handler has run, `mishap` may say `lost`, or give a status to send instead."""

    def relay(sent):
        if not sent.path.startswith(f"{stage}/"):
            return _error_page(403)
        answer = api.call(sent.method, sent.path.removeprefix(stage), sent.body, headers=dict(sent.headers))
        if trouble := mishap(sent.method, sent.path):
            return None if trouble == "lost" else _error_page(trouble)
        return answer.status, {name: answer.headers[name] for name in PASSED_ON if name in answer.headers}, answer.body

    with on_loopback(relay) as url:
        yield url + stage


def _error_page(status):
    return status, {"Content-Type": "text/html"}, f"<h1>Error {status}</h1>".encode()
