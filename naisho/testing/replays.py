"""The law of replays: a replay shows each seat what it saw at the time. So `evolve` leaves earlier states as they were."""

from naisho.testing import logs
from naisho.testing.client import RaisingApi
from naisho.testing.differences import require_same
from naisho.testing.group import Group
from naisho.testing.logs import Log
from naisho.testing.parts import wire
from naisho.testing.subject import Subject
from naisho.testing.world import World


def require_true_replays(subject: Subject, items: Log) -> None:
    world = World(subject.games)
    viewer = Group(RaisingApi(wire(logs.holding(items), games=subject.games)), logs.match_id(items), {})
    frames = {seat: viewer.frames(seat or "public") for seat in {None, *logs.seats(items).values()}}
    for route in ("replay?as=all&screen=ja&changes=true", "replay?as=all&screen=en", "analysis"):
        viewer.api.get(f"{viewer.path}/{route}").ok()
    for version in range(1, len(items) + 1):
        for holder, seat in [(None, None), *logs.seats(world.at(items[:version]).items).items()]:
            if seat in frames and bool(holder) == bool(seat):
                seen = world.get("", holder).ok() | {"legal_actions": []}
                complaint = f"the replay shows {seat or 'an onlooker'} another view than they had at version {version}"
                require_same(frames[seat][version - 1]["view"], seen, complaint)
