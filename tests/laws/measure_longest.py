"""`python -m tests.laws.measure_longest` stores the longest legal match in dynalite, and reads it cold."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import tests.conftest  # noqa: F401  For its dummy credentials.
from chalicelib.storage.aws import client
from chalicelib.storage.dynamodb import DynamoLog
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.laws.longest import longest_match
from tests.laws.work import peak_bytes
from tests.support.processes import free_port, listening, need_node_tool


def measure(log):
    items, group = longest_match()
    sizes = [len(item.data.encode()) for item in items]
    print(f"{len(items):,} commits, {sum(sizes):,} bytes, the largest {max(sizes):,}")
    log.create_table()
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        list(threads.map(log.append, items))

    for route in ("", f"/events?after={len(items) - 200}", "/replay", f"/replay?after={len(items) - 200}"):
        began = time.process_time()
        answer = HandlerApi(wire(log)).get(group.path + route)
        seconds = time.process_time() - began
        print(f"{route or 'the view':24}{answer.status}{len(answer.body):11,} bytes{seconds:6.1f} s of CPU")
    print(f"{peak_bytes(lambda: HandlerApi(wire(log)).get(group.path).ok()) / 1e6:.0f} MB allocated at the peak")


if __name__ == "__main__":
    port = free_port()
    with listening([need_node_tool("dynalite"), "--host", "127.0.0.1", "--port", str(port)], port):
        measure(DynamoLog(client("dynamodb", endpoint_url=f"http://127.0.0.1:{port}"), "longest"))
