"""Where the server listens, and the address at which phones on the same network reach it."""

import errno
import socket
import sys
from ipaddress import IPv4Address, IPv6Address, ip_address

from chalicelib.local import Failure


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OverflowError:
        raise Failure(f"--port must be from 0 to 65535, not {port}") from None
    except TypeError:
        raise Failure(f"--host must be an address or a host's name, not {host!r}") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failure(
                f"port {port} is already in use. Stop what is using it, or choose another with --port"
            ) from None
        raise Failure(f"cannot listen on {host} port {port}: {error.strerror}") from None


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def for_phones(host: str, port: int) -> list[str]:
    """The addresses by which others reach a socket that is bound there, the likeliest first."""
    bound = ip_address(host)
    own = _own_addresses() if bound.is_unspecified else [bound]
    usable = [it for it in own if it.version == bound.version and not (it.is_loopback or it.is_link_local)]
    # Home Wi-Fi is nearly always 192.168, and 172 is mostly Docker's.
    usable.sort(key=lambda it: (not str(it).startswith("192.168."), str(it).startswith("172."), not it.is_private))
    return [url(str(it), port) for it in usable]


def draw_qr_code(address: str) -> None:
    """It goes to standard error, since programs read the lines after the first on standard output as JSON."""
    import segno

    has_blocks = sys.stderr.encoding.lower().startswith("utf")
    segno.make_qr(address).terminal(sys.stderr, compact=has_blocks, border=2)


def _own_addresses() -> list[IPv4Address | IPv6Address]:
    import ifaddr

    try:
        found = [it.ip for adapter in ifaddr.get_adapters() for it in adapter.ips]
    except OSError:  # A sandbox may hide the network adapters.
        return []
    return [ip_address(it if isinstance(it, str) else it[0]) for it in found]
