"""The TLS context of every outgoing connection.

Left to themselves, botocore and urllib3 parse the whole CA bundle for each new connection, which costs more than the
rest of a request.
"""

import ssl
from functools import cache
from threading import Lock

_loading = Lock()


def trusting(bundle: str | None = None) -> ssl.SSLContext:
    """The process's one context for that CA bundle, or for the system's own."""
    with _loading:
        return _loaded(bundle)


@cache
def _loaded(bundle: str | None) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.hostname_checks_common_name = False
    if bundle:
        context.load_verify_locations(bundle)
    else:
        context.load_default_certs()
    # urllib3 would load it again for each of botocore's connections.
    context.load_verify_locations = lambda *locations: None  # type: ignore[method-assign]
    return context
