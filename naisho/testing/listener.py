"""The pushes' fan-out with no sockets."""

import json
from typing import Any

from chalicelib.push.fanout import FanOut, Watch
from chalicelib.push.pusher import FRAME_BYTES
from chalicelib.wiring import Wiring


class Listener:
    """One client. `watches` is what the server would keep of it."""

    def __init__(self, wiring: Wiring, max_bytes: int = FRAME_BYTES) -> None:
        self.fan_out = FanOut(wiring.journal, lambda: wiring.service.signer, max_bytes)
        self.watches: dict[str, Watch] = {}
        self.causes: list[str] = []

    def say(self, said: Any) -> Any:
        said = json.dumps(said) if isinstance(said, dict) else said
        reply = self.fan_out.answer(said, self.watches.__setitem__, self._drop, self.causes.append)
        return json.loads(reply.text)

    def push(self, match_id: str, version: int, *watches: Watch) -> list[Any]:
        """What each is sent of that one commit."""
        messages = self.fan_out.push(match_id, version - 1, version, watches, self.causes.append)
        return [json.loads(messages[watch].text) for watch in watches]

    def _drop(self, match_id: str) -> None:
        self.watches.pop(match_id, None)
