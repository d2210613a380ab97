"""What the environment says. docs/running.md lists the variables."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlsplit

MIN_KEY = 32
MAX_RETENTION_DAYS = 36_500
MAX_CREATES_PER_HOUR = 100_000
MAX_WAITERS = 2000
PACKAGED_VECTORS = Path(__file__).with_name("vectors")
"""Exists in the Lambda package alone."""


class BadSetting(Exception):
    """A variable cannot be used. The message is one line that names the variable, and never shows a secret."""


@dataclass(frozen=True)
class LineSettings:
    channel_secret: str = field(repr=False)
    access_token: str = field(repr=False)
    bot_id: str
    api_url: str


@dataclass(frozen=True)
class SlackSettings:
    signing_secret: str = field(repr=False)
    hooks_url: str


@dataclass(frozen=True)
class Settings:
    table: str | None = None
    signing_keys: tuple[str, ...] = field(default=(), repr=False)
    retention: timedelta | None = timedelta(days=365)
    public_url: str | None = None
    live_url: str | None = None
    line: LineSettings | None = None
    slack: SlackSettings | None = None
    create_passphrase: str | None = field(default=None, repr=False)
    creates_per_hour: int | None = None
    max_waiters: int = MAX_WAITERS
    trusted_proxies: tuple[str, ...] = ()
    """Networks, such as `10.0.0.0/8`."""

    @classmethod
    def read(cls, environment: Mapping[str, str]) -> "Settings":
        given = {name: value.strip() for name, value in environment.items() if value.strip()}
        days = _number(given, "NAISHO_RETENTION_DAYS", 365, MAX_RETENTION_DAYS, zero="for ever")
        return cls(
            table=given.get("NAISHO_TABLE"),
            signing_keys=read_keys(given["NAISHO_SIGNING_KEYS"]) if "NAISHO_SIGNING_KEYS" in given else (),
            retention=timedelta(days=days) or None,
            public_url=_url(given, "NAISHO_PUBLIC_URL"),
            live_url=_url(given, "NAISHO_LIVE_URL", schemes=("wss", "ws")),
            line=_line(given),
            slack=_slack(given),
            create_passphrase=given.get("NAISHO_CREATE_PASSPHRASE"),
            creates_per_hour=_number(given, "NAISHO_CREATES_PER_HOUR", 0, MAX_CREATES_PER_HOUR, zero="no limit")
            or None,
            max_waiters=_number(given, "NAISHO_MAX_WAITERS", MAX_WAITERS, 50_000, zero="nobody waits"),
            trusted_proxies=_networks(given, "NAISHO_TRUSTED_PROXIES"),
        )


def read_keys(text: str, source: str = "NAISHO_SIGNING_KEYS") -> tuple[str, ...]:
    keys = tuple(key.strip() for key in text.split(","))
    for position, key in enumerate(keys, 1):
        if len(key) < MIN_KEY:
            raise BadSetting(f"{source}: key {position} has {len(key)} characters, and needs {MIN_KEY} or more")
    return keys


def _number(given: Mapping[str, str], name: str, default: int, most: int, zero: str) -> int:
    text = given.get(name, str(default))
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) <= most):
        raise BadSetting(f"{name} must be a whole number from 0 ({zero}) to {most}, not {text!r}")
    return int(text)


def _networks(given: Mapping[str, str], name: str) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(entry)) for entry in given.get(name, "").replace(",", " ").split())
    except ValueError:
        raise BadSetting(
            f"{name} must be addresses or networks such as 127.0.0.1,10.0.0.0/8, not {given[name]!r}"
        ) from None


def _url(given: Mapping[str, str], name: str, schemes: tuple[str, ...] = ("https", "http")) -> str | None:
    if name not in given:
        return None
    try:
        url = urlsplit(given[name])
        if url.scheme in schemes and url.hostname and url.port != 0 and not (url.query or url.fragment):
            return given[name].rstrip("/")
    except ValueError:
        pass
    raise BadSetting(f"{name} must be an address such as {schemes[0]}://example.com, not {given[name]!r}")


def _line(given: Mapping[str, str]) -> LineSettings | None:
    names = ("NAISHO_LINE_CHANNEL_SECRET", "NAISHO_LINE_ACCESS_TOKEN", "NAISHO_LINE_BOT_ID")
    missing = [name for name in names if name not in given]
    if len(missing) == len(names):
        return None
    if missing:
        raise BadSetting(f"LINE also needs {' and '.join(missing)}")
    secret, token, bot_id = (given[name] for name in names)
    return LineSettings(secret, token, bot_id, _url(given, "NAISHO_LINE_API_URL") or "https://api.line.me")


def _slack(given: Mapping[str, str]) -> SlackSettings | None:
    secret = given.get("NAISHO_SLACK_SIGNING_SECRET")
    return SlackSettings(secret, _url(given, "NAISHO_SLACK_HOOKS_URL") or "https://hooks.slack.com") if secret else None


def vectors_folder(environment: Mapping[str, str]) -> Path:
    """Where the computers' word vectors are, or will be once they are built."""
    if named := environment.get("NAISHO_VECTORS", "").strip():
        return Path(named).expanduser()
    if PACKAGED_VECTORS.is_dir():
        return PACKAGED_VECTORS
    # Unlike `Path.home`, this does not raise where the user has no home folder.
    cache = environment.get("XDG_CACHE_HOME") or environment.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")  # noqa: PTH111
    return Path(cache, "naisho", "vectors")
