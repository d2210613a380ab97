"""Runs callers of one store in every order that their writes can take."""

from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue


class Paused:
    """One caller's access to the log. Each write waits for its turn."""

    def __init__(self, log):
        self._log, self.turn, self.stopped = log, SimpleQueue(), SimpleQueue()
        self.read, self.newest = log.read, log.newest

    def append(self, item):
        self._wait()
        return self._log.append(item)

    def delete_before(self, stream, version):
        self._wait()
        self._log.delete_before(stream, version)

    def overwrite_before(self, stub):
        self._wait()
        self._log.overwrite_before(stub)

    def run(self, caller):
        try:
            return caller(self)
        finally:
            self.stopped.put("done")

    def _wait(self):
        self.stopped.put("before a write")
        self.turn.get()


def interleavings(new_log, *callers):
    """Yields each order, the log that it leaves, and what each `caller(log)` returned. One caller runs at a time."""
    untried = [[]]
    while untried:
        order, log, results, waiting = untried.pop(), new_log(), [], {}
        with ThreadPoolExecutor(len(callers)) as threads:
            for number, caller in enumerate(callers):
                paused = Paused(log)
                results.append(threads.submit(paused.run, caller))
                if paused.stopped.get() != "done":
                    waiting[number] = paused
            place = 0
            while waiting:
                if place == len(order):
                    first, *others = waiting
                    untried += [[*order, other] for other in others]
                    order.append(first)
                paused = waiting[order[place]]
                paused.turn.put("go")
                if paused.stopped.get() == "done":
                    del waiting[order[place]]
                place += 1
        yield order, log, [result.result() for result in results]
