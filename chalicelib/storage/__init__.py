"""Where things are kept: the event logs, the signing keys, and the table of which socket watches which match."""
