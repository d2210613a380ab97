"""What a call costs, in units that do not depend on the machine."""

import sys
import tracemalloc
from typing import NamedTuple

from chalicelib.api.http import MAX_BODY

MAX_BYTES = 50 * MAX_BODY
"""Parsing alone can take 45 times the body: `[]` is two bytes, and a list some ninety."""
MAX_CALLS = 2 * MAX_BODY


def require_cheap(call, allowance=1):
    """Call it once beforehand, so that whatever loads on first use is not counted."""
    assert peak_bytes(call) < MAX_BYTES * allowance
    assert function_calls(call) < MAX_CALLS * allowance


class Work(NamedTuple):
    calls: int
    bytes: int


def work_of(call):
    """Both counts from one call, for a request that cannot be repeated."""
    calls = []
    peak = peak_bytes(lambda: calls.append(function_calls(call)))
    return Work(calls[0], peak)


def peak_bytes(call):
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def function_calls(call):
    calls = 0

    def profile(frame, event, argument):
        nonlocal calls
        calls += event in ("call", "c_call")

    sys.setprofile(profile)
    try:
        call()
    finally:
        sys.setprofile(None)
    return calls
