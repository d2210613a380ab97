"""The command line and the local server. Lambda never imports them."""


class Failure(Exception):
    """A command cannot go on. The message tells its user why, in one line."""
