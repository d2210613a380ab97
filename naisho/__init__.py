"""The game kit, as a game's own package imports it. Every Chalice app owns the name `chalicelib`, so it has this one."""

from chalicelib.sdk import *  # noqa: F403
from chalicelib.sdk import __all__ as __all__
