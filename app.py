"""What Lambda loads: `app` answers the REST API, `watch` the WebSocket, and `ring` pushes each commit of the log's stream."""

# ruff: noqa: E402
import gc

# What the imports make lives as long as the instance, so searching it for garbage only slows a cold start.
gc.disable()

import botocore.session  # noqa: F401 The first call would import it, with the collector on.

from chalicelib import wiring
from chalicelib.api import request_log
from chalicelib.api.app import create_app
from chalicelib.push import handlers

request_log.to_stdout()
app = create_app(wiring.for_lambda)
watch = handlers.on_message(wiring.pusher_for_lambda, request_log.write)
ring = handlers.on_commits(wiring.pusher_for_lambda, request_log.write)

gc.freeze()
# Requests leave next to no cycles, and at Python's own pace the search for them takes a tenth of a long log's fold.
gc.set_threshold(10_000)
gc.enable()
