from naisho.testing.listener import Listener  # noqa: F401
