from naisho.testing.parts import SIGNING_KEY, StoppedClock, wire  # noqa: F401
