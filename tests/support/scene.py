from naisho.testing.scene import NOON, Scene, after, joined, newcomer  # noqa: F401
