"""Tests for a game's own package: the laws that every game obeys, and `Scene` for its rules.

docs/adding-a-game.md describes them. Only the names below are public; the modules here may change in any release.
"""

import pytest

pytest.register_assert_rewrite("naisho.testing.scene")

from naisho.testing.laws import laws  # noqa: E402
from naisho.testing.logs import shuffle_among  # noqa: E402
from naisho.testing.scene import Scene  # noqa: E402

__all__ = ["Scene", "laws", "shuffle_among"]
