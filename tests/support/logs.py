"""Logs in memory: all that one holds, and some that misbehave on cue."""

from chalicelib.storage.memory import MemoryLog


def stored(log, prefix=""):
    return [item for stream in log._streams if stream.startswith(prefix) for item in log.read(stream)]


class StagedLog(MemoryLog):
    """`intercept(stand_in)` hands the next append to `stand_in(append, item)`."""

    def __init__(self):
        super().__init__()
        self._stand_ins = []

    def intercept(self, *stand_ins):
        self._stand_ins += stand_ins

    def let_in_first(self, rival):
        """Runs `rival` between the next command's read and its write."""

        def race(append, item):
            rival()
            return append(item)

        self.intercept(race)

    def append(self, item):
        return self._stand_ins.pop(0)(super().append, item) if self._stand_ins else super().append(item)
